# The archives that are installed beside a library.

# Makes the fallback and, for an exporter, the archive of its objects.
function(_cudardc_archive_companions)
  # They get a folder of their own, since another target may have the file name of one.
  get_filename_component(beside "${job_library}" DIRECTORY)
  string(APPEND beside /.cudardc)
  file(REMOVE "${job_folder}/state.txt" "${job_folder}/${job_archive}")
  file(REMOVE "${beside}/${job_dlink_name}" "${beside}/${job_device_name}")
  _cudardc_update_link("")
  _cudardc_get(problems has_errors)
  if(has_errors AND job_is_optional)
    _cudardc_leave_out_fallback()
    return()
  endif()
  _cudardc_return_on_error()
  include("${link_folder}/linked.cmake")
  if(link_cl STREQUAL "")
    _cudardc_merge_device_link(
      fallback.o "${linked_modules}" "${job_link_symbols}" "${job_is_independent}"
    )
    _cudardc_run(log "${job_ar}" qcsD ${job_archive} fallback.o WORKING_DIRECTORY "${job_folder}")
  else()
    _cudardc_without_folders(linked_modules "${linked_modules}")
    _cudardc_archive_windows_fallback("${linked_modules}")
  endif()
  # Consumers of the build tree find them there.
  file(MAKE_DIRECTORY "${beside}")
  _cudardc_link_or_copy("${job_folder}/${job_archive}" "${beside}/${job_dlink_name}")
  if(NOT job_contents STREQUAL "")
    _cudardc_archive_objects()
    _cudardc_link_or_copy("${job_folder}/device.a" "${beside}/${job_device_name}")
  endif()
  file(WRITE "${job_folder}/state.txt" ${linked_state})
endfunction()

# Gathers a shared library's objects into one archive, for the device links of its dependents.
function(_cudardc_archive_objects)
  # Only ar's script language merges archives, and it cannot quote a path, so each input gets a
  # plain name.
  set(script "CREATE merged.a\n")
  set(count 0)
  set(inputs "")
  list(FILTER job_contents EXCLUDE REGEX "^-l")
  foreach(input IN LISTS job_contents)
    # Under another name, a thin archive would lose the way to its members.
    _cudardc_thin_members(members "${input}")
    if(members STREQUAL "")
      set(members "${input}")
    endif()
    list(APPEND inputs ${members})
  endforeach()
  foreach(input IN LISTS inputs)
    math(EXPR count "${count} + 1")
    if(input MATCHES "\\.a$")
      _cudardc_link_or_copy("${input}" "${job_folder}/part${count}.a")
      string(APPEND script "ADDLIB part${count}.a\n")
    else()
      _cudardc_link_or_copy("${input}" "${job_folder}/part${count}.o")
      string(APPEND script "ADDMOD part${count}.o\n")
    endif()
  endforeach()
  file(WRITE "${job_folder}/merge.mri" "${script}SAVE\nEND\n")
  _cudardc_run(
    log "${job_ar}" -M INPUT_FILE "${job_folder}/merge.mri" WORKING_DIRECTORY "${job_folder}"
  )
  file(RENAME "${job_folder}/merged.a" "${job_folder}/device.a")
endfunction()

# Refuses to install archives that were made from other code than the libraries now hold.
function(_cudardc_check_companions)
  if(job_may_be_unbuilt AND NOT EXISTS "${job_library}")
    return()
  endif()
  _cudardc_rdc_inputs(inputs "${link_inputs}" "${link_library_folders}")
  _cudardc_state_of(state "${inputs}")
  set(made_from "")
  if(EXISTS "${job_folder}/state.txt")
    file(READ "${job_folder}/state.txt" made_from)
  endif()
  if(NOT state STREQUAL made_from)
    # The build tool may be unable to tell, where a file was replaced by one with an old time.
    file(REMOVE "${job_folder}/${job_archive}")
    _cudardc_error(
      ""
      "\"${job_target}\" cannot be installed: the device link that goes beside "
      "it was not made from\n"
      "its libraries as they are now.\n"
      "Build all targets, or ${job_builder}, and install again."
    )
  endif()
endfunction()
