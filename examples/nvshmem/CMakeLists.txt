# NVSHMEM's device functions in a static library, under a plain C++ program:
#   pass_ranks (C++) -> ring (a kernel) -> NVSHMEM's device library and host library
# Get NVSHMEM with `pip install nvidia-nvshmem-cu13` (or -cu12), or set NVSHMEM_ROOT.
cmake_minimum_required(VERSION 3.21...4.5)
project(Nvshmem LANGUAGES CXX CUDA)

include(../../cmake/CudaRdc.cmake)
enable_testing()
include(../add_example_test.cmake)

include(find_nvshmem.cmake)
if(nvshmem_problem)
  skip_example_test(nvshmem "${nvshmem_problem}")
  return()
endif()

# The wheel has no CMake package. The device library calls the host library.
cudardc_import(nvshmem FILES "${NVSHMEM_DEVICE_LIBRARY}")
target_include_directories(nvshmem SYSTEM INTERFACE "${NVSHMEM_INCLUDE_DIR}")
target_link_libraries(nvshmem INTERFACE "${NVSHMEM_HOST_LIBRARY}")

add_library(ring STATIC ring.cu)
target_compile_features(ring PRIVATE cuda_std_17 PUBLIC cxx_std_17)
target_link_libraries(ring PRIVATE nvshmem)
cudardc_enable(ring ARCHITECTURES 80-real 90)

add_executable(pass_ranks main.cpp)
target_link_libraries(pass_ranks PRIVATE ring)
add_example_test(nvshmem pass_ranks)
