# What an image's hook does before and after the host link.

# Brings the device link up to date, since no build tool sees every change of its inputs.
# `host_inputs` are the files on the host link's command, where the hook is a launcher.
function(_cudardc_before_host_link host_inputs)
  # A project's own POST_BUILD step may run the image before ours does.
  _cudardc_copy_dlls()
  if(NOT job_refusal STREQUAL "")
    _cudardc_error("" "${job_refusal}")
    return()
  endif()
  _cudardc_update_independents("${job_independent_jobs}")
  _cudardc_return_on_error()
  if(job_link_name STREQUAL "")
    return()
  elseif(link_is_private)
    _cudardc_update_link("${host_inputs}")
    return()
  endif()
  _cudardc_update_link("")
  set(others "${link_independent_inputs};${job_other_inputs};${host_inputs}")
  _cudardc_rdc_inputs(others "${others}" "${job_library_folders}")
  _cudardc_return_on_error()

  # A link that other images share has only what the plan foresaw.
  include("${link_folder}/linked.cmake")
  _cudardc_input_files(planned "${link_inputs}")
  foreach(input IN LISTS others)
    _cudardc_split_input(role owner path "${input}")
    if(path IN_LIST planned)
      continue()
    endif()
    _cudardc_read_modules(modules covered "${path}")
    _cudardc_collect(ids module id "${modules}")
    list(REMOVE_ITEM ids "" ${covered})
    foreach(id IN LISTS ids)
      string(FIND ";${linked_modules}" ";${id}|" position)
      if(position EQUAL -1)
        _cudardc_refuse_unplanned("\"${owner}\"" ${id})
        break()
      endif()
    endforeach()
  endforeach()
endfunction()

# Puts shared cudart beside the image, since Windows has no run path.
function(_cudardc_copy_dlls)
  get_filename_component(folder "${job_file}" DIRECTORY)
  foreach(dll IN LISTS job_dlls)
    # Images in one folder may be linked at once.
    file(LOCK "${jobs_folder}/dlls.lock")
    get_filename_component(name "${dll}" NAME)
    file(MAKE_DIRECTORY "${folder}")
    file(COPY_FILE "${dll}" "${folder}/${name}" ONLY_IF_DIFFERENT)
    file(LOCK "${jobs_folder}/dlls.lock" RELEASE)
  endforeach()
endfunction()

# The error for a module that is in no device link.
function(_cudardc_refuse_unplanned holder id)
  _cudardc_module_source(source ${id})
  _cudardc_error(
    ""
    "\"${job_target}\" links the relocatable device code of ${source} from ${holder},\n"
    "which its device link was not planned to take.\n"
    "If this project builds that code, call cudardc_enable on its target. If "
    "the file has changed,\n"
    "run CMake again. If an imported target names it, put include(CudaRdc) above its directory.\n"
    "Otherwise name the file in target_link_libraries, outside any generator expression."
  )
endfunction()

# Verifies the image, and removes one that would fail, so that nothing runs or installs it.
function(_cudardc_after_host_link)
  if(job_hook STREQUAL "none")
    _cudardc_copy_dlls()
  endif()
  if(job_refusal STREQUAL "")
    _cudardc_verify_image()
  else()
    _cudardc_error("" "${job_refusal}")
  endif()
  _cudardc_get(problems has_errors)
  if(has_errors)
    file(REMOVE "${job_file}")
    if(job_hook STREQUAL "none")
      # Nothing else would notice that the device link is out of date.
      file(REMOVE "${link_folder}/${link_output}")
    endif()
  endif()
endfunction()
