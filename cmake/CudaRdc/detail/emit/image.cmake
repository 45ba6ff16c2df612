# Gives an image its device link, and all that its host link needs.

# Carries out an image's plan.
function(_cudardc_emit_image key)
  _cudardc_get(closure/${key} config target exported_inputs)
  _cudardc_get(plan/${key} link_name runs_in_hook fallback_items libraries linker_language)
  set_property(TARGET ${target} PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS OFF)
  if(NOT linker_language STREQUAL "")
    set_property(TARGET ${target} PROPERTY LINKER_LANGUAGE ${linker_language})
  endif()

  # The device link goes first: it pulls every module out of the archives that follow, and a
  # package's fallback is pulled only for hooks that are still undefined.
  set(leading_items "${fallback_items}")
  if(runs_in_hook)
    # As an option it is no dependency, so the host link does not wait for its own output.
    _cudardc_emit_device_link(object step ${key})
    _cudardc_path_for_option(object ${target} "${object}")
    _cudardc_append_property(${target} LINK_OPTIONS ${config} "${object}")
    _cudardc_input_files(files "${exported_inputs}")
    _cudardc_append_property(${target} LINK_DEPENDS ${config} ${files})
    _cudardc_pool_host_link(${key})
  elseif(NOT link_name STREQUAL "")
    _cudardc_emit_device_link(leading_items step ${key})
    # Ninja finds the rule from the file. A target dependency would also hold back the host's
    # own sources until the device link is done.
    if(NOT CMAKE_GENERATOR MATCHES "Ninja")
      add_dependencies(${target} ${step})
    endif()
  endif()
  _cudardc_get(plan/${key} leading_libraries)
  _cudardc_only_in(leading_items ${config} ${leading_items} ${leading_libraries})
  _cudardc_property(items ${target} LINK_LIBRARIES)
  list(PREPEND items ${leading_items})
  set_property(TARGET ${target} PROPERTY LINK_LIBRARIES "${items}")
  _cudardc_append_property(${target} LINK_LIBRARIES ${config} ${libraries})
  _cudardc_emit_runtime(${key})
  _cudardc_emit_hook(${key})
endfunction()

# Puts a host link into the pool of device links, if it runs one in threads.
function(_cudardc_pool_host_link key)
  _cudardc_get(closure/${key} config target)
  _cudardc_get(plan/${key} thread_count split_count)
  _cudardc_property(chosen ${target} JOB_POOL_LINK)
  if(chosen STREQUAL "" AND (thread_count GREATER 1 OR split_count GREATER 1))
    _cudardc_job_pool(pool ${config})
    set_property(TARGET ${target} PROPERTY JOB_POOL_LINK ${pool})
  endif()
endfunction()

# Stops CMake from adding a cudart of its own choice, and lets the image find a shared one.
function(_cudardc_emit_runtime key)
  _cudardc_get(closure/${key} config target)
  _cudardc_get(plan/${key} run_path link_folder)
  _cudardc_append_property(${target} LINK_DIRECTORIES ${config} ${link_folder})
  set(choice None)
  _cudardc_only_in(applies ${config} 1)
  if(NOT applies STREQUAL "1")
    _cudardc_property(otherwise ${target} CUDA_RUNTIME_LIBRARY)
    if(otherwise STREQUAL "")
      set(otherwise Static)
    endif()
    set(choice "$<IF:$<BOOL:${applies}>,None,${otherwise}>")
  endif()
  set_property(TARGET ${target} PROPERTY CUDA_RUNTIME_LIBRARY "${choice}")
  _cudardc_append_property(${target} BUILD_RPATH ${config} ${run_path})
  _cudardc_append_property(${target} INSTALL_RPATH ${config} ${run_path})
endfunction()
