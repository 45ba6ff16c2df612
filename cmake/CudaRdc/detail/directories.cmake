# When the planner runs, and what has to be done while each directory is still being read.

# Has the planner called at the end of the top directory, and each other directory seen as it ends.
function(_cudardc_watch_directory)
  _cudardc_top_directory(top)
  get_property(is_watched DIRECTORY "${top}" PROPERTY _CUDARDC_WATCHED SET)
  if(NOT is_watched)
    set_property(DIRECTORY "${top}" PROPERTY _CUDARDC_WATCHED 0)
    cmake_language(DEFER DIRECTORY "${top}" CALL _cudardc_end_directory)
  endif()
  _cudardc_is_new(is_new directory_watch)
  if(is_new)
    # Nothing else reaches the directories that never call CudaRdc.
    variable_watch(CMAKE_CURRENT_LIST_DIR _cudardc_on_list_file)
  endif()
  _cudardc_watch_try_compile()
endfunction()

# Notes the package, if any, whose copy of CudaRdc has just become the planner.
function(_cudardc_note_planner)
  string(REGEX REPLACE "^CudaRdc$" "" package "${CMAKE_FIND_PACKAGE_NAME}")
  _cudardc_set(project planner_package "${package}")
endfunction()

# CMake sets the variable back after a subdirectory's last command and deferred call.
function(
  _cudardc_on_list_file
  variable
  access
  value
  file
  stack
)
  if(
    access STREQUAL "MODIFIED_ACCESS"
    AND stack STREQUAL "${CMAKE_CURRENT_SOURCE_DIR}/CMakeLists.txt"
  )
    _cudardc_top_directory(top)
    if(NOT file STREQUAL stack AND NOT CMAKE_CURRENT_BINARY_DIR STREQUAL top)
      _cudardc_append(project seen_directories "${CMAKE_CURRENT_BINARY_DIR}")
      get_directory_property(targets BUILDSYSTEM_TARGETS)
      _cudardc_attach_steps("${targets}")
      _cudardc_settle_packages()
      _cudardc_save_imported_targets()
    endif()
  endif()
endfunction()

# Plans, at the top level. Older copies of CudaRdc also defer this call in other directories.
function(_cudardc_end_directory)
  # All that the planner calls sees this value, and the project keeps its own.
  _cudardc_top_directory(CMAKE_BINARY_DIR)
  if(NOT CMAKE_CURRENT_BINARY_DIR STREQUAL CMAKE_BINARY_DIR)
    return()
  endif()
  # The project's own deferred calls may still add links. The limit ends a contest with
  # another module that also wants to be last.
  cmake_language(DEFER GET_CALL_IDS waiting)
  get_directory_property(turns _CUDARDC_WATCHED)
  if(NOT waiting STREQUAL "" AND turns LESS 10)
    math(EXPR turns "${turns} + 1")
    set_property(DIRECTORY PROPERTY _CUDARDC_WATCHED ${turns})
    cmake_language(DEFER CALL _cudardc_end_directory)
  else()
    _cudardc_settle_packages()
    _cudardc_finalize()
  endif()
endfunction()

# Finishes the targets that the directory has imported from CudaRdc's packages.
function(_cudardc_settle_packages)
  _cudardc_complete_package_targets()
  _cudardc_prefer_release_packages()
  _cudardc_pair_package_twins()
endfunction()
