# Plain CMake, without CudaRdc: what must work, and what must fail, if the rig is sound.
cmake_minimum_required(VERSION 3.21)
project(RigControls LANGUAGES C CXX CUDA)

set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)
set(CMAKE_CUDA_RUNTIME_LIBRARY Static)

find_package(CUDAToolkit REQUIRED)

add_library(launch OBJECT launch.cu)
add_library(scale OBJECT scale.cu)
add_library(kernels STATIC $<TARGET_OBJECTS:launch> $<TARGET_OBJECTS:scale>)
set_target_properties(kernels PROPERTIES LINKER_LANGUAGE CUDA)

add_executable(device_linked host.c)
target_link_libraries(device_linked PRIVATE kernels)

add_executable(not_device_linked host.c)
target_link_libraries(not_device_linked PRIVATE kernels)
set_target_properties(not_device_linked PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS OFF)

add_executable(undefined_device_function host.c $<TARGET_OBJECTS:launch>)

# The host is C, so only the device-link object can disagree with the library.
add_executable(mixed_runtimes host.c)
target_link_libraries(mixed_runtimes PRIVATE kernels)
set_target_properties(mixed_runtimes PROPERTIES MSVC_RUNTIME_LIBRARY MultiThreaded)

add_executable(nvidia_runtime host.c)
target_link_libraries(nvidia_runtime PRIVATE kernels cudadevrt nvidia_cudart_static)
set_target_properties(nvidia_runtime PROPERTIES CUDA_RUNTIME_LIBRARY None)

add_library(plugin SHARED plugin.cpp)
target_link_libraries(plugin PRIVATE kernels CUDA::cudart)
target_link_options(plugin PRIVATE "$<HOST_LINK:/WHOLEARCHIVE:$<TARGET_FILE:kernels>>")
set_target_properties(plugin PROPERTIES CUDA_RUNTIME_LIBRARY Shared WINDOWS_EXPORT_ALL_SYMBOLS ON)

add_executable(loader loader.c)
add_dependencies(loader plugin)

add_executable(standard_library standard_library.cu)
set_target_properties(standard_library PROPERTIES CUDA_SEPARABLE_COMPILATION OFF)

add_executable(failing_step loader.c)
add_custom_command(
  TARGET failing_step
  PRE_LINK
  COMMAND "${CMAKE_COMMAND}" -E false
  COMMENT "Failing before the link"
)
