# Compares a device link's real inputs and output with its plan. nvlink passes over a module that
# lacks an architecture, often without a word.

# Refuses a link that may fail on some GPU. Plain CMake builds it, and it may be right on the GPUs
# that matter, so an image that nobody has marked gets a warning.
function(_cudardc_refuse_risk)
  list(JOIN ARGN "" text)
  if(link_is_lenient)
    _cudardc_warning("" "${text}")
  else()
    _cudardc_error("" "${text}")
  endif()
endfunction()

# Each module must serve each architecture, unless the plan declares its gap.
function(_cudardc_verify_coverage modules)
  if(NOT "-dlto" IN_LIST link_command)
    _cudardc_verify_machine_code("${modules}")
  endif()
  _cudardc_limiting_modules(modules foreign "${modules}")
  foreach(module IN LISTS modules)
    _cudardc_get("input/${module}" role owner source architectures)
    _cudardc_get("module/${module}" path)
    _cudardc_unserved(lacking "${architectures}" "${link_linked}" "${link_version}")
    _cudardc_is_new(is_new "gap/${owner}/${lacking}")
    if(lacking STREQUAL "" OR NOT is_new)
      continue()
    endif()
    string(COMPARE EQUAL "${lacking}" "${link_linked}" serves_none)
    _cudardc_describe_architectures(lacking "${lacking}")
    _cudardc_describe_architectures(described "${architectures}")
    set(fix "Rebuild \"${owner}\" for ${lacking}, or drop that from \"${link_target}\".")
    if(role STREQUAL "unit")
      set(
        fix
        "Compile ${source} for ${lacking} too: look for -arch or -gencode in a launcher, the\n"
      )
      string(APPEND fix "environment or its own options. If the gap is meant, declare it with\n")
      string(APPEND fix "cudardc_set_source_architectures.")
    endif()
    string(
      CONCAT text
      "\"${link_target}\" is linked for ${lacking}, but ${source} of \"${owner}\" has code "
      "only for ${described}.\n  ${path}\n${fix}"
    )
    if(serves_none AND link_follows_inputs)
      _cudardc_error("" "${text}")
    else()
      _cudardc_refuse_risk("${text}")
    endif()
  endforeach()
endfunction()

# A link without LTO can take nothing from a module that holds only LTO IR.
function(_cudardc_verify_machine_code modules)
  _cudardc_lto_only_module(module "${modules}")
  if(NOT module STREQUAL "")
    _cudardc_get("input/${module}" owner source)
    set(cause "The link was not planned to hold any. Run CMake again.")
    if(NOT link_why_no_lto STREQUAL "")
      string(REGEX REPLACE "([^.])$" "\\1." cause "LTO is off, because ${link_why_no_lto}")
    endif()
    _cudardc_error(
      ""
      "\"${link_target}\" is linked without LTO, but ${source} of \"${owner}\" holds only LTO IR.\n"
      "${cause}\nOtherwise use a build of \"${owner}\" with machine code: one without "
      "CUDARDC_LTO_ONLY."
    )
  endif()
endfunction()

