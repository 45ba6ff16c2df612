# Runs a device link, unless the last one read the same device code.
#
# Beside its output stands linked.cmake, which is written last and says what went into it:
#
#   linked_state        the hash of its inputs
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
  if(NOT is_current AND NOT link_takes_own_objects)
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
  set(${out} FALSE PARENT_SCOPE)
  if(EXISTS "${link_folder}/linked.cmake" AND EXISTS "${link_folder}/${link_output}")
    include("${link_folder}/linked.cmake")
    file(MD5 "${link_folder}/${link_output}" hash)
    if(state STREQUAL linked_state AND hash STREQUAL linked_hash)
      set(${out} TRUE PARENT_SCOPE)
    endif()
  endif()
endfunction()

# Checks the inputs, links them and checks the result. A link that fails leaves no output.
function(_cudardc_link inputs state)
  file(REMOVE "${link_folder}/linked.cmake" "${link_folder}/${link_output}")
  if(link_is_announced)
    message(STATUS "Linking CUDA device code for ${link_target}")
  endif()
  file(REMOVE_RECURSE "${link_folder}/work")
  file(MAKE_DIRECTORY "${link_folder}/work")
  _cudardc_choose_modules(files modules "${inputs}")
  if(link_is_lenient AND inputs STREQUAL "")
    _cudardc_write_empty_link(${state})
    return()
  endif()
  _cudardc_fit_to_foreign_code("${modules}")
  _cudardc_verify_coverage("${modules}")
  _cudardc_verify_foresight("${modules}")
  _cudardc_return_on_error()

  _cudardc_modules_with_thrust(with_thrust "${modules}")
  set(output work/${link_output})
  set(options -o ${output})
  if(NOT with_thrust STREQUAL "")
    # The cubins inside the output may be compressed, and these are not.
    list(APPEND options --keep --keep-dir=work)
  endif()
  if(NOT link_nm STREQUAL "")
    _cudardc_write_visibility_header("${link_folder}/work/visibility.h" "${modules}")
    list(APPEND options -Xcompiler=-include,work/visibility.h)
  endif()
  _cudardc_run_nvcc("${files}" "${options}" "${inputs}")
  _cudardc_return_on_error()

  set(output "${link_folder}/${output}")
  _cudardc_verify_output(fatbin modules "${output}" "${modules}")
  _cudardc_verify_thrust("${with_thrust}" "${modules}")
  _cudardc_return_on_error()
  _cudardc_keep_output("${output}")
  _cudardc_record_link(${state} ${fatbin} "${modules}")
  file(REMOVE_RECURSE "${link_folder}/work")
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
  _cudardc_record_link(${state} 0 "")
endfunction()

# Runs nvcc in the link's folder.
function(_cudardc_run_nvcc files options inputs)
  if(files STREQUAL "")
    # nvcc wants an input, and takes nothing from this one unless it is called.
    set(files "${link_cudadevrt}")
  endif()
  set(text "")
  set(count 0)
  foreach(file IN LISTS files)
    math(EXPR count "${count} + 1")
    _cudardc_name_for_nvcc(name "${file}" ${count})
    string(APPEND text "\"${name}\"\n")
  endforeach()
  file(WRITE "${link_folder}/inputs.rsp" "${text}")
  _cudardc_redirect_nvcc(
    command "${link_command}" "" "${link_nvlink_stand_in}" "${link_nvvm_stand_in}"
  )
  if("--use-local-env" IN_LIST command)
    _cudardc_put_cl_on_path("${link_cl}")
  endif()
  set(redirection ERROR_VARIABLE errors ECHO_ERROR_VARIABLE)
  set(errors "")
  if(job_is_optional)
    # MSBuild fails a step that prints an error, whatever its status.
    set(redirection OUTPUT_FILE "${job_folder}/link.log" ERROR_FILE "${job_folder}/link.log")
  endif()
  execute_process(
    COMMAND ${command} --options-file inputs.rsp ${options} ${redirection}
    WORKING_DIRECTORY "${link_folder}"
    RESULT_VARIABLE result
  )
  if(NOT result EQUAL 0)
    _cudardc_blame_other_toolkit("${errors}" "${inputs}")
    _cudardc_return_on_error()
    list(JOIN link_command " " command)
    _cudardc_error(
      ""
      "the device link of \"${link_target}\" failed (${result}), for the reason above.\n"
      "  cd \"${link_folder}\"\n  ${command} --options-file inputs.rsp"
    )
  endif()
endfunction()

# Names the input that another toolkit has compiled, if that is what nvlink's `errors` come to.
function(_cudardc_blame_other_toolkit errors inputs)
  set(signs "newer than toolkit|ABI version|size does not match|[Uu]ncompress failed")
  if(NOT errors MATCHES "[^\n]*(${signs}|Unsupported \\.version)[^\n]*")
    return()
  endif()
  set(line "${CMAKE_MATCH_0}")
  set(suspects "")
  foreach(input IN LISTS inputs)
    _cudardc_split_input(role owner path "${input}")
    get_filename_component(name "${path}" NAME)
    string(FIND "${line}" "${name}" position)
    if(NOT position EQUAL -1)
      set(suspects "${owner}")
      break()
    elseif(role STREQUAL "foreign")
      list(APPEND suspects "${owner}")
    endif()
  endforeach()
  if(NOT suspects STREQUAL "")
    list(REMOVE_DUPLICATES suspects)
    list(JOIN suspects "\" or \"" names)
    _cudardc_error(
      ""
      "\"${link_target}\" is linked with CUDA ${link_version}, which cannot read the "
      "device code of\n"
      "\"${names}\". That comes from a newer toolkit, or from CUDA 11.\n"
      "Use the toolkit that built it, or rebuild it with CUDA ${link_version}."
    )
  endif()
endfunction()

# A name of `file` that gets through nvcc, which also tells a file's kind by its extension.
function(_cudardc_name_for_nvcc out file number)
  get_filename_component(build_folder "${jobs_folder}/../.." ABSOLUTE)
  set(name "${file}")
  cmake_path(IS_PREFIX build_folder "${file}" NORMALIZE is_in_build)
  if(is_in_build)
    file(RELATIVE_PATH name "${link_folder}" "${file}")
  endif()
  _cudardc_suit_nvcc(is_plain "${name}")
  if(NOT is_plain OR NOT name MATCHES "\\.(a|lib|o|obj)$")
    get_filename_component(name "${file}" NAME)
    string(REGEX REPLACE "[^-A-Za-z0-9_.]" "_" name "${name}")
    set(name work/${number}-${name})
    if(NOT name MATCHES "\\.(a|lib|o|obj)$")
      string(APPEND name .a)
    endif()
    _cudardc_link_or_copy("${file}" "${link_folder}/${name}")
  endif()
  set(${out} "${name}" PARENT_SCOPE)
endfunction()

# Moves a verified output into place.
function(_cudardc_keep_output output)
  if(link_is_backdated)
    # Only CMake's tar can set a file's time.
    set(in_folder WORKING_DIRECTORY "${link_folder}/work")
    _cudardc_run(
      log "${CMAKE_COMMAND}" -E tar cf old.tar --mtime=2001-01-01 ${link_output} ${in_folder}
    )
    _cudardc_run(log "${CMAKE_COMMAND}" -E tar xf old.tar ${in_folder})
  endif()
  file(RENAME "${output}" "${link_folder}/${link_output}")
endfunction()

# Writes linked.cmake.
function(_cudardc_record_link state fatbin modules)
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
    "set(linked_modules ${entries})\n"
  )
  file(RENAME "${link_folder}/work/linked.cmake" "${link_folder}/linked.cmake")
endfunction()
