# Links the program's libraries statically wherever that works, so that it runs on other systems.
# cmake-lint: disable=C0103
include(CheckCSourceCompiles)
include(CheckLinkerFlag)

# Gives the static library that lies beside a shared one, if it links; otherwise `library` itself.
# `library` is a path, an imported target or a bare name.
function(_cudardc_prefer_archive out library)
  set(${out} "${library}" PARENT_SCOPE)
  set(file "${library}")
  if(TARGET "${library}")
    get_target_property(type "${library}" TYPE)
    if(NOT type MATCHES "^(SHARED|UNKNOWN)_LIBRARY$")
      return()
    endif()
    get_target_property(file "${library}" LOCATION)
  endif()
  string(REGEX REPLACE "\\.so[.0-9]*$" ".a" archive "${file}")
  if(archive STREQUAL file OR NOT IS_ABSOLUTE "${archive}" OR NOT EXISTS "${archive}")
    return()
  endif()
  # Some archives are not position-independent, and some need further libraries.
  set(CMAKE_REQUIRED_QUIET TRUE)
  set(CMAKE_REQUIRED_LIBRARIES -Wl,--whole-archive "${archive}" -Wl,--no-whole-archive -pthread)
  string(MAKE_C_IDENTIFIER "_CUDARDC_LINKS_${archive}" links)
  check_c_source_compiles("int main(void) { return 0; }" ${links})
  if(${links})
    set(${out} "${archive}" PARENT_SCOPE)
  endif()
endfunction()

# The same for each of the remaining arguments.
function(_cudardc_prefer_archives out)
  set(libraries "")
  foreach(library IN LISTS ARGN)
    _cudardc_prefer_archive(library "${library}")
    list(APPEND libraries "${library}")
  endforeach()
  set(${out} "${libraries}" PARENT_SCOPE)
endfunction()

# Even a static LLVM names the shared tinfo, zlib and zstd.
function(_cudardc_give_llvm_archives)
  get_property(libraries TARGET LLVMSupport PROPERTY INTERFACE_LINK_LIBRARIES)
  _cudardc_prefer_archives(libraries ${libraries})
  set_property(TARGET LLVMSupport PROPERTY INTERFACE_LINK_LIBRARIES ${libraries})
endfunction()

# Gives the link options that drop unused libraries, such as LLVM's Z3, and the shared C++ runtime.
function(_cudardc_self_contained_options out)
  set(options LINKER:--as-needed)
  set(static_runtime -static-libstdc++ -static-libgcc)
  # The sanitizers replace parts of the shared runtime.
  if(NOT CUDARDC_SANITIZE)
    set(CMAKE_REQUIRED_QUIET TRUE)
    check_linker_flag(CXX "${static_runtime}" _CUDARDC_LINKS_STATIC_RUNTIME)
    if(_CUDARDC_LINKS_STATIC_RUNTIME)
      list(APPEND options ${static_runtime})
    endif()
  endif()
  set(${out} ${options} PARENT_SCOPE)
endfunction()
