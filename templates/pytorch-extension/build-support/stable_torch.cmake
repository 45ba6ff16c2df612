# Creates the target `name` for the stable ABI of the PyTorch that Python has. find_package(Torch)
# would demand a whole CUDA toolkit, and add architecture flags to every target.
function(import_stable_torch name)
  find_package(Python REQUIRED COMPONENTS Interpreter)
  # To import PyTorch would take seconds.
  execute_process(
    COMMAND
      "${Python_EXECUTABLE}" -c
      "import importlib.util; print(importlib.util.find_spec('torch').origin)"
    OUTPUT_VARIABLE init_file
    OUTPUT_STRIP_TRAILING_WHITESPACE
    ERROR_QUIET
  )
  if(NOT EXISTS "${init_file}")
    message(
      FATAL_ERROR
      "${Python_EXECUTABLE} has no PyTorch. Install it, or drop --no-build-isolation."
    )
  endif()

  get_filename_component(root "${init_file}" DIRECTORY)
  set(libraries "${root}/lib/libtorch_cpu.so" "${root}/lib/libtorch_cuda.so")
  # That header is new in 2.10.
  foreach(file IN LISTS libraries ITEMS "${root}/include/torch/csrc/stable/device.h")
    if(NOT EXISTS "${file}")
      message(FATAL_ERROR "${file} is missing. Install PyTorch 2.10 or later, for Linux with CUDA.")
    endif()
  endforeach()

  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} INTERFACE "${root}/include")
  target_link_libraries(${name} INTERFACE ${libraries})
  # The headers declare their CUDA functions only with this.
  target_compile_definitions(${name} INTERFACE USE_CUDA)
endfunction()
