set(python Python3::Interpreter -B)
add_test(
  NAME windows.setup
  COMMAND
    ${python} "${CMAKE_CURRENT_SOURCE_DIR}/setup.py" "${CUDARDC_TEST_RIG}" --cmake
    ${CUDARDC_TEST_RIG_CMAKE}
)
add_test(
  NAME windows.controls
  COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/test_rig.py" "${CUDARDC_TEST_RIG}"
)
set_tests_properties(windows.setup PROPERTIES FIXTURES_SETUP rig)
set_tests_properties(windows.controls PROPERTIES FIXTURES_REQUIRED rig)
