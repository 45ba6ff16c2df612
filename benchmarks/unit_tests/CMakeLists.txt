# Twenty test programs, each with a kernel that calls one function of the library.
cmake_minimum_required(VERSION 3.25)
project(UnitTests CXX CUDA)
include(../workload/renderer.cmake)

set(workload "${PROJECT_SOURCE_DIR}/../workload")
if(VARIANT MATCHES "^tuned")
  # A device link inside the library would hide its functions. So the tests name the file they need.
  add_library(render OBJECT "${workload}/vector.cu")
  use_rdc(render)
else()
  add_renderer(render STATIC "${workload}")
endif()

foreach(number RANGE 1 20 1)
  add_executable(host${number} test.cu)
  use_rdc(host${number})
  target_compile_definitions(host${number} PRIVATE NUMBER=${number})
  target_link_libraries(host${number} PRIVATE render)
endforeach()
