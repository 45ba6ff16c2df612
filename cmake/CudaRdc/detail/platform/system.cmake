# Facts about the system that the project is built for.

# Windows has no run paths, symbol interposition or merging of objects.
function(_cudardc_is_windows out)
  string(COMPARE EQUAL "${CMAKE_SYSTEM_NAME}" Windows is_windows)
  set(${out} ${is_windows} PARENT_SCOPE)
endfunction()

# One of two values, by the system.
function(_cudardc_by_system out for_linux for_windows)
  if(CMAKE_SYSTEM_NAME STREQUAL "Windows")
    set(${out} "${for_windows}" PARENT_SCOPE)
  else()
    set(${out} "${for_linux}" PARENT_SCOPE)
  endif()
endfunction()

# Whether the generator is one for Visual Studio, where each target is a project in the solution.
function(_cudardc_is_visual_studio out)
  string(REGEX MATCH "^Visual Studio" is_visual_studio "${CMAKE_GENERATOR}")
  set(${out} "${is_visual_studio}" PARENT_SCOPE)
endfunction()

# The processor, by the name that NVIDIA's folders have for it.
function(_cudardc_processor out)
  string(TOLOWER "${CMAKE_SYSTEM_PROCESSOR}" processor)
  string(REGEX REPLACE "^(amd64|x64)$" x86_64 processor "${processor}")
  string(REGEX REPLACE "^(arm64|armv[89].*)$" aarch64 processor "${processor}")
  string(REGEX MATCH "^(x86_64|aarch64|ppc64le)$" processor "${processor}")
  if(processor STREQUAL "" AND CMAKE_LIBRARY_ARCHITECTURE MATCHES "^[a-z0-9_]+")
    # A toolchain file need not name it.
    set(processor "${CMAKE_MATCH_0}")
  endif()
  set(${out} "${processor}" PARENT_SCOPE)
endfunction()

# The libraries that static cudart needs.
function(_cudardc_system_libraries out)
  _cudardc_by_system(libraries "-lrt;-lpthread;-ldl" "")
  set(${out} "${libraries}" PARENT_SCOPE)
endfunction()

# The libraries that nvcc's generated host code needs on Linux.
function(_cudardc_cxx_runtime out)
  _cudardc_project_variable(implicit CMAKE_CUDA_IMPLICIT_LINK_LIBRARIES)
  if("c++" IN_LIST implicit)
    set(${out} -lc++ -lm PARENT_SCOPE)
  else()
    set(${out} -lstdc++ -lm PARENT_SCOPE)
  endif()
endfunction()

# The linker that merges objects. Only GNU ld can do so in every supported release.
function(_cudardc_merging_linker out)
  set(_cudardc_ld "${CMAKE_LINKER}")
  if(CMAKE_LINKER MATCHES "(lld|mold|gold)[^/]*$" AND NOT CMAKE_SYSTEM_NAME STREQUAL "Windows")
    find_program(_cudardc_gnu_ld NAMES ld.bfd ld NO_CACHE REQUIRED)
    set(_cudardc_ld "${_cudardc_gnu_ld}")
  endif()
  set(${out} "${_cudardc_ld}" PARENT_SCOPE)
endfunction()

# The cores that a build may use, which in a container are fewer than the machine's.
function(_cudardc_core_count out)
  _cudardc_recall(cores is_known cores)
  if(NOT is_known)
    include(ProcessorCount)
    ProcessorCount(cores)
    if(cores EQUAL 0)
      set(cores 1)
    endif()
    _cudardc_remember(cores ${cores})
  endif()
  set(${out} "${cores}" PARENT_SCOPE)
endfunction()
