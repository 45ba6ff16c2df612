cmake_minimum_required(VERSION 3.21...4.5)

# The library, its CMake package and its pkg-config file all take their name from this line.
project(mylib VERSION 0.1.0 LANGUAGES CXX CUDA)

# A copy of CudaRdc in cmake/, or else an installed one.
if(EXISTS "${PROJECT_SOURCE_DIR}/cmake/CudaRdc.cmake")
  include(cmake/CudaRdc.cmake)
else()
  find_package(CudaRdc 0.1 REQUIRED)
endif()

add_library(${PROJECT_NAME} SHARED src/kernels.cu src/segments.cpp)
add_library(${PROJECT_NAME}::${PROJECT_NAME} ALIAS ${PROJECT_NAME})
target_compile_features(${PROJECT_NAME} PRIVATE cxx_std_17)
target_include_directories(
  ${PROJECT_NAME}
  PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>"
)
# With the CUDA runtime inside, the library loads on a machine that has no CUDA at all.
cudardc_enable(${PROJECT_NAME} DYNAMIC_PARALLELISM RUNTIME Static)

# Only what is marked SEGMENTS_EXPORT can be seen from outside.
set_target_properties(
  ${PROJECT_NAME}
  PROPERTIES
    CXX_VISIBILITY_PRESET hidden
    CUDA_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
)
include(GenerateExportHeader)
generate_export_header(
  ${PROJECT_NAME}
  BASE_NAME segments
  EXPORT_FILE_NAME include/segments_export.h
)

cudardc_install(
  TARGETS ${PROJECT_NAME}
  PACKAGE ${PROJECT_NAME}
  VERSION ${PROJECT_VERSION}
  HEADERS include "${PROJECT_BINARY_DIR}/include"
)

if(PROJECT_IS_TOP_LEVEL)
  enable_testing()
  add_subdirectory(tests)
endif()
