# Runs a device link, unless the last one read the same device code.
#
# Beside its output stands linked.cmake, which is written last and says what went into it:
#
#   linked_state        the hash of its inputs
#   linked_key          the hash of what nvcc read of them: see link_key.cmake
#   linked_stamps       the virtual architectures of its cubins, where Thrust depends on them
#   linked_hash         the hash of the output
#   linked_fatbin       the fingerprint of the linked code
#   linked_modules      <id>|<fingerprint>|<owner> for each module

# Brings the link up to date. `more_inputs` are those that only the host link's command shows.
function(_cudardc_update_link more_inputs)
  if(NOT link_refusal STREQUAL "")
    _cudardc_error("" "${link_refusal}")
    return()
  endif()
  _cudardc_rdc_inputs(inputs "${link_inputs};${more_inputs}" "${link_library_folders}")
  _cudardc_return_on_error()
  _cudardc_state_of(state "${inputs}")
  _cudardc_link_is_current(is_current ${state})
  if(link_only_reached)
    # Any host code may have changed what is reached.
    set(is_current FALSE)
  elseif(NOT is_current AND NOT link_is_private)
    # The hosts that share it may all find it out of date at once.
    file(LOCK "${link_folder}" DIRECTORY GUARD FUNCTION RESULT_VARIABLE lock_result)
    _cudardc_link_is_current(is_current ${state})
  endif()
  if(NOT is_current)
    _cudardc_link("${inputs}" ${state})
  endif()
endfunction()

# Whether the output is there, whole, and made from inputs in that `state`.
function(_cudardc_link_is_current out state)
  _cudardc_read_last_link()
  string(COMPARE EQUAL "${state}" "${last_state}" is_current)
  set(${out} ${is_current} PARENT_SCOPE)
endfunction()

