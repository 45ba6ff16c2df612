# The hooks around an image's host link. Whichever it gets, it runs the same job: before the link,
# to bring the device link up to date, and after it, to verify the result.

# Gives images of the current directory two steps, which stay empty unless the planner fills them.
function(_cudardc_attach_steps targets)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type MATCHES "^(EXECUTABLE|SHARED_LIBRARY|MODULE_LIBRARY)$")
      foreach(moment IN ITEMS PRE_LINK POST_BUILD)
        add_custom_command(
          TARGET ${target}
          ${moment}
          COMMAND "$<OUTPUT_CONFIG:$<GENEX_EVAL:$<TARGET_PROPERTY:${target},_CUDARDC_${moment}>>>"
          COMMAND_EXPAND_LISTS
          VERBATIM
        )
      endforeach()
    endif()
  endforeach()
endfunction()

# Writes the job of each image of a plan, and has its hook run that.
function(_cudardc_emit_hooks key)
  _cudardc_get(closure/${key} config target)
  _cudardc_get(plan/${key} hook members)
  _cudardc_job_name(jobs image ${config} "${members}")
  _cudardc_write_image_jobs("${jobs}" ${key})
  _cudardc_new_names(unhooked hook "${members}")

  if(hook MATCHES "LAUNCH")
    # A launcher cannot vary by configuration, so this word names the job. The launcher takes it
    # out, and a link that went past the launcher would fail for want of such a file.
    list(TRANSFORM jobs PREPEND CudaRdc_must_launch_)
    _cudardc_append_to_each_target("${members}" LINK_OPTIONS ${config} "${jobs}")
    foreach(image IN LISTS unhooked)
      _cudardc_install_launcher(${image} ${hook} launch)
    endforeach()
    return()
  endif()
  _cudardc_fill_steps("${members}" PRE_LINK ${config} before "${jobs}")
  _cudardc_fill_steps("${members}" POST_BUILD ${config} after "${jobs}")
  get_target_property(directory ${target} BINARY_DIR)
  if(directory STREQUAL CMAKE_BINARY_DIR)
    _cudardc_attach_steps("${unhooked}")
  elseif(hook STREQUAL "none")
    foreach(image IN LISTS unhooked)
      _cudardc_add_helper(cudardc_verify ALL)
      add_custom_command(
        TARGET cudardc_verify
        POST_BUILD
        COMMAND "$<GENEX_EVAL:$<TARGET_PROPERTY:${image},_CUDARDC_POST_BUILD>>"
        COMMAND_EXPAND_LISTS
        VERBATIM
      )
      add_dependencies(cudardc_verify ${image})
    endforeach()
  endif()
endfunction()

# Has one step of each of `images` do `action` for its job.
function(
  _cudardc_fill_steps
  images
  moment
  config
  action
  jobs
)
  _cudardc_job_command(command ${action} "")
  _cudardc_only_in(frame ${config} @)
  string(REGEX MATCH "^(.*)@(>?)$" matched "${frame}")
  foreach(image job IN ZIP_LISTS images jobs)
    set_property(
      TARGET ${image}
      APPEND_STRING
      PROPERTY _CUDARDC_${moment} "${CMAKE_MATCH_1}${command};${job}${CMAKE_MATCH_2}"
    )
  endforeach()
endfunction()

# Puts CudaRdc in front of whatever launcher the `property` already holds, to do `action`.
function(_cudardc_install_launcher target property action)
  if(NOT property STREQUAL "RULE_LAUNCH_LINK")
    _cudardc_property(existing ${target} ${property})
    _cudardc_job_command(command ${action} "")
    set_property(TARGET ${target} PROPERTY ${property} ${command} ${existing})
    return()
  endif()
  # This text goes into the rule as it is, so it leaves out the build folder's own path.
  _cudardc_build_file(runner run.cmake)
  get_target_property(directory ${target} BINARY_DIR)
  if(CMAKE_GENERATOR MATCHES "Ninja")
    set(directory "${CMAKE_BINARY_DIR}")
  endif()
  file(RELATIVE_PATH runner "${directory}" "${runner}")
  _cudardc_rule_launcher(existing ${target})
  string(STRIP "\"${CMAKE_COMMAND}\" -P \"${runner}\" -- ${action} ${existing}" launcher)
  set_property(TARGET ${target} PROPERTY ${property} "${launcher}")
endfunction()

# Has CMake's device link of an archive run by ../scripts/archive.cmake.
function(_cudardc_emit_archive_hook archive)
  _cudardc_is_new(is_new hook/${archive})
  if(is_new)
    _cudardc_get(cuda command)
    _cudardc_quote(command "${command}")
    _cudardc_build_file(job archives/job.cmake)
    _cudardc_write_file("${job}" "set(job_command ${command})\n")
    _cudardc_install_launcher(${archive} RULE_LAUNCH_LINK archive)
  endif()
endfunction()

# Writes what ../scripts/image.cmake needs.
function(_cudardc_write_image_jobs jobs key)
  _cudardc_get(closure/${key} config target other_inputs library_folders)
  _cudardc_get(closure/${key} exporters joined)
  _cudardc_get(plan/${key} link_name interposes hook dlls refusal is_private)
  _cudardc_independent_links(independent_links independent_jobs independent_inputs ${key})
  _cudardc_get(node/${config}/${target} type)
  if(is_private)
    # Its device link takes them all.
    set(other_inputs "")
  endif()
  set(file "$<TARGET_FILE:${target}>")
  set(exporter_files "")
  foreach(exporter IN LISTS exporters)
    _cudardc_library_file(library ${config} ${exporter})
    list(APPEND exporter_files "${library}")
  endforeach()
  string(COMPARE NOTEQUAL "${joined}" "" has_modules)
  _cudardc_by_system(readelf "${CMAKE_READELF}" "")
  set(fields "target;type;file;link_name;hook;other_inputs;library_folders;exporter_files")
  _cudardc_by_system(nm "${CMAKE_NM}" "")
  list(APPEND fields "independent_links;independent_jobs;independent_inputs;nm")
  _cudardc_job_text(text job ${fields} interposes has_modules readelf dlls refusal)
  _cudardc_write_jobs(${key} "${jobs}" "${text}")
endfunction()
