# Gives images their device link, and all that their host link needs.

# Carries out a plan for each of its members.
function(_cudardc_emit_image key)
  _cudardc_shorten_lookups()
  _cudardc_get(closure/${key} config)
  _cudardc_get(plan/${key} link_name runs_in_hook fallback_items libraries linker_language members)
  set_property(TARGET ${members} PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS OFF)
  if(NOT linker_language STREQUAL "")
    set_property(TARGET ${members} PROPERTY LINKER_LANGUAGE ${linker_language})
  endif()

  # The device link goes first: it pulls every module out of the archives that follow, and a
  # package's fallback is pulled only for hooks that are still undefined.
  set(leading_items "${fallback_items}")
  _cudardc_independent_items(independent_items steps ${key})
  if(runs_in_hook)
    _cudardc_emit_link_in_hook(${key})
  elseif(NOT link_name STREQUAL "")
    _cudardc_emit_device_link(leading_items step ${key})
    list(APPEND steps ${step})
  endif()
  # Ninja finds a rule from its file. A target dependency would also hold back the host's own
  # sources until the device link is done.
  if(NOT CMAKE_GENERATOR MATCHES "Ninja" AND NOT steps STREQUAL "")
    foreach(image IN LISTS members)
      add_dependencies(${image} ${steps})
    endforeach()
  endif()
  _cudardc_get(plan/${key} leading_libraries)
  _cudardc_only_in(
    leading_items ${config} ${leading_items} ${independent_items} ${leading_libraries}
  )
  foreach(image IN LISTS members)
    get_property(_cudardc_items TARGET ${image} PROPERTY LINK_LIBRARIES)
    list(PREPEND _cudardc_items ${leading_items})
    set_property(TARGET ${image} PROPERTY LINK_LIBRARIES "${_cudardc_items}")
  endforeach()
  _cudardc_append_property("${members}" LINK_LIBRARIES ${config} ${libraries})
  _cudardc_emit_runtime(${key})
  _cudardc_emit_hooks(${key})
endfunction()

# Gives the members a link that their hooks run.
function(_cudardc_emit_link_in_hook key)
  _cudardc_get(closure/${key} config target exported_inputs)
  _cudardc_get(plan/${key} link_name output members link_names is_private thread_count split_count)
  _cudardc_emit_device_link(object step ${key})
  # As an option it is no dependency, so the host link does not wait for its own output.
  _cudardc_path_for_option(object ${target} "${object}")
  string(REPLACE "${link_name}/${output}" "" folder "${object}")
  list(TRANSFORM link_names PREPEND "${folder}")
  list(TRANSFORM link_names APPEND /${output} OUTPUT_VARIABLE objects)
  _cudardc_append_to_each_target("${members}" LINK_OPTIONS ${config} "${objects}")
  _cudardc_input_files(files "${exported_inputs}")
  _cudardc_append_property("${members}" LINK_DEPENDS ${config} ${files})

  # A host link that runs a device link in threads joins the pool of those. Of the hosts that share
  # one, the others must not wait for each other there.
  _cudardc_is_new(is_first pooled/${link_name})
  if(NOT is_first OR NOT (thread_count GREATER 1 OR split_count GREATER 1))
    return()
  elseif(NOT is_private)
    set(members ${target})
  endif()
  _cudardc_job_pool(pool ${config})
  foreach(image IN LISTS members)
    get_target_property(chosen ${image} JOB_POOL_LINK)
    if(NOT chosen)
      set_property(TARGET ${image} PROPERTY JOB_POOL_LINK ${pool})
    endif()
  endforeach()
endfunction()

# Stops CMake from adding a cudart of its own choice, and lets the images find a shared one.
function(_cudardc_emit_runtime key)
  _cudardc_get(closure/${key} config)
  _cudardc_get(plan/${key} run_path install_run_path link_folder members)
  _cudardc_append_property("${members}" LINK_DIRECTORIES ${config} ${link_folder})
  _cudardc_append_property("${members}" BUILD_RPATH ${config} ${run_path})
  _cudardc_append_property("${members}" INSTALL_RPATH ${config} ${install_run_path})
  _cudardc_only_in(applies ${config} 1)
  if(applies STREQUAL "1")
    set_property(TARGET ${members} PROPERTY CUDA_RUNTIME_LIBRARY None)
    return()
  endif()
  foreach(image IN LISTS members)
    _cudardc_property(otherwise ${image} CUDA_RUNTIME_LIBRARY)
    if(otherwise STREQUAL "")
      set(otherwise Static)
    endif()
    set_property(
      TARGET ${image}
      PROPERTY CUDA_RUNTIME_LIBRARY "$<IF:$<BOOL:${applies}>,None,${otherwise}>"
    )
  endforeach()
endfunction()
