# A static library whose kernels launch kernels, under a plain C++ program.
cmake_minimum_required(VERSION 3.21...4.5)
project(DynamicParallelism LANGUAGES CXX)

add_subdirectory(mandelbrot)

add_executable(draw_mandelbrot main.cpp)
target_compile_features(draw_mandelbrot PRIVATE cxx_std_17)
target_link_libraries(draw_mandelbrot PRIVATE Mandelbrot::mandelbrot)

enable_testing()
include(../add_example_test.cmake)
add_example_test(dynamic_parallelism draw_mandelbrot)
