# Eight copies of the library under one program, which times the first and refers to them all.
cmake_minimum_required(VERSION 3.25)
project(Libraries CXX CUDA)
include(../workload/renderer.cmake)

add_executable(host1 ../workload/main.cpp)
target_compile_definitions(host1 PRIVATE render=render1)
foreach(number RANGE 1 8 1)
  # Each has its own files, so that one can be edited.
  set(folder "${PROJECT_BINARY_DIR}/render${number}")
  file(COPY ../workload/ DESTINATION "${folder}")
  if(VARIANT MATCHES "^tuned")
    # Static libraries cannot each hold a device link here: all would define cudadevrt's hook.
    add_renderer(render${number} SHARED "${folder}")
    target_link_options(render${number} PRIVATE "$<HOST_LINK:LINKER:-Bsymbolic>")
  else()
    add_renderer(render${number} STATIC "${folder}")
  endif()
  target_compile_definitions(render${number} PRIVATE render=render${number})

  add_library(caller${number} OBJECT caller.cpp)
  target_compile_definitions(caller${number} PRIVATE render=render${number})
  target_link_libraries(host1 PRIVATE caller${number} render${number})
endforeach()
