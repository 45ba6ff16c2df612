cmake_minimum_required(VERSION 3.21...4.5)

# A consumer needs neither CudaRdc nor the CUDA language.
project(consumer LANGUAGES CXX)

find_package(${PACKAGE} REQUIRED)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE ${PACKAGE}::${PACKAGE})
