cmake_minimum_required(VERSION 3.21...4.5)

# A parent project gets the commands and nothing else: no language, target or install rule.
if(NOT CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  include(cmake/CudaRdc.cmake)
  set(CMAKE_MODULE_PATH ${CMAKE_MODULE_PATH} "${CMAKE_CURRENT_SOURCE_DIR}/cmake" PARENT_SCOPE)
  return()
endif()

file(STRINGS cmake/CudaRdc.cmake _version REGEX "^  set\\(version ")
string(REGEX MATCH "[0-9.]+" _version "${_version}")
project(
  CudaRdc
  VERSION ${_version}
  DESCRIPTION "CMake modules that make CUDA separable compilation link from any host"
  LANGUAGES C CXX
)

option(CUDARDC_BUILD_PROGRAM "Build the cudardc program, where LLVM is installed" ON)
option(CUDARDC_BUILD_EXAMPLES "Build the examples" OFF)
option(CUDARDC_BUILD_TESTS "Build the tests" OFF)
option(CUDARDC_REQUIRE_GPU "Fail each test that would be skipped for want of a GPU" OFF)

include(cmake/CudaRdc.cmake)
include(GNUInstallDirs)
enable_testing()

if(CUDARDC_BUILD_PROGRAM)
  add_subdirectory(tool)
endif()
add_subdirectory(packaging)
# Before CUDA is enabled, so that the examples' host programs really have no CUDA language.
if(CUDARDC_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(CUDARDC_BUILD_TESTS)
  enable_language(CUDA)
  add_subdirectory(tests)
endif()
