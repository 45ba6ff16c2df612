# A cuFFT callback as LTO IR. cuFFT links it into its own kernels at run time, so the program needs
# neither the CUDA language nor a device link.
cmake_minimum_required(VERSION 3.21...4.5)
project(CufftCallback LANGUAGES CXX)

include(../../cmake/CudaRdc.cmake)
enable_testing()
include(../add_example_test.cmake)

find_package(CUDAToolkit QUIET)
if(NOT TARGET CUDA::cufft OR CUDAToolkit_VERSION VERSION_LESS 12.6.77)
  skip_example_test(cufft_callback "the cuFFT of CUDA 12.6 Update 2 or later")
  return()
endif()

add_executable(windowed_fft main.cpp)
target_compile_features(windowed_fft PRIVATE cxx_std_17)
target_link_libraries(windowed_fft PRIVATE CUDA::cufft CUDA::cudart_static)
# LTO IR serves its own architecture and every later one.
cudardc_embed(windowed_fft NAME window_code SOURCES window.cu ARCHITECTURES 75)

add_example_test(cufft_callback windowed_fft)
