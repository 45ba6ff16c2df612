# For a GPU that a link has no machine code for, the driver links the modules again. That works only
# if each has PTX or machine code for it.

# Names the code that keeps a link from the newer GPUs that its PTX was meant to reach.
function(_cudardc_verify_ptx_route modules)
  if(NOT link_wants_ptx OR link_linked STREQUAL "")
    return()
  endif()
  _cudardc_limiting_modules(modules foreign "${modules}")
  _cudardc_collect(offered input architectures "${modules}")
  list(FILTER offered INCLUDE REGEX "^compute_")
  list(REMOVE_DUPLICATES offered)
  _cudardc_gpus_through_ptx(gpus "${offered}")
  foreach(module IN LISTS modules)
    _cudardc_get("input/${module}" architectures)
    _cudardc_is_new(is_new "ptx_route/${architectures}")
    if(is_new)
      _cudardc_report_lost_gpus("${module}" "${gpus}")
    endif()
  endforeach()
endfunction()

# The GPUs that `ptx` serves, among those that are newer than some linked code and can load none.
function(_cudardc_gpus_through_ptx out ptx)
  string(REGEX MATCH "[0-9]+" lowest "${link_linked}")
  _cudardc_tegra_pattern(tegra)
  set(gpus "")
  foreach(number IN LISTS link_supported)
    if(number MATCHES "^[0-9]+$" AND number GREATER lowest AND NOT number MATCHES "${tegra}")
      _cudardc_serving(machine_code "${link_linked}" sm_${number} "")
      _cudardc_serving(entry "${ptx}" sm_${number} "")
      if(machine_code STREQUAL "" AND NOT entry STREQUAL "")
        list(APPEND gpus sm_${number})
      endif()
    endif()
  endforeach()
  set(${out} "${gpus}" PARENT_SCOPE)
endfunction()

# Machine code says which GPUs a module is for, so it gets a note. LTO IR alone looks as if it
# served every newer GPU, so it gets a warning.
function(_cudardc_report_lost_gpus module gpus)
  _cudardc_get("input/${module}" owner source architectures)
  set(loadable "${architectures}")
  list(FILTER loadable EXCLUDE REGEX "^lto_")
  _cudardc_unserved(lost "${loadable}" "${gpus}" "")
  if(lost STREQUAL "")
    return()
  endif()
  _cudardc_served_by_all(linkable "${lost}" "${module}")
  _cudardc_describe_architectures(lost "${lost}")
  string(
    CONCAT text
    "the PTX of \"${link_target}\" will not run on ${lost}:\n"
    "${source} of \"${owner}\" has no PTX or machine code for them."
  )
  if(NOT linkable STREQUAL "")
    string(
      APPEND text
      " The driver cannot link its LTO IR.\n"
      "Name each GPU that must run \"${link_target}\" in ARCHITECTURES, with no PTX, "
      "as in 80-real 90-real."
    )
  endif()
  if(linkable STREQUAL "" OR architectures MATCHES "sm_")
    _cudardc_note("" "${text}")
  else()
    _cudardc_warning("" "${text}")
  endif()
endfunction()
