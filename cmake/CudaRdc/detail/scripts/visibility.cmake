# Decides which images can see the registration symbols of an ELF device link. A version script
# would clash with the user's, and --exclude-libs would hide the host API too.

# Writes a header for nvcc's link stub, which declares each symbol before the stub defines it.
function(_cudardc_write_visibility_header path modules)
  string(
    CONCAT text
    "#pragma GCC system_header\n#include <fatbinary_section.h>\n"
    "#define DECLARE_MODULE(id, choice) \\\n"
    "  extern \"C\" __attribute__((visibility(choice))) const "
    "__fatBinC_Wrapper_t __fatbinwrap##id; \\\n"
    "  extern \"C\" __attribute__((visibility(choice))) void __cudaRegisterLinkedBinary##id( \\\n"
    "      void (*)(void**), void*, void*, void (*)(void*));\n"
  )
  # Each image has its own cudadevrt, which must register with that image's link alone.
  _cudardc_hash_input(hash "${link_cudadevrt}")
  _cudardc_describe_modules(ids covered "${link_cudadevrt}")
  list(TRANSFORM ids REPLACE "\\|.*" "")
  string(APPEND text "DECLARE_MODULE(${ids}, \"hidden\")\n")

  _cudardc_collect(ids module id "${modules}")
  set(variables "")
  if(link_interposes)
    list(TRANSFORM ids REPLACE ".+" "DECLARE_MODULE(\\0, \"default\")\n")
  else()
    list(TRANSFORM ids REPLACE ".+" "DECLARE_MODULE(\\0, \"hidden\")\n")
  endif()
  if(link_isolates AND NOT link_interposes)
    _cudardc_device_variables(variables "${modules}")
    list(TRANSFORM variables REPLACE ".+" "__asm__(\".hidden \\0\")@\n")
  endif()
  string(CONCAT declarations "" ${ids} ${variables})
  string(REPLACE "@" ";" declarations "${declarations}")
  file(WRITE "${path}" "${text}${declarations}")
endfunction()

# The host's handles of device variables. Before CUDA 13 they are exported, and another image's
# could stand in for one. Each object lists those that its host code uses in two sections, a name in
# a namespace as a prefix and a star.
function(_cudardc_device_variables out modules)
  set(files "")
  set(prefixes "")
  foreach(module IN LISTS modules)
    _cudardc_get("module/${module}" path sections)
    _cudardc_strings_named(names "${path}" "${sections}" ".nvHR[DC]E")
    _cudardc_predates_host_lists(is_unlisted "${module}")
    if(is_unlisted)
      _cudardc_registered_symbols(names "${path}")
      if(path IN_LIST files)
        set(names "")
      endif()
    endif()
    foreach(name IN LISTS names)
      list(APPEND files "${path}")
      if(name MATCHES "^(.*)\\*$")
        list(APPEND prefixes "${CMAKE_MATCH_1}")
      else()
        set(_cudardc_used/${name} "")
      endif()
    endforeach()
  endforeach()
  list(REMOVE_DUPLICATES files)
  list(REMOVE_DUPLICATES prefixes)

  set(symbols "")
  foreach(file IN LISTS files)
    _cudardc_run(table "${link_nm}" -P -g --defined-only "${file}")
    string(REGEX MATCHALL "\n[A-Za-z0-9_]+ [BDGRSVu] " defined "\n${table}")
    list(TRANSFORM defined REPLACE "^\n([^ ]+) .*" "\\1")
    list(APPEND symbols ${defined})
  endforeach()
  set(found "")
  foreach(symbol IN LISTS symbols)
    if(DEFINED _cudardc_used/${symbol})
      list(APPEND found ${symbol})
    endif()
  endforeach()
  foreach(prefix IN LISTS prefixes)
    set(matching "${symbols}")
    list(FILTER matching INCLUDE REGEX "^${prefix}")
    list(APPEND found ${matching})
  endforeach()
  list(REMOVE_DUPLICATES found)
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# In an object with no such sections, only the function that registers the variables names them.
function(_cudardc_registered_symbols out path)
  _cudardc_recall(names is_known "registered/${path}")
  if(NOT is_known)
    _cudardc_run(code "${link_objdump}" --disassemble --reloc --no-show-raw-insn "${path}")
    string(REGEX REPLACE "[][;]" "" code "${code}")
    string(REPLACE "\n\n" ";" functions "${code}")
    list(FILTER functions INCLUDE REGEX "^[0-9a-f]+ <[^>]*__nv_cudaEntityRegisterCallback")
    string(REGEX MATCHALL "R_[A-Z0-9_]+\t[A-Za-z_][A-Za-z0-9_]*" names "${functions}")
    list(TRANSFORM names REPLACE "^.*\t" "")
    _cudardc_remember("registered/${path}" "${names}")
  endif()
  set(${out} "${names}" PARENT_SCOPE)
endfunction()
