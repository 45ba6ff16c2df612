# Checks on a target that is marked, or part of a planned closure.

# Checks `units`. One stands for all that are compiled alike, unless that one has a fault.
function(_cudardc_check_units config units)
  _cudardc_collect_sparse(requests unit/${config} runtime_request "${units}")
  list(FILTER requests EXCLUDE REGEX "^(Static|Shared|None):")
  _cudardc_distinct_settings(distinct ${config} "${units}")
  set(faults "${requests}")
  foreach(settings IN LISTS distinct)
    _cudardc_get(settings/${config}/${settings} example rejected loses_lto)
    _cudardc_get(compile/${config}/${settings} without_launch)
    _cudardc_get(unit/${config}/${settings} cuda_sources)
    if(loses_lto OR (example STREQUAL "" AND NOT cuda_sources STREQUAL ""))
      string(APPEND faults ${settings})
    endif()
    string(APPEND faults "${rejected}${without_launch}")
  endforeach()
  if(faults STREQUAL "")
    set(units "${distinct}")
  endif()
  foreach(unit IN LISTS units)
    _cudardc_check_unit(${config} ${unit})
  endforeach()
endfunction()

# Runs all checks on one unit.
function(_cudardc_check_unit config unit)
  _cudardc_get(unit/${config}/${unit} settings cuda_sources runtime_request)
  if(runtime_request MATCHES "^([^:]*):")
    _cudardc_check_runtime_word(${unit} CUDA_RUNTIME_LIBRARY "${CMAKE_MATCH_1}")
  endif()
  if(cuda_sources STREQUAL "" OR settings STREQUAL "")
    return()
  endif()
  _cudardc_get(settings/${config}/${settings} example origin rejected launches loses_lto)
  _cudardc_directory_variable(has_cuda ${unit} CMAKE_CUDA_COMPILER_LOADED)
  if(NOT has_cuda)
    get_target_property(source_dir ${unit} SOURCE_DIR)
    _cudardc_error(
      ${unit}
      "\"${unit}\" has CUDA sources, but CUDA is not enabled in ${source_dir}.\n"
      "Add CUDA to the LANGUAGES of project(), or call enable_language(CUDA) there."
    )
    return()
  endif()
  if(unit STREQUAL settings)
    _cudardc_check_toolkit(is_usable ${unit})
    _cudardc_check_switches(${unit})
  endif()
  if(NOT rejected STREQUAL "")
    _cudardc_check_architecture_words(${unit} ${origin} "${rejected}")
  elseif(NOT example STREQUAL "")
    _cudardc_check_special_sources(${config} ${unit})
  endif()
  if(launches)
    _cudardc_check_device_launch(${config} ${unit})
  endif()
  if(loses_lto)
    _cudardc_note(${unit} "\"${unit}\" is built without LTO in ${config}, because -G rules it out.")
  endif()
endfunction()

# A runtime that `target` was given by `origin`.
function(_cudardc_check_runtime_word target origin runtime)
  if(NOT runtime MATCHES "^(Static|Shared|None)$")
    _cudardc_error(
      ${target}
      "\"${runtime}\" is not a CUDA runtime. It was given for the ${origin} of \"${target}\".\n"
      "Write Static, Shared or None."
    )
  endif()
endfunction()

# A DYNAMIC_PARALLELISM target must not be built for an architecture that lacks it.
function(_cudardc_check_device_launch config unit)
  _cudardc_get(unit/${config}/${unit} settings)
  _cudardc_get(compile/${config}/${settings} without_launch)
  _cudardc_property(has_fallback ${unit} _CUDARDC_WITH_FALLBACK)
  if(NOT without_launch STREQUAL "" AND NOT has_fallback)
    _cudardc_get(cuda version)
    _cudardc_describe_architectures(described "${without_launch}")
    _cudardc_error(
      ${unit}
      "\"${unit}\" uses DYNAMIC_PARALLELISM, which CUDA ${version} lacks for ${described}.\n"
      "Leave that out of its ARCHITECTURES, or add WITH_FALLBACK and put each device-side launch\n"
      "inside #if CUDARDC_DEVICE_LAUNCH."
    )
  endif()
endfunction()

# A file that was given to the command or keyword `receiver` must be a CUDA source of its target.
function(_cudardc_check_cuda_source config target source receiver)
  _cudardc_get(unit/${config}/${target} cuda_sources)
  _cudardc_property(sources ${target} SOURCES)
  get_filename_component(name "${source}" NAME)
  string(FIND "${sources}" "${name}>" conditional)
  if(NOT source IN_LIST cuda_sources AND conditional EQUAL -1)
    _cudardc_error(
      ${target}
      "${receiver} was given \"${source}\",\nwhich is not a CUDA source of \"${target}\".\n"
      "Check the path, which is relative to the caller, or add it with target_sources."
    )
  endif()
endfunction()

# What cudardc_set_source_architectures was told.
function(_cudardc_check_special_sources config unit)
  _cudardc_property(special_sources ${unit} _CUDARDC_SOURCES)
  foreach(source IN LISTS special_sources)
    _cudardc_property(is_ignored ${unit} CUDARDC_IGNORE)
    get_filename_component(name "${source}" NAME)
    if(is_ignored)
      _cudardc_error(
        ${unit}
        "\"${unit}\" has CUDARDC_IGNORE, but CMake cannot link sources with architectures of\n"
        "their own.\nRemove the property, or move those sources into a library."
      )
    else()
      _cudardc_check_cuda_source(${config} ${unit} "${source}" cudardc_set_source_architectures)
    endif()

    # A source must not be built for a GPU on which the rest of its target cannot run.
    _cudardc_get_settings(${config} ${unit} architectures)
    _cudardc_describe_architectures(described "${architectures}")
    _cudardc_declared_architectures(declared rejected ${unit} "${source}")
    _cudardc_architecture_names(gpus "${declared}")
    foreach(gpu IN LISTS gpus)
      _cudardc_serves(serves "${architectures}" sm_${gpu})
      if(NOT serves)
        _cudardc_error(
          ${unit}
          "${name} is built for sm_${gpu}, but the rest of \"${unit}\" has code only for "
          "${described}.\n"
          "Add ${gpu} to the ARCHITECTURES of \"${unit}\", or remove it from ${name}."
        )
      endif()
    endforeach()
  endforeach()
endfunction()
