# An image with INDEPENDENT libraries must behave as it would after one device link.

# The image with `sections` must hold each of the job's independent links. Gives their modules.
function(_cudardc_verify_independent_links out sections)
  set(all_modules "")
  set(has_variables FALSE)
  foreach(entry IN LISTS job_independent_links)
    string(REGEX MATCH "^([^|]*)\\|(.*)" matched "${entry}")
    set(library "${CMAKE_MATCH_1}")
    set(path "${CMAKE_MATCH_2}")
    _cudardc_read_members(members "${path}")
    list(GET members -1 member)
    string(REGEX MATCH "^[0-9]+" start ${member})
    _cudardc_read_sections(own_sections "${path}" ${start})
    _cudardc_strings_named(linked_modules "${path}" "${own_sections}" .cudardc_made_from)
    list(APPEND all_modules ${linked_modules})

    _cudardc_parts_named(parts "${own_sections}" .nv_fatbin)
    _cudardc_find_fatbins(fatbins "${path}" "${parts}")
    list(GET fatbins 0 fatbin)
    _cudardc_fatbin_fingerprint(linked_fatbin "${path}" ${fatbin})
    _cudardc_verify_linked_code("${sections}" "${path}")

    _cudardc_strings_named(variables "${path}" "${own_sections}" .cudardc_variables)
    foreach(variable IN LISTS variables)
      set(has_variables TRUE)
      _cudardc_check_one_copy(${variable} ${library})
      set(_cudardc_owner/${variable} ${library})
    endforeach()
  endforeach()
  set(${out} "${all_modules}" PARENT_SCOPE)

  if(NOT job_independent_links STREQUAL "")
    _cudardc_verify_no_replacement()
  endif()
  if(has_variables AND NOT job_link_name STREQUAL "")
    _cudardc_inline_device_variables(variables)
    foreach(variable IN LISTS variables)
      _cudardc_check_one_copy(${variable} ${job_target})
    endforeach()
  endif()
endfunction()

# Two device links would each have their own copy of an inline variable, and nothing would fail.
function(_cudardc_check_one_copy variable user)
  if(DEFINED _cudardc_owner/${variable})
    set(library "${_cudardc_owner/${variable}}")
    _cudardc_error(
      ""
      "\"${job_target}\" would have two copies of the device variable ${variable}: one in the\n"
      "device link of \"${library}\", which is INDEPENDENT, and one in that of \"${user}\".\n"
      "Remove INDEPENDENT from \"${library}\", or make the variable const or static."
    )
  endif()
endfunction()

# The inline and template device variables in the link's inputs, constant ones apart.
function(_cudardc_inline_device_variables out)
  _cudardc_rdc_inputs(inputs "${link_inputs}" "${link_library_folders}")
  _cudardc_input_files(files "${inputs}")
  set(found "")
  foreach(file IN LISTS files)
    _cudardc_run(table "${link_objdump}" --syms "${file}")
    # Weak or unique, and writable. A function's own static variables have no handle on the host.
    string(REGEX MATCHALL " (u |.w)    O \\.(bss|data)[^\n]*" candidates "${table}")
    list(TRANSFORM candidates REPLACE "^.*[ \t]" "")
    list(FILTER candidates EXCLUDE REGEX "^_Z[ZGT]|^DW\\.|[Nn]vtx|_GLOBAL__N_")
    if(NOT candidates STREQUAL "")
      _cudardc_registered_symbols(registered "${file}")
      set(others "${candidates}")
      list(REMOVE_ITEM others "" ${registered})
      list(REMOVE_ITEM candidates "" ${others})
      list(APPEND found ${candidates})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES found)
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# One device link would put a strong definition in the place of a weak one, or of a template's. Two
# would each keep their own. nvcc gives device functions a host symbol of the same name.
function(_cudardc_verify_no_replacement)
  set(inputs "")
  if(NOT job_link_name STREQUAL "")
    _cudardc_rdc_inputs(inputs "${link_inputs}" "${link_library_folders}")
    list(TRANSFORM inputs REPLACE "^[a-z]+\\|[^|]*\\|(.*)" "unit|${job_target}|\\1")
  endif()
  _cudardc_rdc_inputs(apart "${job_independent_inputs}" "${job_library_folders}")
  set(owners "")
  foreach(input IN LISTS apart inputs)
    _cudardc_split_input(role owner path "${input}")
    _cudardc_run(table "${job_nm}" -P -g -p --defined-only "${path}")
    _cudardc_tables_of_members(members "${table}")
    list(FILTER members INCLUDE REGEX "\n__fatbinwrap")
    _cudardc_symbols_by_strength(strong weak "${members}")
    list(APPEND strong_of_${owner} ${strong})
    list(APPEND weak_of_${owner} ${weak})
    list(APPEND owners ${owner})
  endforeach()
  list(REMOVE_DUPLICATES owners)

  foreach(replacer IN LISTS owners)
    foreach(symbol IN LISTS strong_of_${replacer})
      set(_cudardc_replacer/${symbol} ${replacer})
    endforeach()
  endforeach()
  foreach(owner IN LISTS owners)
    foreach(symbol IN LISTS weak_of_${owner})
      if(DEFINED _cudardc_replacer/${symbol} AND NOT _cudardc_replacer/${symbol} STREQUAL owner)
        _cudardc_error(
          ""
          "the CUDA code of \"${_cudardc_replacer/${symbol}}\" replaces ${symbol}, a template or "
          "weak symbol of \"${owner}\".\nINDEPENDENT gives each a device link of its own, and so "
          "its own version.\nRemove INDEPENDENT or, for a host function, replace it in a C++ file."
        )
        return()
      endif()
    endforeach()
  endforeach()
endfunction()
