# Checked argument parsing for the public commands.

# Starts a command. Gives its first word, which may be missing, and the others.
function(_cudardc_start_command out_name out_rest words)
  _cudardc_start_task()
  set(name "")
  if(NOT words STREQUAL "")
    list(POP_FRONT words name)
  endif()
  set(${out_name} "${name}" PARENT_SCOPE)
  set(${out_rest} "${words}" PARENT_SCOPE)
endfunction()

# Parses `words` into arg_<KEYWORD>, each of which is always defined. `flags` take no value,
# `singles` take one, `multiples` one or more, and `required` must be given.
function(
  _cudardc_parse_arguments
  command
  words
  flags
  singles
  multiples
  required
)
  set(keywords ${flags} ${singles} ${multiples})
  foreach(keyword IN LISTS keywords)
    set(arg_${keyword} "")
  endforeach()

  set(given "")
  set(open "")
  foreach(word IN LISTS words)
    if(word STREQUAL "")
      continue()
    endif()
    _cudardc_as_keyword(keyword "${word}" "${open}" "${keywords}")
    if(NOT keyword STREQUAL "" AND keyword IN_LIST flags)
      set(arg_${keyword} TRUE)
      set(open "")
    elseif(NOT keyword STREQUAL "")
      list(APPEND given ${keyword})
      set(open "${keyword}")
    elseif(NOT open STREQUAL "" AND open IN_LIST singles)
      if(NOT arg_${open} STREQUAL "" AND NOT arg_${open} STREQUAL word)
        _cudardc_error(""
          "${command} was given ${open} twice: \"${arg_${open}}\" and \"${word}\".\n"
          "Keep one of them."
        )
      endif()
      set(arg_${open} "${word}")
      set(open "")
    else()
      _cudardc_check_value(${command} "${word}" "${open}" "${keywords}")
      # What follows a wrong keyword would only be taken for more of them.
      _cudardc_return_on_error()
      list(APPEND arg_${open} "${word}")
    endif()
  endforeach()

  foreach(keyword IN LISTS given)
    if(arg_${keyword} STREQUAL "")
      _cudardc_refuse_empty_keyword(${command} ${keyword})
    endif()
  endforeach()
  foreach(keyword IN LISTS required)
    if(NOT keyword IN_LIST given)
      _cudardc_error("" "${command} needs ${keyword}.\nAdd ${keyword} and its value to the call.")
    endif()
  endforeach()
  foreach(keyword IN LISTS keywords)
    set(arg_${keyword} "${arg_${keyword}}" PARENT_SCOPE)
  endforeach()
endfunction()

# The keyword that `word` spells, or nothing. Another letter case counts unless the word could
# well be a value of the `open` keyword.
function(_cudardc_as_keyword out word open keywords)
  string(TOUPPER "${word}" keyword)
  if(NOT keyword IN_LIST keywords)
    set(keyword "")
  elseif(NOT keyword STREQUAL word AND NOT open STREQUAL "")
    if(arg_${open} STREQUAL "" OR TARGET "${word}" OR EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${word}")
      set(keyword "")
    endif()
  endif()
  set(${out} "${keyword}" PARENT_SCOPE)
endfunction()

# Fails for a word that no keyword takes, and for a misspelt keyword that a list would swallow.
function(_cudardc_check_value command word open keywords)
  if(NOT open STREQUAL "" AND (TARGET "${word}" OR NOT word MATCHES "^[A-Z][A-Z_-]+$"))
    return()
  endif()
  string(TOUPPER "${word}" upper)
  set(shortest 1000)
  foreach(keyword IN LISTS keywords)
    _cudardc_edit_distance(distance "${upper}" ${keyword})
    if(distance LESS shortest)
      set(shortest "${distance}")
      set(nearest "${keyword}")
    endif()
  endforeach()
  string(LENGTH "${nearest}" length)
  math(EXPR tolerance "${length} / 3")
  if(open STREQUAL "" OR shortest LESS_EQUAL tolerance)
    list(JOIN keywords ", " known)
    _cudardc_error(""
      "${command} has no keyword \"${word}\". Did you mean ${nearest}?\n"
      "Its keywords are ${known}."
    )
  endif()
endfunction()

# The number of letters to add, drop or change to turn `word` into `keyword`.
function(_cudardc_edit_distance out word keyword)
  string(REGEX MATCHALL "[A-Z0-9_]" typed "${word}")
  string(REGEX MATCHALL "." wanted "${keyword}")
  string(LENGTH "${keyword}" length)
  set(row "")
  foreach(column RANGE ${length})
    list(APPEND row ${column})
  endforeach()
  foreach(letter IN LISTS typed)
    list(POP_FRONT row diagonal)
    math(EXPR left "${diagonal} + 1")
    set(next "${left}")
    foreach(other above IN ZIP_LISTS wanted row)
      if(letter STREQUAL other)
        set(left "${diagonal}")
      else()
        set(choices ${left} ${above} ${diagonal})
        list(SORT choices COMPARE NATURAL)
        list(GET choices 0 left)
        math(EXPR left "${left} + 1")
      endif()
      list(APPEND next ${left})
      set(diagonal "${above}")
    endforeach()
    set(row "${next}")
  endforeach()
  list(GET row -1 distance)
  set(${out} "${distance}" PARENT_SCOPE)
endfunction()

# The error for a keyword that lacks its value.
function(_cudardc_refuse_empty_keyword command keyword)
  _cudardc_error(
    ""
    "${command} was given ${keyword} with no value.\n"
    "Give it one, and check that any variable used for it is set."
  )
endfunction()
