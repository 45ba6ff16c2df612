# One library under its C++ hosts.
cmake_minimum_required(VERSION 3.25)
project(Workload CXX CUDA)
include(renderer.cmake)

set(HOSTS 10 CACHE STRING "The number of programs that link the library")
add_renderer(render STATIC "${PROJECT_SOURCE_DIR}")
foreach(number RANGE 1 ${HOSTS} 1)
  add_executable(host${number} main.cpp)
  target_link_libraries(host${number} PRIVATE render)
endforeach()
