# Finds NVSHMEM under NVSHMEM_ROOT, or else in its wheel. Sets `nvshmem_problem` to what is missing.
find_program(NVSHMEM_PYTHON NAMES python3 python)
execute_process(
  COMMAND "${NVSHMEM_PYTHON}" -c "import nvidia.nvshmem as wheel; print(*wheel.__path__, sep=';')"
  OUTPUT_VARIABLE _wheel
  OUTPUT_STRIP_TRAILING_WHITESPACE
  ERROR_QUIET
)
set(_roots ${NVSHMEM_ROOT} ${_wheel})
find_path(NVSHMEM_INCLUDE_DIR nvshmem.h HINTS ${_roots} PATH_SUFFIXES include)
find_library(NVSHMEM_DEVICE_LIBRARY libnvshmem_device.a HINTS ${_roots} PATH_SUFFIXES lib)
find_library(NVSHMEM_HOST_LIBRARY libnvshmem_host.so.3 HINTS ${_roots} PATH_SUFFIXES lib)

set(nvshmem_problem "")
if(CMAKE_CROSSCOMPILING OR NOT NVSHMEM_DEVICE_LIBRARY OR NOT NVSHMEM_HOST_LIBRARY)
  set(nvshmem_problem "NVSHMEM 3, from pip or in NVSHMEM_ROOT")
  return()
endif()

# nvlink reads nothing that a newer toolkit has compiled.
execute_process(
  COMMAND
    "${CMAKE_CUDA_COMPILER}" -arch=sm_90 -dlink -cubin "${NVSHMEM_DEVICE_LIBRARY}" -o trial.cubin
  WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
  RESULT_VARIABLE _status
  OUTPUT_QUIET
  ERROR_QUIET
)
if(NOT _status EQUAL 0)
  set(nvshmem_problem "an NVSHMEM that nvcc ${CMAKE_CUDA_COMPILER_VERSION} can link for sm_90")
endif()