# One of `modules` that holds neither machine code nor PTX, or nothing.
function(_cudardc_lto_only_module out modules)
  set(${out} "" PARENT_SCOPE)
  foreach(module IN LISTS modules)
    _cudardc_get("input/${module}" architectures)
    if(architectures MATCHES "lto_" AND NOT architectures MATCHES "sm_|compute_")
      set(${out} "${module}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# The link must not drop machine code that every unit has, though the planner did not foresee it.
function(_cudardc_verify_foresight modules)
  if(link_foreseen STREQUAL "")
    return()
  endif()
  set(example "")
  set(unforeseen "")
  foreach(module IN LISTS modules)
    _cudardc_get("input/${module}" role owner architectures)
    string(REGEX MATCHALL "sm_[0-9]+" held "${architectures}")
    if(role STREQUAL "unit" AND example STREQUAL "")
      set(example "${owner}")
      set(unforeseen "${held}")
    elseif(role STREQUAL "unit")
      list(JOIN held "|" held)
      list(FILTER unforeseen INCLUDE REGEX "^(${held})$")
    endif()
  endforeach()
  list(REMOVE_ITEM unforeseen ${link_foreseen})
  if(NOT unforeseen STREQUAL "")
    _cudardc_describe_architectures(unforeseen "${unforeseen}")
    _cudardc_refuse_risk(
      "\"${link_target}\" would lose the code that \"${example}\" has for ${unforeseen}.\n"
      "The option that asks for that code cannot be read at configure time: look in\n"
      "add_definitions, generator expressions, launchers and the environment.\n"
      "Name the architecture in CMAKE_CUDA_ARCHITECTURES or ARCHITECTURES instead."
    )
  endif()
endfunction()

# Whether a source was given architectures of its own. Its id keeps only the letters and digits of
# its name.
function(_cudardc_has_declared_gap out owner source)
  set(${out} FALSE PARENT_SCOPE)
  string(REGEX REPLACE "[^A-Za-z0-9]" "" wanted "${owner}|${source}")
  foreach(gap IN LISTS link_gaps)
    string(REGEX REPLACE "[^A-Za-z0-9]" "" gap "${gap}")
    if(gap STREQUAL wanted)
      set(${out} TRUE PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# The output must have the planned architectures, and register each module. Gives the fingerprint of
# its code, and the modules that it registers.
function(_cudardc_verify_output out_fatbin out_modules output modules)
  set(parts "")
  set(registered "")
  if(EXISTS "${output}" AND link_output MATCHES "fatbin$")
    file(SIZE "${output}" size)
    set(parts 0+${size})
    _cudardc_collect(registered module id "${modules}")
  elseif(EXISTS "${output}")
    _cudardc_read_sections(sections "${output}" 0)
    _cudardc_parts_named(parts "${sections}" .nv_fatbin)
    _cudardc_module_ids(ids registered "${output}" "${sections}" __nv_module_id)
  endif()
  _cudardc_find_fatbins(fatbin "${output}" "${parts}")
  set(architectures "")
  if(fatbin MATCHES "^[^;]+$")
    _cudardc_fatbin_architectures(architectures "${output}" ${fatbin})
    _cudardc_fatbin_fingerprint(fingerprint "${output}" ${fatbin})
    set(${out_fatbin} ${fingerprint} PARENT_SCOPE)
  endif()
  list(FILTER architectures INCLUDE REGEX "^sm_")
  list(SORT architectures COMPARE NATURAL)
  if(NOT architectures STREQUAL link_linked)
    list(JOIN link_linked ", " planned)
    list(JOIN architectures ", " found)
    _cudardc_error(
      ""
      "\"${link_target}\" was planned for ${planned}, but its device link has "
      "code for \"${found}\".\n"
      "Something changes nvcc's command: NVCC_PREPEND_FLAGS, NVCC_APPEND_FLAGS "
      "or a wrapper. Remove\n"
      "that, or run CMake again in the environment of the build."
    )
    return()
  endif()

  foreach(id IN LISTS registered)
    set(_cudardc_registered/${id} "")
  endforeach()
  set(linked "")
  foreach(module IN LISTS modules)
    _cudardc_get("module/${module}" id)
    _cudardc_get("input/${module}" role owner source)
    _cudardc_has_declared_gap(is_declared "${owner}" "${source}")
    if(DEFINED _cudardc_registered/${id})
      list(APPEND linked "${module}")
    elseif(role STREQUAL "unit" AND NOT is_declared)
      _cudardc_refuse_risk(
        "the device link of \"${link_target}\" has left out ${source} of \"${owner}\".\n"
        "Remove any option or wrapper that changes nvlink's inputs. An imported fatbin must be\n"
        "relocatable: one from nvcc -rdc=true -fatbin."
      )
    endif()
  endforeach()
  set(${out_modules} "${linked}" PARENT_SCOPE)
endfunction()
