# Checks on one planned device link.

# Runs all that apply to its kind.
function(_cudardc_check_link key)
  _cudardc_get(closure/${key} kind config target)
  _cudardc_get(plan/${key} interposes lto_obstacle)
  _cudardc_check_toolkit(is_usable ${target})
  if(NOT is_usable)
    return()
  endif()
  _cudardc_check_switches(${target})
  _cudardc_check_toolkit_versions(${key})
  _cudardc_check_installed_objects(${key})
  _cudardc_check_architectures(${key})
  _cudardc_check_runtime(${key})
  _cudardc_check_exported_archives(${key})
  if(lto_obstacle MATCHES "\n")
    _cudardc_warning("" "LTO is off, because ${lto_obstacle}")
  elseif(NOT lto_obstacle STREQUAL "")
    _cudardc_note(
      ${target} "\"${target}\" is linked without LTO in ${config}, because ${lto_obstacle}."
    )
  endif()
  if(kind STREQUAL "independent")
    _cudardc_check_independent_link(${key})
  endif()
  if(NOT kind STREQUAL "image")
    _cudardc_check_nvcc(has_nvcc ${target} "for its device link")
    return()
  endif()

  _cudardc_check_hook(${key})
  _cudardc_check_independent_closures(${key})
  _cudardc_is_windows(is_windows)
  if(is_windows)
    _cudardc_check_c_runtime(${key})
  endif()
  if(interposes)
    _cudardc_check_exporters(${key})
  endif()
  _cudardc_get(cuda nvcc)
  if(nvcc STREQUAL "")
    _cudardc_check_fallbacks(${key})
  endif()
endfunction()

# What cudardc_seal or cudardc_add_fatbin is made from.
function(_cudardc_check_product key)
  _cudardc_get(closure/${key} kind target roots needs_link exporters)
  if(NOT needs_link)
    list(TRANSFORM roots REPLACE "^objects-of:(.*)" "\\1")
    list(REMOVE_DUPLICATES roots)
    list(JOIN roots "\", \"" names)
    _cudardc_error(
      "${roots}"
      "\"${target}\" is made from \"${names}\", which brings no relocatable device code.\n"
      "Call cudardc_enable on the library that has the CUDA sources."
    )
  elseif(kind STREQUAL "seal" AND NOT exporters STREQUAL "")
    list(GET exporters 0 exporter)
    _cudardc_path(path ${key} ${exporter})
    _cudardc_error(
      ${exporter}
      "\"${target}\" cannot hold the device code of the shared library \"${exporter}\".\n"
      "  ${path}\nBuild \"${exporter}\" STATIC."
    )
  endif()
endfunction()

# A link that is no step of its own needs a hook to run it.
function(_cudardc_check_hook key)
  _cudardc_get(closure/${key} target)
  _cudardc_get(plan/${key} hook runs_in_hook)
  if(hook STREQUAL "none" AND runs_in_hook)
    _cudardc_refuse_late_include(${target})
  endif()
endfunction()

# The error for an image that has none.
function(_cudardc_refuse_late_include target)
  get_target_property(source_dir ${target} SOURCE_DIR)
  _cudardc_error(
    ""
    "\"${target}\" needs a device link just before its own link, but its directory ended before\n"
    "CudaRdc was loaded, and ${CMAKE_GENERATOR} has no way to add a step afterwards.\n"
    "Put include(CudaRdc) higher up, before the add_subdirectory call that leads to\n"
    "${source_dir}."
  )
endfunction()

# No device link can leave out part of an installed archive.
function(_cudardc_check_installed_objects key)
  _cudardc_get(closure/${key} config target units)
  _cudardc_collect_sparse(all_names unit/${config} object_names "${units}")
  if(all_names STREQUAL "")
    return()
  endif()
  foreach(unit IN LISTS units)
    _cudardc_get(unit/${config}/${unit} object_names)
    foreach(name IN LISTS object_names)
      set(earlier "_cudardc_holder/${name}")
      if(DEFINED "${earlier}")
        _cudardc_error(
          ${target}
          "\"${target}\" would link the device code of ${name} twice: its objects are in\n"
          "\"${${earlier}}\" and \"${unit}\".\n"
          "Link only one of them, or make ${name} a STATIC library in its package."
        )
      endif()
      set("_cudardc_holder/${name}" ${unit})
    endforeach()
  endforeach()
endfunction()

# With no nvcc, the installed fallbacks must cover the closure, with no overlap.
function(_cudardc_check_fallbacks key)
  _cudardc_get(closure/${key} config target units)
  _cudardc_get(plan/${key} fallback_owners)
  _cudardc_is_windows(is_windows)
  set(remaining "${units}")
  foreach(name IN LISTS fallback_owners)
    _cudardc_get(closure/fallback/${config}/${name} units)
    _cudardc_distinct_settings(settings ${config} "${units}")
    _cudardc_collect(launches settings/${config} launches "${settings}")
    set(shared "${units}")
    if(is_windows AND launches MATCHES "TRUE")
      list(APPEND shared cudadevrt.lib)
    endif()
    foreach(unit IN LISTS shared)
      set(taker "_cudardc_taken/${unit}")
      if(DEFINED "${taker}")
        set(pair "\"${${taker}}\" and \"${name}\"")
        _cudardc_check_nvcc(
          has_nvcc ${target} "for one device link over ${pair},\nwhich share \"${unit}\""
        )
      endif()
      set("_cudardc_taken/${unit}" ${name})
    endforeach()
    list(REMOVE_ITEM remaining ${units})
  endforeach()
  foreach(unit IN LISTS remaining)
    _cudardc_check_nvcc(has_nvcc ${target} "for the device link of \"${unit}\"")
  endforeach()
endfunction()
