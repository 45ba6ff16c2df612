# Turns the test functions of Python files into CTest tests.

# Adds one test that runs the harness with the arguments that follow.
function(add_harness_test name labels)
  if(Python3_Interpreter_FOUND)
    add_test(
      NAME ${name}
      COMMAND "${Python3_EXECUTABLE}" -B -X utf8 -m harness ${ARGN}
      WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/tests"
    )
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
  else()
    add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: needs Python 3.9")
    set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "^Skipped")
  endif()
  set_tests_properties(
    ${name}
    PROPERTIES
      LABELS "${labels}"
      ENVIRONMENT "CUDARDC_TEST_SETTINGS=${PROJECT_BINARY_DIR}/tests/settings-$<CONFIG>.txt"
  )
endfunction()

# Adds <suite>.<case>, and for a case with a GPU part also <suite>.<case>.gpu.
function(add_case module case has_gpu_part labels)
  get_filename_component(suite ${module} DIRECTORY)
  set(name ${suite}.${case})
  add_harness_test(${name} "${labels}" ${module} ${case})
  set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED primed)
  if(has_gpu_part)
    add_harness_test(${name}.gpu "gpu;${labels}" ${module} ${case} gpu)
    set_tests_properties(${name} PROPERTIES FIXTURES_SETUP ${name})
    set_tests_properties(${name}.gpu PROPERTIES FIXTURES_REQUIRED ${name})
  endif()
endfunction()

# Adds every `def test_<case>(t)` of <suite>/test_*.py. Those of test_slow_*.py are labelled slow.
function(add_suite suite)
  file(GLOB files CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${suite}/test_*.py")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  foreach(file IN LISTS files)
    get_filename_component(stem "${file}" NAME_WE)
    set(labels "")
    if(stem MATCHES "^test_slow_")
      set(labels slow)
    endif()
    file(READ "${file}" text)
    string(REGEX MATCHALL "\n(@gpu\n)?def test_[a-z0-9_]+\\(t\\)" definitions "${text}")
    foreach(definition IN LISTS definitions)
      string(REGEX MATCH "(@gpu)?\ndef test_([a-z0-9_]+)" matched "${definition}")
      add_case(${suite}/${stem} ${CMAKE_MATCH_2} "${CMAKE_MATCH_1}" "${labels}")
    endforeach()
  endforeach()
endfunction()