# Sets the caller's last_state, last_key and last_stamps, all empty unless the output is whole.
function(_cudardc_read_last_link)
  set(hash missing)
  if(EXISTS "${link_folder}/linked.cmake" AND EXISTS "${link_folder}/${link_output}")
    include("${link_folder}/linked.cmake")
    file(MD5 "${link_folder}/${link_output}" hash)
  endif()
  foreach(name IN ITEMS state key stamps)
    set(last_${name} "" PARENT_SCOPE)
    if(hash STREQUAL "${linked_hash}")
      set(last_${name} "${linked_${name}}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# Checks the inputs, gets an output and checks that. A link that fails leaves no output.
function(_cudardc_link inputs state)
  _cudardc_read_last_link()
  file(REMOVE "${link_folder}/linked.cmake")
  file(REMOVE_RECURSE "${link_folder}/work")
  file(MAKE_DIRECTORY "${link_folder}/work")
  if(EXISTS "${link_folder}/${link_output}")
    file(RENAME "${link_folder}/${link_output}" "${link_folder}/work/last")
  endif()
  if(link_is_announced)
    message(STATUS "Linking CUDA device code for ${link_target}")
  endif()
  _cudardc_choose_modules(files offered "${inputs}")
  if(link_is_lenient AND inputs STREQUAL "")
    _cudardc_write_empty_link(${state})
    return()
  endif()
  _cudardc_fit_to_foreign_code("${offered}")
  _cudardc_fit_to_foreign_lto_ir("${offered}")
  _cudardc_return_on_error()

  set(modules "${offered}")
  set(planned_command "${link_command}")
  set(is_done FALSE)
  while(NOT is_done)
    if(link_only_reached)
      _cudardc_narrow_to_reached("${offered}" "${planned_command}")
    endif()
    _cudardc_verify_coverage("${modules}")
    _cudardc_verify_foresight("${modules}")
    _cudardc_return_on_error()
    _cudardc_modules_with_thrust(with_thrust "${modules}")
    _cudardc_get_output(is_done "${files}" "${modules}" "${offered}" "${inputs}")
    _cudardc_return_on_error()
  endwhile()

  set(output "${link_folder}/work/${link_output}")
  _cudardc_verify_output(fatbin modules "${output}" "${modules}")
  _cudardc_verify_thrust("${with_thrust}" "${modules}" "${stamps}")
  _cudardc_return_on_error()
  _cudardc_verify_ptx_route("${modules}")
  if(NOT new_entry STREQUAL "")
    _cudardc_add_to_cache(${new_entry} "${output}" "${stamps}")
  endif()
  _cudardc_keep_output("${output}")
  _cudardc_record_link(${state} ${fatbin} "${modules}" ${key} "${stamps}")
  _cudardc_remove_old_notes()
  file(REMOVE_RECURSE "${link_folder}/work")
endfunction()

# Puts the link of `modules` into the work folder: the last one, the cache's or a new one. Sets the
# caller's `key` and `stamps`, and `new_entry` to the name under which the cache wants it. Says
# whether that is done, or has shown that more of the `offered` modules are reached.
function(
  _cudardc_get_output
  out
  files
  modules
  offered
  inputs
)
  set(${out} TRUE PARENT_SCOPE)
  set(new_entry "" PARENT_SCOPE)
  set(output "${link_folder}/work/${link_output}")
  set(options "")
  if(NOT link_nm STREQUAL "")
    _cudardc_write_visibility_header("${link_folder}/work/visibility.h" "${modules}")
    list(APPEND options -Xcompiler=-include,work/visibility.h)
  endif()
  _cudardc_code_key(code_key "${files}" "${modules}" "${offered}")
  string(SHA1 key "${code_key};${link_command}")
  set(key ${key} PARENT_SCOPE)
  if(key STREQUAL last_key)
    file(RENAME "${link_folder}/work/last" "${output}")
    set(stamps "${last_stamps}" PARENT_SCOPE)
    return()
  endif()

  _cudardc_cache_entry(entry ${code_key})
  _cudardc_take_from_cache(is_taken stamps "${entry}" "${output}" "${modules}")
  _cudardc_return_on_error()
  if(NOT is_taken)
    if(NOT with_thrust STREQUAL "")
      # The cubins inside the output may be compressed, and these are not.
      list(APPEND options --keep --keep-dir=work)
    endif()
    _cudardc_files_of_modules(files "${files}" "${modules}" "${offered}")
    list(APPEND options -o work/${link_output})
    _cudardc_run_nvcc(result messages "${link_command};${options}" "${files}")
    if(NOT result EQUAL 0 AND NOT modules STREQUAL offered)
      _cudardc_learn_undefined(has_learnt "${modules}" "${messages}")
      if(has_learnt)
        set(${out} FALSE PARENT_SCOPE)
        return()
      endif()
    endif()
    _cudardc_report_nvcc("${result}" "${messages}" "${inputs}" "${modules}")
    _cudardc_read_stamps(stamps)
    set(new_entry "${entry}" PARENT_SCOPE)
  endif()
  set(stamps "${stamps}" PARENT_SCOPE)
endfunction()

# For files that were built late and turn out to hold no RDC. Even an empty device link would pull
# cudart into the image.
function(_cudardc_write_empty_link state)
  list(REMOVE_ITEM link_command -dlink -dlto)
  if("--use-local-env" IN_LIST link_command)
    _cudardc_put_cl_on_path("${link_cl}")
  endif()
  file(WRITE "${link_folder}/work/empty.c" "typedef int cudardc_empty;\n")
  _cudardc_run(
    log ${link_command} -c work/empty.c -o work/${link_output} WORKING_DIRECTORY "${link_folder}"
  )
  _cudardc_return_on_error()
  _cudardc_keep_output("${link_folder}/work/${link_output}")
  _cudardc_record_link(${state} 0 "" empty "")
endfunction()

# Moves a verified output into place.
function(_cudardc_keep_output output)
  if(link_is_backdated)
    # Only CMake's tar can set a file's time.
    set(in_folder WORKING_DIRECTORY "${link_folder}/work")
    _cudardc_run(
      log "${CMAKE_COMMAND}" -E tar cf old.tar --mtime=2001-01-01 ${link_output} ${in_folder}
    )
    file(ARCHIVE_EXTRACT INPUT "${link_folder}/work/old.tar" DESTINATION "${link_folder}/work")
  endif()
  file(RENAME "${output}" "${link_folder}/${link_output}")
endfunction()

# Writes linked.cmake.
function(
  _cudardc_record_link
  state
  fatbin
  modules
  key
  stamps
)
  file(MD5 "${link_folder}/${link_output}" hash)
  set(entries "")
  foreach(module IN LISTS modules)
    _cudardc_get("module/${module}" id)
    _cudardc_get("input/${module}" fingerprint owner)
    list(APPEND entries "${id}|${fingerprint}|${owner}")
  endforeach()
  _cudardc_quote(entries "${entries}")
  file(
    WRITE "${link_folder}/work/linked.cmake"
    "set(linked_state ${state})\nset(linked_hash ${hash})\nset(linked_fatbin ${fatbin})\n"
    "set(linked_modules ${entries})\nset(linked_key ${key})\nset(linked_stamps \"${stamps}\")\n"
  )
  file(RENAME "${link_folder}/work/linked.cmake" "${link_folder}/linked.cmake")
endfunction()
