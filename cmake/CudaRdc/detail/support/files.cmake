# Where CudaRdc's own files are, where it writes, and how it runs tools.

# The path of a file below the folder that holds the public commands.
function(_cudardc_module_file out path)
  get_filename_component(path "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../${path}" ABSOLUTE)
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# The top of the build tree. Some projects give CMAKE_BINARY_DIR a value of their own.
function(_cudardc_top_directory out)
  _cudardc_recall(top is_known top_directory)
  if(NOT is_known)
    set(parent "${CMAKE_CURRENT_BINARY_DIR}")
    while(NOT parent STREQUAL "")
      get_directory_property(top DIRECTORY "${parent}" BINARY_DIR)
      get_directory_property(parent DIRECTORY "${parent}" PARENT_DIRECTORY)
    endwhile()
    _cudardc_remember(top_directory "${top}")
  endif()
  set(${out} "${top}" PARENT_SCOPE)
endfunction()

# A path in CudaRdc's part of the build tree.
function(_cudardc_build_file out path)
  _cudardc_top_directory(top)
  set(${out} "${top}/CMakeFiles/CudaRdc/${path}" PARENT_SCOPE)
endfunction()

# A short name that changes whenever one of the values does.
function(_cudardc_digest out)
  # Without the build folder, two build trees of one project get the same names.
  string(REPLACE "${CMAKE_BINARY_DIR}" "" text "${ARGN}")
  string(SHA1 digest "${text}")
  string(SUBSTRING ${digest} 0 10 digest)
  set(${out} "${digest}" PARENT_SCOPE)
endfunction()

# Writes a file now, and leaves it untouched when it already holds `text`.
function(_cudardc_write_file path text)
  # file(CONFIGURE) refuses some folders' names.
  if(EXISTS "${path}")
    file(READ "${path}" old_text)
    if(old_text STREQUAL text)
      return()
    endif()
  endif()
  file(WRITE "${path}" "${text}")
endfunction()

# The names of the files in `folder` that match a pattern. The folder's own name is no pattern.
function(_cudardc_list_folder out folder pattern)
  string(REGEX REPLACE "[][*?]" "[\\0]" escaped "${folder}")
  file(GLOB names LIST_DIRECTORIES FALSE RELATIVE "${folder}" "${escaped}/${pattern}")
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# `text` as one argument in CMake's language, which keeps it text.
function(_cudardc_quote out text)
  set(fence "=")
  while(text MATCHES "]${fence}(]|$)")
    string(APPEND fence "=")
  endwhile()
  set(${out} "[${fence}[${text}]${fence}]" PARENT_SCOPE)
endfunction()

# Whether paths get through nvcc unharmed. It splits them at commas, and hands them to a shell.
function(_cudardc_suit_nvcc out paths)
  if(paths MATCHES "[^-A-Za-z0-9_./+:@=~; ]")
    set(${out} FALSE PARENT_SCOPE)
  else()
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# Gives a file a second name. Not every file system has links.
function(_cudardc_link_or_copy path name)
  file(REAL_PATH "${path}" path)
  file(REMOVE "${name}")
  file(CREATE_LINK "${path}" "${name}" COPY_ON_ERROR)
endfunction()

# Runs a tool that has no reason to fail, and stops with its output if it does.
function(_cudardc_run out)
  execute_process(
    COMMAND ${ARGN}
    RESULT_VARIABLE result
    OUTPUT_VARIABLE output
    ERROR_VARIABLE output
  )
  if(NOT result EQUAL 0)
    string(REGEX REPLACE ";(WORKING_DIRECTORY|INPUT_FILE);.*" "" command "${ARGN}")
    _cudardc_stop_for_command("${command}" "${result}" "${output}")
  endif()
  set(${out} "${output}" PARENT_SCOPE)
endfunction()

# Stops with what such a tool has said.
function(_cudardc_stop_for_command command result output)
  list(JOIN command " " command)
  _cudardc_format_message(text "this command failed (${result}):\n  ${command}\n${output}")
  message(FATAL_ERROR "${text}")
endfunction()

# The files of a device link's inputs, each of which reads <role>|<owner>|<files>.
function(_cudardc_input_files out inputs)
  list(TRANSFORM inputs REPLACE "^[a-z]+\\|[^|]*\\|(.*)" "\\1")
  set(${out} "${inputs}" PARENT_SCOPE)
endfunction()
