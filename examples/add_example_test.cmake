# Runs a program as the test examples.<name>. The programs exit with 77 when there is no GPU.
function(add_example_test name program)
  add_test(NAME examples.${name} COMMAND ${program})
  set_tests_properties(examples.${name} PROPERTIES LABELS gpu)
  if(NOT CUDARDC_REQUIRE_GPU)
    set_tests_properties(examples.${name} PROPERTIES SKIP_RETURN_CODE 77)
  endif()
endfunction()

# Reports the test examples.<name> as skipped, because this machine lacks `what`.
function(skip_example_test name what)
  message(STATUS "The example ${name} is left out: it needs ${what}")
  add_test(NAME examples.${name} COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: needs ${what}")
  set_tests_properties(examples.${name} PROPERTIES LABELS gpu SKIP_REGULAR_EXPRESSION "^Skipped")
endfunction()
