# A kernel that RDC slows down, in a target with RDC. It runs only on compute capability 9.0.
cmake_minimum_required(VERSION 3.25)
project(Wgmma CXX CUDA)
include(../workload/renderer.cmake)

set(CMAKE_CUDA_ARCHITECTURES 90a-real)
add_executable(host1 multiply.cu ../workload/vector.cu)
if(NOT VARIANT STREQUAL "whole_program")
  use_rdc(host1)
endif()
if(VARIANT STREQUAL "cudardc_except")
  cudardc_enable(host1 EXCEPT multiply.cu)
endif()
