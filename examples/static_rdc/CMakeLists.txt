# Device functions and device state, shared across files and across two static libraries:
#   oscillators (C++) -> integrator (a kernel) -> forces (__device__ functions and variables)
cmake_minimum_required(VERSION 3.21...4.5)
project(StaticRdc LANGUAGES CXX CUDA)

include(../../cmake/CudaRdc.cmake)

# Machine code for three generations of GPU, and PTX for all later ones.
set(_architectures 75-real 80-real 90)
if(CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 11.8)
  set(_architectures 75-real 80-real 86)
endif()

add_library(forces STATIC forces/drag.cu forces/spring.cu forces/state.cu)
target_include_directories(forces PUBLIC forces)
cudardc_enable(forces ARCHITECTURES ${_architectures})

add_library(integrator STATIC integrator/integrator.cu)
target_include_directories(integrator PUBLIC integrator)
target_compile_features(integrator PUBLIC cxx_std_17)
target_link_libraries(integrator PRIVATE forces)
cudardc_enable(integrator ARCHITECTURES ${_architectures})

# Plain C++, with nothing to mark. CudaRdc gives it one device link over both libraries.
add_executable(oscillators main.cpp)
target_link_libraries(oscillators PRIVATE integrator)

enable_testing()
include(../add_example_test.cmake)
add_example_test(static_rdc oscillators)
