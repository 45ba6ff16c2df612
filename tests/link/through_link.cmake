# As CMAKE_PROJECT_INCLUDE, this makes CMake a build system that knows no device link. The modules
# are never loaded, and each link goes through the `cudardc link` that PROGRAM names.
include_guard(GLOBAL)
# Plain CMake cannot link a CUDA library from a directory without that language.
enable_language(CUDA)
set(CMAKE_CUDA_RESOLVE_DEVICE_SYMBOLS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set_property(GLOBAL PROPERTY RULE_LAUNCH_LINK "\"${PROGRAM}\" link --")
file(WRITE "${CMAKE_BINARY_DIR}/no modules/CudaRdc.cmake" "")
set(CMAKE_MODULE_PATH "${CMAKE_BINARY_DIR}/no modules")

# Sets only the properties that CMake knows.
function(cudardc_enable target)
  cmake_parse_arguments(arg "" RUNTIME ARCHITECTURES ${ARGN})
  get_target_property(aliased ${target} ALIASED_TARGET)
  if(aliased)
    set(target ${aliased})
  endif()
  set_property(TARGET ${target} PROPERTY CUDA_SEPARABLE_COMPILATION ON)
  if(arg_ARCHITECTURES)
    set_property(TARGET ${target} PROPERTY CUDA_ARCHITECTURES ${arg_ARCHITECTURES})
  endif()
  if(arg_RUNTIME)
    set_property(TARGET ${target} PROPERTY CUDA_RUNTIME_LIBRARY ${arg_RUNTIME})
  endif()
endfunction()
