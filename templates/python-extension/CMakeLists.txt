cmake_minimum_required(VERSION 3.21...4.5)

# pip passes the name from pyproject.toml. Without pip, this builds the C++ library and its tests.
project(Extension LANGUAGES CXX)

# A copy of CudaRdc in cmake/, or else an installed one.
if(EXISTS "${PROJECT_SOURCE_DIR}/cmake/CudaRdc.cmake")
  list(PREPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
  include(CudaRdc)
else()
  find_package(CudaRdc 0.6 REQUIRED)
endif()

# The nvcc that pyproject.toml requires, or else the machine's.
include(CudaRdcPython)
enable_language(CUDA)

add_library(segments STATIC src/kernels.cu src/segments.cpp)
target_compile_features(segments PUBLIC cxx_std_17)
target_include_directories(segments PUBLIC include)
# With the CUDA runtime inside, the module imports on a machine that has no CUDA at all, and does
# not mind which runtime CuPy or PyTorch has loaded.
cudardc_enable(segments DYNAMIC_PARALLELISM RUNTIME Static)

if(SKBUILD)
  find_package(Python REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
  find_package(nanobind CONFIG REQUIRED)

  # Plain C++, with nothing to mark: CudaRdc gives the module its device link.
  nanobind_add_module(_native STABLE_ABI src/module.cpp)
  target_link_libraries(_native PRIVATE segments)
  install(TARGETS _native LIBRARY DESTINATION ${SKBUILD_PROJECT_NAME})
  install(DIRECTORY python/ DESTINATION ${SKBUILD_PROJECT_NAME} PATTERN __pycache__ EXCLUDE)
else()
  enable_testing()
  add_subdirectory(tests)
endif()
