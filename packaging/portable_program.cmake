# Stops a wheel's build if its program needs a library that manylinux does not promise.
# pip shows no warnings, so this has to be an error.
function(_cudardc_require_portable program)
  set(promised "^(ld-linux|ld64\\.so|lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+|z)\\.(so|musl))")
  file(
    GET_RUNTIME_DEPENDENCIES
    EXECUTABLES "${program}"
    PRE_EXCLUDE_REGEXES "${promised}"
    RESOLVED_DEPENDENCIES_VAR found
    UNRESOLVED_DEPENDENCIES_VAR absent
  )
  set(outside ${found} ${absent})
  if(NOT outside)
    return()
  endif()
  list(JOIN outside "\n  " outside)
  message(
    FATAL_ERROR
    "CudaRdc: the wheel's cudardc program would not start on a system that lacks:\n  ${outside}\n"
    "Install the static libraries (Debian: llvm-dev libzstd-dev liblz4-dev libncurses-dev), "
    "or give pip one of these:\n"
    "  -C cmake.define.CUDARDC_BUILD_PROGRAM=OFF     to leave the program out\n"
    "  -C cmake.define.CUDARDC_PORTABLE_WHEEL=OFF    for a wheel that stays on this system\n"
  )
endfunction()
