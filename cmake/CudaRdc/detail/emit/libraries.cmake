# Changes the libraries below the planned images, and the imported targets of packages.

# Carries out the record `adjustment`.
function(_cudardc_emit_libraries config)
  _cudardc_get(choice/${config} adopted_archives unlinked_archives guarded_archives)
  _cudardc_get(adjustment/${config} position_independent without_host_lto linker_languages)
  _cudardc_get(
    adjustment/${config} with_visible_modules with_visible_entities with_guarded_features
  )
  set_property(
    TARGET ${adopted_archives} ${unlinked_archives}
    PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS OFF
  )
  foreach(archive IN LISTS guarded_archives)
    _cudardc_emit_archive_hook(${archive})
  endforeach()
  string(TOUPPER ${config} suffix)
  set_property(TARGET ${without_host_lto} PROPERTY INTERPROCEDURAL_OPTIMIZATION_${suffix} OFF)
  list(REMOVE_DUPLICATES position_independent)
  foreach(target IN LISTS position_independent)
    _cudardc_get("node/${config}/${target}" type)
    _cudardc_property(is_imported "${target}" IMPORTED)
    if(type MATCHES "^(STATIC|OBJECT)_LIBRARY$" AND NOT is_imported)
      set_property(TARGET ${target} PROPERTY POSITION_INDEPENDENT_CODE ON)
    endif()
  endforeach()
  foreach(entry IN LISTS linker_languages)
    string(REGEX MATCH "^(.*)=(.*)$" matched ${entry})
    set_property(TARGET ${CMAKE_MATCH_1} PROPERTY LINKER_LANGUAGE ${CMAKE_MATCH_2})
  endforeach()

  _cudardc_keep_modules_visible("${with_visible_modules}")
  list(REMOVE_DUPLICATES with_visible_entities)
  _cudardc_append_cuda_options(
    "${with_visible_entities}" ${config} -device-entity-has-hidden-visibility=false
  )
  foreach(target IN LISTS with_guarded_features)
    if(TARGET "${target}")
      _cudardc_guard_cuda_features(${target})
    endif()
  endforeach()
endfunction()

# Keeps each object's module visible under -fvisibility=hidden, for a dependent's device link.
function(_cudardc_keep_modules_visible targets)
  _cudardc_new_names(targets visible_modules "${targets}")
  _cudardc_module_file(folder detail/emit/visible_module)
  if(folder MATCHES "^[-A-Za-z0-9_./+]*$")
    # Unlike -I, this comes before any folder in NVCC_PREPEND_FLAGS.
    set_property(
      TARGET ${targets}
      APPEND
      PROPERTY COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-iquote${folder}>"
    )
    return()
  endif()
  foreach(target IN LISTS targets)
    target_include_directories(${target} BEFORE PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:${folder}>")
  endforeach()
endfunction()

# Limits a target's cuda_std_* to the dependents that have CUDA.
function(_cudardc_guard_cuda_features target)
  _cudardc_property(features ${target} INTERFACE_COMPILE_FEATURES)
  if(features MATCHES "cuda_std_" AND NOT features MATCHES "CUDA_COMPILER_ID")
    _cudardc_real_name(target ${target})
    string(
      REGEX REPLACE
      "cuda_std_[0-9]+"
      "$<$<BOOL:$<CUDA_COMPILER_ID>>:\\0>"
      features
      "${features}"
    )
    set_property(TARGET ${target} PROPERTY INTERFACE_COMPILE_FEATURES "${features}")
  endif()
endfunction()

# For a configuration that a package lacks, CMake takes the first that it has, which is Debug.
# Release suits every other configuration better, and with MSVC it is the only one that links.
function(_cudardc_prefer_release_packages)
  get_directory_property(targets IMPORTED_TARGETS)
  foreach(target IN LISTS targets)
    _cudardc_properties(${target} CUDARDC_PACKAGE_FORMAT IMPORTED_CONFIGURATIONS)
    if(_cudardc_CUDARDC_PACKAGE_FORMAT AND "RELEASE" IN_LIST _cudardc_IMPORTED_CONFIGURATIONS)
      _cudardc_likely_configurations(configs)
      list(REMOVE_ITEM configs DEBUG NOCONFIG ${_cudardc_IMPORTED_CONFIGURATIONS})
      foreach(config IN LISTS configs)
        _cudardc_property(mapped ${target} MAP_IMPORTED_CONFIG_${config})
        if(NOT mapped)
          set_property(TARGET ${target} PROPERTY MAP_IMPORTED_CONFIG_${config} Release)
        endif()
      endforeach()
    endif()
  endforeach()
endfunction()

# CudaRdc's rules are evaluated with the top directory's build type. A target of a directory with
# another is never built in that, so there it can take the file names of its own.
function(_cudardc_align_file_names)
  _cudardc_get(project targets configs has_several_build_types)
  if(NOT has_several_build_types)
    return()
  endif()
  list(GET configs 0 top)
  set(patterns @_POSTFIX @_OUTPUT_NAME OUTPUT_NAME_@)
  foreach(kind IN ITEMS ARCHIVE LIBRARY RUNTIME)
    list(APPEND patterns ${kind}_OUTPUT_NAME_@ ${kind}_OUTPUT_DIRECTORY_@)
  endforeach()
  string(TOUPPER "${top}" top_suffix)
  foreach(target IN LISTS targets)
    _cudardc_target_configuration(config ${target} ${top})
    string(TOUPPER "${config}" suffix)
    foreach(pattern IN LISTS patterns)
      string(REPLACE @ "${suffix}" from ${pattern})
      string(REPLACE @ "${top_suffix}" to ${pattern})
      _cudardc_property(value ${target} ${from})
      set_property(TARGET ${target} PROPERTY ${to} ${value})
    endforeach()
  endforeach()
endfunction()
