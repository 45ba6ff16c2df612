# Only this directory enables CUDA. The programs that link the library need not.
cmake_minimum_required(VERSION 3.21...4.5)
project(Mandelbrot VERSION 1.0 LANGUAGES CXX CUDA)

include(../../../cmake/CudaRdc.cmake)

add_library(mandelbrot STATIC cpu.cpp gpu.cu mandelbrot.cpp)
add_library(Mandelbrot::mandelbrot ALIAS mandelbrot)
target_compile_features(mandelbrot PRIVATE cxx_std_17)
target_include_directories(mandelbrot PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
# Machine code for three generations of GPU, and PTX for all later ones.
set(_newest 90)
if(CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 11.8)
  set(_newest 86)
endif()
cudardc_enable(mandelbrot DYNAMIC_PARALLELISM ARCHITECTURES 75-real 80-real ${_newest})

if(PROJECT_IS_TOP_LEVEL)
  cudardc_install(TARGETS mandelbrot PACKAGE Mandelbrot VERSION ${PROJECT_VERSION} HEADERS include)
endif()
