# C++ and C programs over a library whose kernels launch kernels. This directory has no CUDA
# language, and the programs link the library like any other.
cmake_minimum_required(VERSION 3.21...4.5)
project(HostLink LANGUAGES C CXX)

if(NOT TARGET Mandelbrot::mandelbrot)
  add_subdirectory(../dynamic_parallelism/mandelbrot mandelbrot)
endif()

enable_testing()
include(../add_example_test.cmake)

foreach(language IN ITEMS cpp c)
  foreach(runtime IN ITEMS static shared)
    set(_program host_${language}_${runtime})
    add_executable(${_program} main.${language})
    target_link_libraries(${_program} PRIVATE Mandelbrot::mandelbrot)
    add_example_test(host_link.${language}_${runtime} ${_program})
  endforeach()
  # The CUDA runtime is static unless a program asks otherwise.
  cudardc_enable(host_${language}_shared RUNTIME Shared)
endforeach()
