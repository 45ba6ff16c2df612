# An image and all its objects must use one of MSVC's C runtimes.

# Sets `refusal` to what link.exe would report as LNK2038. It concerns one configuration: a package
# that has only Release still serves the Release build.
function(_cudardc_plan_c_runtime key)
  _cudardc_get(closure/${key} config target units)
  _cudardc_msvc_runtime(wanted ${config} ${target})
  foreach(unit IN LISTS units)
    _cudardc_get(unit/${config}/${unit} is_prebuilt)
    _cudardc_msvc_runtime(found ${config} ${unit})
    if(is_prebuilt OR NOT wanted OR NOT found OR found STREQUAL wanted)
      continue()
    endif()
    _cudardc_path(path ${key} ${unit})
    _cudardc_property(is_imported ${unit} IMPORTED)
    set(fix "Give both the same MSVC_RUNTIME_LIBRARY; CMAKE_MSVC_RUNTIME_LIBRARY sets it for all.")
    if(is_imported AND "${wanted}|${found}" MATCHES "^M.d\\|M.$")
      set(fix "Install the Debug build of \"${unit}\" too, or build \"${target}\" in Release.")
    elseif(is_imported AND "${wanted}|${found}" MATCHES "^M.\\|M.d$")
      set(fix "Install the Release build of \"${unit}\" too, or build \"${target}\" in Debug.")
    endif()
    string(
      CONCAT refusal
      "in ${config}, \"${target}\" uses the C runtime /${wanted}, but \"${unit}\" uses /${found}.\n"
      "  ${path}\n${fix}"
    )
    _cudardc_store(plan/${key} refusal)
    return()
  endforeach()
endfunction()
