# The tests are plain C++, and link the library as the module does.
foreach(name IN ITEMS arguments gpu)
  add_executable(test_${name} test_${name}.cpp)
  target_link_libraries(test_${name} PRIVATE segments)
  add_test(NAME ${name} COMMAND test_${name})
endforeach()
target_include_directories(test_gpu SYSTEM PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
set_tests_properties(gpu PROPERTIES SKIP_RETURN_CODE 77)
