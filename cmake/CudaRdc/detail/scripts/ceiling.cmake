# The architectures of foreign code are a ceiling for a link that asks for none itself. They are
# read here, since such a file may not exist at configure time.

# Fits the caller's link_linked and link_command to the foreign ones among `modules`. Where nothing
# that is wanted would remain, both stay, and the verifying names the gap.
function(_cudardc_fit_to_foreign_code modules)
  _cudardc_limiting_modules(limiting foreign "${modules}")
  if(NOT link_follows_inputs OR (foreign STREQUAL "" AND NOT link_linked STREQUAL ""))
    return()
  endif()
  _cudardc_served_by_all(fitted "${link_linked}" "${foreign}")
  if(fitted STREQUAL link_linked AND NOT fitted STREQUAL "")
    return()
  endif()
  if(link_linked STREQUAL "" OR NOT limiting STREQUAL foreign)
    # The units may reach the foreign code's GPUs through PTX.
    _cudardc_collect(offered input architectures "${foreign}")
    list(TRANSFORM offered REPLACE "^[a-z]+_" sm_)
    list(JOIN link_supported "|" supported)
    list(FILTER offered INCLUDE REGEX "^sm_(${supported})$")
    list(REMOVE_DUPLICATES offered)
    _cudardc_served_by_all(offered "${offered}" "${limiting}")
    list(APPEND fitted ${offered})
  endif()
  _cudardc_loadable_architectures(fitted "${fitted}")
  if(fitted STREQUAL "" AND link_linked STREQUAL "")
    # Any will do for a link with no modules, and for others the gap is then named.
    list(GET link_supported 0 lowest)
    set(fitted sm_${lowest})
  elseif(fitted STREQUAL "")
    return()
  endif()

  set(dropped "${link_linked}")
  list(REMOVE_ITEM dropped ${fitted})
  foreach(wanted IN LISTS dropped)
    _cudardc_warn_of_ceiling(${wanted} "${foreign}")
  endforeach()
  list(FILTER link_command EXCLUDE REGEX "^--generate-code=")
  _cudardc_generate_code_options(options "${fitted}")
  set(link_command ${link_command} ${options} PARENT_SCOPE)
  set(link_linked "${fitted}" PARENT_SCOPE)
endfunction()

# Turns LTO on in the caller's link_command if a foreign one of `modules` has no other form.
function(_cudardc_fit_to_foreign_lto_ir modules)
  _cudardc_names_with(foreign input role foreign "${modules}")
  _cudardc_lto_only_module(module "${foreign}")
  if(NOT module STREQUAL "" AND link_why_no_lto STREQUAL "" AND NOT "-dlto" IN_LIST link_command)
    set(link_command ${link_command} -dlto PARENT_SCOPE)
  endif()
endfunction()

# The `modules` that must serve every architecture of the link, and the foreign ones among those.
function(_cudardc_limiting_modules out out_foreign modules)
  set(limiting "")
  set(foreign "")
  foreach(module IN LISTS modules)
    _cudardc_get("input/${module}" role owner source)
    _cudardc_get("module/${module}" path)
    _cudardc_has_declared_gap(is_declared "${owner}" "${source}")
    # NVIDIA's libraries have a module for each architecture, and choose among them at run time.
    _cudardc_is_nvidias(is_nvidias "${path}")
    if(role STREQUAL "foreign" AND NOT is_nvidias AND NOT is_declared)
      list(APPEND limiting "${module}")
      list(APPEND foreign "${module}")
    elseif(role STREQUAL "unit" AND NOT is_declared)
      list(APPEND limiting "${module}")
    endif()
  endforeach()
  set(${out} "${limiting}" PARENT_SCOPE)
  set(${out_foreign} "${foreign}" PARENT_SCOPE)
endfunction()

# Those of `candidates` that each of `modules` serves.
function(_cudardc_served_by_all out candidates modules)
  foreach(module IN LISTS modules)
    _cudardc_get("input/${module}" architectures)
    _cudardc_unserved(lacking "${architectures}" "${candidates}" "${link_version}")
    list(REMOVE_ITEM candidates ${lacking})
  endforeach()
  set(${out} "${candidates}" PARENT_SCOPE)
endfunction()

# Names the first of `modules` that costs the link an architecture.
function(_cudardc_warn_of_ceiling wanted modules)
  foreach(module IN LISTS modules)
    _cudardc_served_by_all(served ${wanted} "${module}")
    if(served STREQUAL "")
      _cudardc_get("input/${module}" owner architectures)
      _cudardc_get("module/${module}" path)
      _cudardc_describe_architectures(described "${architectures}")
      _cudardc_warning(
        ""
        "\"${link_target}\" will not run on ${wanted}: \"${owner}\" has code only for "
        "${described}.\n  ${path}\n"
        "Rebuild \"${owner}\" for ${wanted}, or drop that from the project's architectures."
      )
      return()
    endif()
  endforeach()
endfunction()
