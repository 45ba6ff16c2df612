# Errors, warnings and notes are gathered, so that one run can show them all. In each function,
# `targets` are those to edit, and the other arguments are joined as message() joins them.

# Stops the configure step or the build, once all checks have run.
function(_cudardc_error targets)
  # One argument at a time, since a list would lose the semicolons in what a user typed.
  set(text "")
  math(EXPR last "${ARGC} - 1")
  foreach(index RANGE 1 ${last})
    string(APPEND text "${ARGV${index}}")
  endforeach()
  _cudardc_get(problems is_trial trial_errors)
  if(is_trial)
    if(trial_errors STREQUAL "")
      _cudardc_set(problems trial_errors "${text}")
    endif()
    return()
  endif()
  _cudardc_add_problem(error "${targets}" "${text}")
  _cudardc_set(problems has_errors TRUE)
  _cudardc_set(problems has_new_error TRUE)
endfunction()

# Something that the user should change.
function(_cudardc_warning targets)
  list(JOIN ARGN "" text)
  _cudardc_add_problem(warning "${targets}" "${text}")
endfunction()

# Something that the user should know.
function(_cudardc_note targets)
  list(JOIN ARGN "" text)
  _cudardc_add_problem(note "${targets}" "${text}")
endfunction()

# Keeps a problem once, however many configurations have it.
function(_cudardc_add_problem severity targets text)
  _cudardc_get(problems is_trial)
  if(is_trial)
    return()
  endif()
  string(SHA1 key "${text}")
  _cudardc_is_new(is_new problem/${key})
  if(NOT is_new)
    return()
  endif()
  set(files "")
  foreach(target IN LISTS targets)
    if(TARGET "${target}")
      get_target_property(folder ${target} SOURCE_DIR)
      list(APPEND files "${folder}/CMakeLists.txt")
    endif()
  endforeach()
  if(files STREQUAL "")
    set(files "${CMAKE_CURRENT_LIST_FILE}")
  endif()
  list(REMOVE_DUPLICATES files)
  _cudardc_store(problem/${key} severity files text)
  _cudardc_append(problems keys ${key})
endfunction()

# Says of each problem that names `target`, but for the `earlier` ones, that `others` have it too.
function(_cudardc_extend_problems earlier target others)
  _cudardc_get(problems keys)
  list(REMOVE_ITEM keys "" ${earlier})
  list(LENGTH others count)
  list(SUBLIST others 0 5 others)
  list(JOIN others "\", \"" names)
  set(addition "The same holds for \"${names}\"")
  if(count GREATER 5)
    math(EXPR count "${count} - 5")
    string(APPEND addition " and ${count} more")
  endif()
  foreach(key IN LISTS keys)
    _cudardc_get(problem/${key} text)
    string(FIND "${text}" "\"${target}\"" position)
    if(NOT position EQUAL -1)
      string(APPEND text "\n${addition}.")
      _cudardc_store(problem/${key} text)
    endif()
  endforeach()
endfunction()

# Forgets the problems so far, and gives their texts.
function(_cudardc_take_problems out)
  _cudardc_get(problems keys)
  set(texts "")
  foreach(key IN LISTS keys)
    _cudardc_get(problem/${key} text)
    string(APPEND texts "${text}\n")
  endforeach()
  _cudardc_set(problems keys)
  _cudardc_set(problems has_errors FALSE)
  _cudardc_start_task()
  set(${out} "${texts}" PARENT_SCOPE)
endfunction()

# Until the trial ends, no problem is kept.
function(_cudardc_start_trial)
  _cudardc_set(problems is_trial TRUE)
  _cudardc_set(problems trial_errors)
endfunction()

# Ends it, and gives the text of its first error, or nothing.
function(_cudardc_end_trial out)
  _cudardc_set(problems is_trial FALSE)
  _cudardc_get(problems trial_errors)
  set(${out} "${trial_errors}" PARENT_SCOPE)
endfunction()

# Starts a task, such as a public command, that errors of earlier tasks must not end.
function(_cudardc_start_task)
  _cudardc_set(problems has_new_error FALSE)
endfunction()

# Leaves the calling function if the task has had an error.
macro(_cudardc_return_on_error)
  _cudardc_get(problems has_new_error)
  if(has_new_error)
    return()
  endif()
endmacro()

# Starts each line with a space, which keeps message() from wrapping it.
function(_cudardc_format_message out text)
  string(REPLACE "\n" "\n " text " CudaRdc: ${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
