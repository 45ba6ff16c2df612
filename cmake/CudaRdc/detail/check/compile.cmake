# Checks on the keywords that change how a marked target is compiled.

# Runs them for one group of targets that are compiled alike.
function(_cudardc_check_compile_keywords config settings)
  _cudardc_get(settings/${config}/${settings} example compile_as)
  if(example STREQUAL "")
    return()
  endif()
  _cudardc_get(compile/${config}/${settings} bypasses_sccache)
  if(bypasses_sccache)
    _cudardc_note(
      ${example}
      "the CUDA sources of LTO targets are compiled without sccache, which fails on LTO IR. "
      "ccache can keep them."
    )
  endif()
  _cudardc_property(excepted ${example} _CUDARDC_EXCEPT)
  _cudardc_property(is_ignored ${example} CUDARDC_IGNORE)
  if(is_ignored AND NOT "${compile_as}${excepted}" STREQUAL "")
    _cudardc_error(
      ${example}
      "\"${example}\" has CUDARDC_IGNORE, but CMake cannot link a target with COMPILE_AS or "
      "EXCEPT.\nRemove the property, or move the CUDA sources into a library."
    )
  elseif(NOT compile_as STREQUAL "")
    _cudardc_check_compile_as(${config} ${settings})
  endif()
endfunction()

# Each file after EXCEPT must be a CUDA source of its target.
function(_cudardc_check_excepted config target)
  _cudardc_property(excepted ${target} _CUDARDC_EXCEPT)
  foreach(source IN LISTS excepted)
    _cudardc_check_cuda_source(${config} ${target} "${source}" EXCEPT)
  endforeach()
endfunction()

# One front end must be able to serve all the architectures.
function(_cudardc_check_compile_as config settings)
  _cudardc_get(settings/${config}/${settings} example compile_as unreachable wants_lto flags)
  _cudardc_get(settings/${config}/${settings} with_lto_ir)
  _cudardc_get(compile/${config}/${settings} without_launch)
  _cudardc_get(cuda supported)
  _cudardc_has_flag(is_named_by_flags "${flags}" architectures)
  list(REMOVE_ITEM without_launch ${compile_as})
  set(opening "\"${example}\" has COMPILE_AS ${compile_as}")
  if(NOT compile_as IN_LIST supported)
    _cudardc_check_architecture_words(${example} COMPILE_AS ${compile_as})
  elseif(wants_lto OR with_lto_ir)
    _cudardc_error(
      ${example}
      "${opening} and LTO. Together they make Thrust and CUB launch their kernels\n"
      "with the parameters of another architecture.\n"
      "Remove COMPILE_AS, or else LTO and INTERPROCEDURAL_OPTIMIZATION."
    )
  elseif(is_named_by_flags)
    _cudardc_error(
      ${example}
      "${opening}, which cannot apply to the -arch or -gencode among its flags.\n"
      "Remove those flags, and name the architectures in ARCHITECTURES."
    )
  elseif(NOT unreachable STREQUAL "")
    _cudardc_describe_architectures(described "${unreachable}")
    _cudardc_error(
      ${example}
      "${opening}, from which no code for ${described} can be made.\n"
      "Name its lowest architecture, with no a or f. For a file that needs 90a or its like, use\n"
      "cudardc_set_source_architectures."
    )
  elseif(NOT without_launch STREQUAL "")
    _cudardc_describe_architectures(described "${without_launch}")
    _cudardc_error(
      ${example}
      "${opening}, so CUDARDC_DEVICE_LAUNCH cannot be 0 for ${described} alone.\n"
      "Remove COMPILE_AS, or leave that out of its ARCHITECTURES."
    )
  endif()
endfunction()
