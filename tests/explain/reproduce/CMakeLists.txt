if(NOT CMAKE_CUDA_COMPILER_ID STREQUAL "NVIDIA" OR NOT CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
  skip_explain_test(reproduce "nvcc on Linux" LABELS slow)
  return()
endif()

cmake_path(GET CMAKE_COMMAND PARENT_PATH cmake_bin)
cmake_path(GET CMAKE_CUDA_COMPILER PARENT_PATH cuda_bin)
# The compiler may be a wrapper that lies outside the toolkit.
set(cuda_nvvm "${CMAKE_CUDA_COMPILER_TOOLKIT_ROOT}/nvvm")
# Ask the compiler: FindCUDAToolkit may mix in another toolkit's libraries from /usr/local/lib.
find_path(
  cuda_lib
  libcudadevrt.a
  PATHS ${CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES}
  NO_DEFAULT_PATH
  NO_CACHE
  REQUIRED
)
list(GET CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES 0 _cuda_include)
string(REGEX MATCH "^([0-9]+)\\.([0-9]+)" _ "${CMAKE_CUDA_COMPILER_VERSION}")
math(EXPR cuda_version "${CMAKE_MATCH_1} * 100 + ${CMAKE_MATCH_2}")
math(EXPR cmake_version "${CMAKE_MAJOR_VERSION} * 100 + ${CMAKE_MINOR_VERSION}")

# What the cases' scripts and probes may use.
set(
  _script_variables
  "PATH=${cmake_bin}:${cuda_bin}:$ENV{PATH}"
  "CC=${CMAKE_C_COMPILER}"
  "CXX=${CMAKE_CXX_COMPILER}"
  "CUDACXX=${CMAKE_CUDA_COMPILER}"
  "CUDAHOSTCXX=${CMAKE_CUDA_HOST_COMPILER}"
  "CUDA_BIN=${cuda_bin}"
  "CUDA_INCLUDE=${_cuda_include}"
  "CUDA_LIB=${cuda_lib}"
  "CUDA_NVVM=${cuda_nvvm}"
  "CUDA_VERSION=${cuda_version}"
  "CMAKE_VERSION=${cmake_version}"
  "CUDARDC_MODULES=${CMAKE_CURRENT_SOURCE_DIR}/../../../cmake"
)

# Register reproduce.py for one kind, with further test properties.
function(add_reproduction kind)
  add_test(
    NAME explain.reproduce.${kind}
    COMMAND
      Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/reproduce.py" "$<TARGET_FILE:cudardc>"
      "${CMAKE_CURRENT_BINARY_DIR}/work" ${kind}
  )
  set_tests_properties(
    explain.reproduce.${kind}
    PROPERTIES LABELS "slow;long" SKIP_RETURN_CODE 77 ENVIRONMENT "${_script_variables}" ${ARGN}
  )
endfunction()

add_reproduction(start FIXTURES_SETUP explain_start)
file(GLOB cases CONFIGURE_DEPENDS cases/*.toml)
foreach(case IN LISTS cases)
  cmake_path(GET case STEM kind)
  add_reproduction(${kind} FIXTURES_REQUIRED explain_start)
endforeach()
