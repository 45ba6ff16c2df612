# As CMAKE_PROJECT_INCLUDE, this makes a test project ask for RDC as plain CMake does, and leaves
# the rest to the switch.
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/CudaRdcAuto.cmake")

# Sets only the properties that CMake knows.
function(cudardc_enable target)
  cmake_parse_arguments(arg "" RUNTIME "" ${ARGN})
  get_target_property(aliased ${target} ALIASED_TARGET)
  if(aliased)
    set(target ${aliased})
  endif()
  set_property(TARGET ${target} PROPERTY CUDA_SEPARABLE_COMPILATION ON)
  if(arg_RUNTIME)
    set_property(TARGET ${target} PROPERTY CUDA_RUNTIME_LIBRARY ${arg_RUNTIME})
  endif()
endfunction()
