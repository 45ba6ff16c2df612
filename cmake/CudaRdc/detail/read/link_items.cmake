# The items of link lists and link options, and the targets that they name.

# Adds a link item to the list in `variable` for each static library that link `options` name.
function(_cudardc_add_archives_in_options variable options configs)
  _cudardc_evaluate(options "${options}" "${configs}" link)
  set(items "${${variable}}")
  foreach(option IN LISTS options)
    _cudardc_archives_named_in(archives "${option}")
    list(TRANSFORM archives REPLACE ".+" "$<TARGET_FILE:\\0>")
    list(APPEND items ${archives})
  endforeach()
  set(${variable} "${items}" PARENT_SCOPE)
endfunction()

# The static libraries whose files an item names, where that is its only kind of expression.
function(_cudardc_archives_named_in out item)
  set(file "\\$<TARGET_(LINKER_)?FILE:([^<>]+)>")
  string(REGEX MATCHALL "${file}" names "${item}")
  string(REGEX REPLACE "${file}" "" rest "${item}")
  list(TRANSFORM names REPLACE "${file}" "\\2")
  set(archives "")
  foreach(name IN LISTS names)
    _cudardc_real_name(name "${name}")
    _cudardc_property(type "${name}" TYPE)
    if(type STREQUAL "STATIC_LIBRARY" AND NOT rest MATCHES "\\$<")
      list(APPEND archives ${name})
    endif()
  endforeach()
  set(${out} "${archives}" PARENT_SCOPE)
endfunction()

# The items of a link list.
function(_cudardc_link_items out text configs context)
  # target_link_libraries brackets the items that it adds from another directory.
  string(REGEX REPLACE "::@(\\([^)]*\\))?" "" text "${text}")
  if(text MATCHES "\\$<")
    _cudardc_evaluate(text "${text}" "${configs}" ${context})
  endif()
  list(REMOVE_ITEM text "")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# The targets whose names stand anywhere in an expression.
function(_cudardc_targets_named_in out expression)
  string(REGEX MATCHALL "[A-Za-z0-9_.+-]+(::[A-Za-z0-9_.+-]+)*" words "${expression}")
  set(targets "")
  foreach(word IN LISTS words)
    _cudardc_property(type "${word}" TYPE)
    if(NOT type STREQUAL "")
      list(APPEND targets "${word}")
    endif()
  endforeach()
  set(${out} "${targets}" PARENT_SCOPE)
endfunction()
