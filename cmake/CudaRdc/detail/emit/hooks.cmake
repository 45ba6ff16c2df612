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

# Writes an image's job, and has its hook run that.
function(_cudardc_emit_hook key)
  _cudardc_get(closure/${key} config target)
  _cudardc_get(plan/${key} hook)
  _cudardc_job_name(job image ${config} ${target})
  _cudardc_write_image_job(${job} ${key})
  _cudardc_job_command(before before ${job})
  _cudardc_job_command(after after ${job})
  _cudardc_is_new(is_new hook/${target})
  get_target_property(directory ${target} BINARY_DIR)

  if(hook MATCHES "LAUNCH")
    # A launcher cannot vary by configuration, so this word names the job. The launcher takes it
    # out, and a link that went past the launcher would fail for want of such a file.
    _cudardc_append_property(${target} LINK_OPTIONS ${config} CudaRdc_must_launch_${job})
    if(is_new)
      _cudardc_install_launcher(${target} ${hook} launch)
    endif()
    return()
  endif()
  _cudardc_fill_property(${target} _CUDARDC_PRE_LINK ${config} ${before})
  _cudardc_fill_property(${target} _CUDARDC_POST_BUILD ${config} ${after})
  if(is_new AND directory STREQUAL CMAKE_BINARY_DIR)
    _cudardc_attach_steps(${target})
  elseif(is_new AND hook STREQUAL "none")
    _cudardc_add_helper(cudardc_verify ALL)
    add_custom_command(
      TARGET cudardc_verify
      POST_BUILD
      COMMAND "$<GENEX_EVAL:$<TARGET_PROPERTY:${target},_CUDARDC_POST_BUILD>>"
      COMMAND_EXPAND_LISTS
      VERBATIM
    )
    add_dependencies(cudardc_verify ${target})
  endif()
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
function(_cudardc_write_image_job job key)
  _cudardc_get(closure/${key} config target takes_own_objects other_inputs library_folders)
  _cudardc_get(closure/${key} exporters embedded)
  _cudardc_get(plan/${key} link_name interposes hook dlls refusal)
  _cudardc_get(node/${config}/${target} type)
  if(takes_own_objects)
    # Its device link takes them all.
    set(other_inputs "")
  endif()
  set(file "$<TARGET_FILE:${target}>")
  set(exporter_files "")
  foreach(exporter IN LISTS exporters)
    _cudardc_library_file(library ${config} ${exporter})
    list(APPEND exporter_files "${library}")
  endforeach()
  string(COMPARE NOTEQUAL "${embedded}" "" has_modules)
  _cudardc_by_system(readelf "${CMAKE_READELF}" "")
  set(fields "target;type;file;link_name;hook;other_inputs;library_folders;exporter_files")
  _cudardc_write_job(${job} job ${config} ${fields} interposes has_modules readelf dlls refusal)
endfunction()
