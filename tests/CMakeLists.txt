option(CUDARDC_SANITIZE "Build the cudardc program and its fuzzers with ASan and UBSan" OFF)
set(CUDARDC_TEST_SEEDS "1;3" CACHE STRING "The first and last seed of the random link graphs")
set(
  CUDARDC_TEST_SWITCH_SEEDS
  "1;2"
  CACHE STRING
  "The same, for graphs that are built with the switch, or through cudardc link"
)
set(CUDARDC_TEST_OPTIONS "" CACHE STRING "Further CMake options for every test project")
set(CUDARDC_TEST_LINK_FLAGS "" CACHE STRING "Linker flags for every test project")
set(CUDARDC_TEST_JOBS 1 CACHE STRING "Build jobs for each test project")
set(CUDARDC_TEST_RIG "" CACHE PATH "Builds the test projects on this simulated Windows machine")
set(CUDARDC_TEST_RIG_CMAKE 4.5.1 CACHE STRING "The release of cmake.exe on that machine")
set(CUDARDC_TEST_GENERATOR "" CACHE STRING "The generator of the test projects")

# An older CMake knows only the Python releases of its own time.
find_program(Python3_EXECUTABLE NAMES python3 python)
find_package(Python3 3.9 COMPONENTS Interpreter)
find_program(CUDARDC_NINJA ninja)
set(generator "${CUDARDC_TEST_GENERATOR}")
if(generator STREQUAL "" AND CUDARDC_NINJA)
  set(generator Ninja)
elseif(generator STREQUAL "")
  set(generator "${CMAKE_GENERATOR}")
endif()

find_package(CUDAToolkit REQUIRED)
get_filename_component(cuda_libraries "${CUDA_cudart_static_LIBRARY}" DIRECTORY)
add_executable(gpu_probe harness/gpu_probe.cpp)
target_include_directories(gpu_probe PRIVATE "${PROJECT_SOURCE_DIR}/cmake/CudaRdc/include")
target_link_libraries(gpu_probe PRIVATE CUDA::cudart_static)
set(recorder "")
if(NOT WIN32)
  add_subdirectory(recorder)
  set(recorder "recorder=$<TARGET_FILE:recorder>\nrecorder_wrap=$<TARGET_OBJECTS:recorder_wrap>\n")
endif()

set(program "${CUDARDC_PROGRAM}")
if(TARGET cudardc)
  set(program "$<TARGET_FILE:cudardc>")
endif()
set(cmake "${CMAKE_COMMAND}")
set(cmake_version ${CMAKE_VERSION})
set(cuda_version ${CMAKE_CUDA_COMPILER_VERSION})
if(CUDARDC_TEST_RIG)
  set(cmake "${CUDARDC_TEST_RIG}/${CUDARDC_TEST_RIG_CMAKE}/cmake")
  set(cmake_version ${CUDARDC_TEST_RIG_CMAKE})
  set(cuda_version 13.0)
  set(cuda_libraries "${CUDARDC_TEST_RIG}/wine/drive_c/Program Files")
  string(APPEND cuda_libraries "/NVIDIA GPU Computing Toolkit/CUDA/v13.0/lib/x64")
endif()

file(
  GENERATE OUTPUT "settings-$<CONFIG>.txt"
  CONTENT
    "cmake=${cmake}
cmake_version=${cmake_version}
generator=${generator}
cc=${CMAKE_C_COMPILER}
cxx=${CMAKE_CXX_COMPILER}
nvcc=${CMAKE_CUDA_COMPILER}
host_compiler=${CMAKE_CUDA_HOST_COMPILER}
other_nvcc=${CUDARDC_OTHER_NVCC}
cuda_version=${cuda_version}
cuda_libraries=${cuda_libraries}
options=${CUDARDC_TEST_OPTIONS}
link_flags=${CUDARDC_TEST_LINK_FLAGS}
jobs=${CUDARDC_TEST_JOBS}
rig=${CUDARDC_TEST_RIG}
toolchain=${CMAKE_TOOLCHAIN_FILE}
emulator=${CMAKE_CROSSCOMPILING_EMULATOR}
require_gpu=$<BOOL:${CUDARDC_REQUIRE_GPU}>
work=${CMAKE_CURRENT_BINARY_DIR}/work
gpu_probe=$<TARGET_FILE:gpu_probe>
program=${program}
build=${PROJECT_BINARY_DIR}
${recorder}"
)

include(harness/register.cmake)
add_harness_test(harness.prime "" prime)
set_tests_properties(harness.prime PROPERTIES FIXTURES_SETUP primed)
set(
  suites
  graphs
  adoption
  architectures
  errors
  builds
)
list(APPEND suites reading verifying plans packages)
list(
  APPEND suites
  products
  speed
  msvc
  platforms
  distribution
  link
  libraries
)
foreach(suite IN LISTS suites ITEMS manual)
  add_suite(${suite})
endforeach()

# Each takes half a minute or more, which .ci/run cannot spare on a slow machine.
foreach(
  name
  IN
  ITEMS
    reading.build_folder_of_another_toolkit
    reading.long_input_list
    speed.wrapper_that_hides_nvlink_links_in_one_thread
    verifying.mixed_lists_that_do_no_harm
    verifying.thrust_in_an_older_library
)
  set_property(TEST ${name} APPEND PROPERTY LABELS long)
  if(TEST ${name}.gpu)
    set_property(TEST ${name}.gpu APPEND PROPERTY LABELS long)
  endif()
endforeach()

list(GET CUDARDC_TEST_SEEDS 0 first_seed)
list(GET CUDARDC_TEST_SEEDS 1 last_seed)
foreach(seed RANGE ${first_seed} ${last_seed})
  add_case(random_graphs/test_seeds seed.${seed} TRUE "")
endforeach()

list(GET CUDARDC_TEST_SWITCH_SEEDS 0 first_seed)
list(GET CUDARDC_TEST_SWITCH_SEEDS 1 last_seed)
foreach(seed RANGE ${first_seed} ${last_seed})
  add_case(random_graphs/test_switch switch.${seed} TRUE "")
endforeach()

foreach(seed RANGE ${first_seed} ${last_seed})
  add_case(link/test_graphs graph.${seed} TRUE "")
endforeach()

if(CUDARDC_TEST_RIG)
  add_subdirectory(windows)
  set_tests_properties(harness.prime PROPERTIES FIXTURES_REQUIRED rig)
endif()
add_subdirectory(tool)
add_subdirectory(explain)
