cmake_minimum_required(VERSION 3.21...4.5)

# pip passes the name from pyproject.toml. Without pip, this builds the C++ library and its tests.
project(Extension LANGUAGES CXX)

# A copy of CudaRdc in cmake/, or else an installed one.
if(EXISTS "${PROJECT_SOURCE_DIR}/cmake/CudaRdc.cmake")
  list(PREPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
  include(CudaRdc)
else()
  find_package(CudaRdc 0.6 REQUIRED)
endif()

# The nvcc that pyproject.toml requires, or else the machine's.
include(CudaRdcPython)
enable_language(CUDA)

add_library(segments STATIC src/kernels.cu src/segments.cpp)
target_compile_features(segments PUBLIC cxx_std_17)
target_include_directories(segments PUBLIC include)
# With a CUDA runtime of its own, the operator does not mind which one PyTorch was built for.
cudardc_enable(segments DYNAMIC_PARALLELISM RUNTIME Static)

include(build-support/torch_architectures.cmake)
read_torch_architectures(architectures)
if(architectures)
  cudardc_enable(segments ARCHITECTURES ${architectures})
endif()

if(SKBUILD)
  include(build-support/stable_torch.cmake)
  import_stable_torch(stable_torch)

  # Plain C++, with nothing to mark: CudaRdc gives the module its device link.
  add_library(operators MODULE src/operators.cpp)
  target_link_libraries(operators PRIVATE segments stable_torch)
  # The target version is 2.10: the headers then offer only what that release has.
  target_compile_definitions(
    operators
    PRIVATE MODULE_NAME=${SKBUILD_PROJECT_NAME} TORCH_TARGET_VERSION=0x020a000000000000
  )
  # `import torch` loads PyTorch's libraries first, so the module needs no run path.
  install(TARGETS operators LIBRARY DESTINATION ${SKBUILD_PROJECT_NAME})
  install(DIRECTORY python/ DESTINATION ${SKBUILD_PROJECT_NAME} PATTERN __pycache__ EXCLUDE)
else()
  enable_testing()
  add_subdirectory(tests)
endif()
