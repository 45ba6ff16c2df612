# The same programs over the installed library. Neither CudaRdc nor the CUDA language is needed.
# From examples/:
#   cmake -S dynamic_parallelism/mandelbrot -B /tmp/library -DCMAKE_BUILD_TYPE=Release
#   cmake --build /tmp/library && cmake --install /tmp/library --prefix /tmp/prefix
#   cmake -S host_link/installed -B /tmp/hosts -DCMAKE_PREFIX_PATH=/tmp/prefix
#   cmake --build /tmp/hosts
cmake_minimum_required(VERSION 3.21...4.5)
project(InstalledHostLink LANGUAGES C CXX)

find_package(Mandelbrot 1.0 REQUIRED)

add_executable(host_cpp ../main.cpp)
target_link_libraries(host_cpp PRIVATE Mandelbrot::mandelbrot)

add_executable(host_c ../main.c)
target_link_libraries(host_c PRIVATE Mandelbrot::mandelbrot)
