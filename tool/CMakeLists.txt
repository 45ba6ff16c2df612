option(CUDARDC_SHARED_LLVM "Link the shared libLLVM, even where LLVM has static libraries" OFF)

include(llvm/choose.cmake)
_cudardc_choose_llvm(_llvm_linkage _llvm_problem)
if(NOT _llvm_linkage)
  message(STATUS "CudaRdc: the cudardc program is left out. ${_llvm_problem}")
  return()
endif()

find_package(LLVM CONFIG QUIET REQUIRED)

# The second names are the run-time libraries, which a Linux system has without a -dev package.
# A copy beside LLVM comes first, as the loader would take that one anyway.
find_library(CUDARDC_ZSTD_LIBRARY NAMES zstd libzstd.so.1 NAMES_PER_DIR HINTS ${LLVM_LIBRARY_DIRS})
find_library(CUDARDC_LZ4_LIBRARY NAMES lz4 liblz4.so.1 NAMES_PER_DIR HINTS ${LLVM_LIBRARY_DIRS})
if(NOT CUDARDC_ZSTD_LIBRARY OR NOT CUDARDC_LZ4_LIBRARY)
  message(
    STATUS
    "CudaRdc: the cudardc program is left out. It needs libzstd and liblz4; set "
    "CUDARDC_ZSTD_LIBRARY and CUDARDC_LZ4_LIBRARY if they are installed."
  )
  return()
endif()

# Without this GCC gets no -std flag, and clang-tidy then reads the sources as C++14.
set(CMAKE_CXX_STANDARD 17)

# What all of the program's code is built with, its tests included.
message(STATUS "CudaRdc: the cudardc program uses LLVM ${LLVM_PACKAGE_VERSION}, ${_llvm_linkage}")
include(llvm/target.cmake)
_cudardc_add_llvm_target(cudardc_llvm ${_llvm_linkage})
target_compile_options(cudardc_llvm INTERFACE "$<IF:$<CXX_COMPILER_ID:MSVC>,/W3,-Wall;-Wextra>")
target_include_directories(cudardc_llvm INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
if(CUDARDC_SANITIZE)
  set(_sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(cudardc_llvm INTERFACE ${_sanitizers} -fsanitize=fuzzer-no-link)
  target_link_options(cudardc_llvm INTERFACE ${_sanitizers})
endif()

add_library(cudardc_report STATIC report/findings.cpp report/text.cpp)
target_link_libraries(cudardc_report PUBLIC cudardc_llvm)

add_library(
  cudardc_core
  STATIC
  check/architectures.cpp
  check/checks.cpp
  check/command.cpp
  check/finding_list.cpp
  check/link_inputs.cpp
  check/linked_code.cpp
  check/loader.cpp
  check/registration.cpp
  check/runtimes.cpp
  check/staleness.cpp
  check/thrust.cpp
  check/toolkit_mix.cpp
  check/variable_copies.cpp
  doctor/command.cpp
  doctor/diagnosis.cpp
  doctor/driver.cpp
  doctor/subprocess.cpp
  doctor/toolkits.cpp
  doctor/trials.cpp
  inspect/command.cpp
  inspect/kernel_report.cpp
  inspect/print.cpp
  inspect/print_kernels.cpp
  inspect/summary.cpp
  model/architecture.cpp
  model/demangle.cpp
  model/fatbin.cpp
  model/names.cpp
  model/thrust_names.cpp
  plan/command.cpp
  plan/document.cpp
  plan/dot.cpp
  plan/files.cpp
  plan/parse.cpp
  plan/print.cpp
  plan/select.cpp
  platform.cpp
  read/coff.cpp
  read/cubin.cpp
  read/decompress.cpp
  read/device_symbols.cpp
  read/device_variables.cpp
  read/elf.cpp
  read/fatbin.cpp
  read/host_sections.cpp
  read/host_symbols.cpp
  read/input_file.cpp
  read/kernel_costs.cpp
  read/toolkit_age.cpp
)
target_link_libraries(
  cudardc_core
  PUBLIC cudardc_report
  PRIVATE "${CUDARDC_ZSTD_LIBRARY}" "${CUDARDC_LZ4_LIBRARY}"
)

add_subdirectory(explain)

add_executable(cudardc main.cpp)
add_executable(CudaRdc::cudardc ALIAS cudardc)
target_compile_definitions(cudardc PRIVATE "CUDARDC_VERSION=\"${PROJECT_VERSION}\"")
target_link_libraries(cudardc PRIVATE cudardc_core cudardc_explain)
# Once installed, it must still find a libLLVM that is outside the system's folders.
set_target_properties(cudardc PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
# The empty expression stops multi-config generators from adding a folder per configuration.
set_target_properties(cudardc PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin$<0:>")

add_subdirectory(link)
