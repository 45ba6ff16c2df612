# What the libraries below the planned images and the installed targets must become.

# Fills the record `adjustment`.
function(_cudardc_plan_libraries config)
  _cudardc_get(choice/${config} keys)
  _cudardc_is_windows(is_windows)
  if(NOT is_windows)
    foreach(key IN LISTS keys)
      _cudardc_plan_elf_libraries(${key})
    endforeach()
    _cudardc_targets_with(installed _CUDARDC_INSTALL_NAME)
    foreach(target IN LISTS installed)
      _cudardc_plan_installed_library(${config} ${target})
    endforeach()
  endif()

  # cuda_std_17 in an interface is an error for a dependent whose directory has no CUDA.
  _cudardc_get(graph/${config} marked_nodes unit_holders has_cuda_features)
  if(has_cuda_features)
    _cudardc_collect(roots closure roots "${keys}")
    _cudardc_walk(with_guarded_features ${config} node.links "${marked_nodes};${roots}")
    _cudardc_store(adjustment/${config} with_guarded_features)
  endif()

  # An archive of an OBJECT library's device code may lie in a directory that has no CUDA.
  _cudardc_get(graph/${config} has_carriers)
  if(NOT has_carriers)
    return()
  endif()
  foreach(name IN LISTS unit_holders)
    _cudardc_get(holder/${config}/${name} carried)
    if(NOT carried STREQUAL "" AND TARGET ${name})
      _cudardc_directory_variable(has_cuda ${name} CMAKE_CUDA_COMPILER_LOADED)
      _cudardc_property(language ${name} LINKER_LANGUAGE)
      if(NOT has_cuda AND language STREQUAL "")
        _cudardc_choose_linker_language(language ${config} ${name})
        _cudardc_append(adjustment/${config} linker_languages ${name}=${language})
      endif()
    endif()
  endforeach()
endfunction()

# Position independence and symbol visibility below one link.
function(_cudardc_plan_elf_libraries key)
  _cudardc_get(closure/${key} kind config target link_items embedded)
  _cudardc_get(plan/${key} interposes contents members)
  _cudardc_get(node/${config}/${target} type)
  _cudardc_property(is_relocatable ${target} POSITION_INDEPENDENT_CODE)
  if(kind STREQUAL "seal")
    _cudardc_producers(parts "${contents}")
    _cudardc_append(adjustment/${config} position_independent ${parts} ${embedded})
    # Symbols inside the host compiler's LTO objects cannot be made local.
    _cudardc_append(adjustment/${config} without_host_lto ${parts})
  elseif(kind STREQUAL "image" AND (is_relocatable OR NOT type STREQUAL "EXECUTABLE"))
    _cudardc_collect(reaching holder/${config} reaches_rdc "${link_items}")
    _cudardc_append(adjustment/${config} position_independent ${embedded} ${reaching})
  endif()

  # The images that share device code must see each other's modules, kernels and variables.
  if(kind STREQUAL "image" AND interposes)
    _cudardc_known_options(hiding --device-entity-has-hidden-visibility)
    _cudardc_get(cuda version)
    if(target IN_LIST embedded)
      list(APPEND embedded ${members})
    endif()
    _cudardc_compiled_units(units ${config} "${embedded}")
    _cudardc_append(adjustment/${config} with_visible_modules ${units})
    foreach(unit IN LISTS units)
      _cudardc_get_settings(${config} ${unit} flags)
      if(
        hiding
        AND version VERSION_GREATER_EQUAL 13.0
        AND NOT flags MATCHES "(^|;)--?device-entity"
      )
        _cudardc_append(adjustment/${config} with_visible_entities ${unit})
      endif()
    endforeach()
  endif()
endfunction()

# Lets any consumer link an installed library.
function(_cudardc_plan_installed_library config target)
  _cudardc_get(node/${config}/${target} type)
  _cudardc_get(unit/${config}/${target} settings)
  _cudardc_get(holder/${config}/${target} carried reaches_rdc)
  if(type MATCHES "^(STATIC|OBJECT)_LIBRARY$" AND NOT "${settings}${reaches_rdc}" STREQUAL "")
    _cudardc_append(adjustment/${config} position_independent ${target} ${carried})
    _cudardc_compiled_units(units ${config} "${target};${carried}")
    _cudardc_append(adjustment/${config} with_visible_modules ${units})
  endif()
endfunction()

# Those of `units` whose CUDA sources this project compiles.
function(_cudardc_compiled_units out config units)
  set(found "")
  foreach(unit IN LISTS units)
    _cudardc_get(unit/${config}/${unit} cuda_sources)
    if(NOT cuda_sources STREQUAL "")
      list(APPEND found ${unit})
    endif()
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()
