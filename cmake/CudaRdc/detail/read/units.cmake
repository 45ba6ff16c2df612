# What each target is to a device link, in its record `unit`. A target is a unit if it has
# relocatable device code, which is compiled with one set of settings.

# Reads every target of the graph.
function(_cudardc_read_units config)
  _cudardc_shorten_lookups()
  _cudardc_get(graph/${config} built imported providers)
  _cudardc_get(project has_switch has_several_build_types)
  _cudardc_prepare_settings_signatures(config_properties)
  _cudardc_define_reader(
    _cudardc_cxx_properties RULE_LAUNCH_COMPILE CXX_COMPILER_LAUNCHER COMPILE_OPTIONS COMPILE_FLAGS
  )
  _cudardc_define_reader(
    _cudardc_unit_properties
    CUDA_SEPARABLE_COMPILATION CUDA_RESOLVE_DEVICE_SYMBOLS CUDA_RUNTIME_LIBRARY CUDARDC_IGNORE
    _CUDARDC_PREBUILT_CODE _CUDARDC_EXPORT_DEVICE_CODE _CUDARDC_SOURCES _CUDARDC_EXCEPT
    _CUDARDC_INDEPENDENT
  )
  foreach(target IN LISTS built)
    _cudardc_read_built_unit(${config} ${target})
  endforeach()
  foreach(target IN LISTS imported)
    _cudardc_read_imported_unit(${config} ${target})
  endforeach()
  _cudardc_find_kept_links(${config})
endfunction()

# Reads a target that this project builds, in the scope of the function above.
function(_cudardc_read_built_unit config target)
  _cudardc_get_field(node/${config}/${target} type)
  _cudardc_get_field(node/${config}/${target} marked)
  if(NOT type MATCHES "_LIBRARY$|^EXECUTABLE$" OR type STREQUAL "INTERFACE_LIBRARY")
    return()
  endif()
  _cudardc_unit_properties(${target})
  set(target_config ${config})
  if(has_several_build_types)
    _cudardc_target_configuration(target_config ${target} ${config})
  endif()
  if(NOT providers STREQUAL "")
    _cudardc_providers_of(providers ${config} ${target})
  endif()
  _cudardc_compile_property(sources ${target_config} ${target} SOURCES "${providers}")

  set(settings "")
  set(cuda_sources "")
  if(_cudardc__CUDARDC_PREBUILT_CODE)
    set(settings ${target})
    _cudardc_set(unit/${config}/${target} is_prebuilt TRUE)
    _cudardc_read_prebuilt_settings(${config} ${target} "${_cudardc__CUDARDC_PREBUILT_CODE}")
  elseif(
    NOT marked STREQUAL ""
    OR _cudardc_CUDA_SEPARABLE_COMPILATION
    OR has_switch
    OR NOT providers STREQUAL ""
    OR sources MATCHES "\\.cu($|[;>])"
  )
    _cudardc_cuda_sources(cuda_sources ${target} "${sources}")
  endif()
  set(flags "")
  if(NOT cuda_sources STREQUAL "")
    _cudardc_share_settings(settings ${config} ${target} "${cuda_sources}" "${providers}")
    _cudardc_get(settings/${config}/${settings} flags has_rdc_flag)
    set(relocatable "${cuda_sources}")
    list(REMOVE_ITEM relocatable "" ${_cudardc__CUDARDC_EXCEPT})
    if(
      relocatable STREQUAL ""
      OR (marked STREQUAL "" AND NOT _cudardc_CUDA_SEPARABLE_COMPILATION AND NOT has_rdc_flag)
    )
      set(settings "")
      _cudardc_set_sparse(unit/${config} whole_program ${target} ${target})
    endif()
  endif()
  if(settings STREQUAL "")
    _cudardc_may_compile_cxx_as_rdc(
      may_compile ${target_config} ${target} "${providers}" "${marked}"
    )
    if(may_compile)
      _cudardc_set_sparse(unit/${config} has_cxx_rdc ${target} TRUE)
      _cudardc_append(graph/${config} rdc_targets ${target})
    endif()
  else()
    _cudardc_append(graph/${config} rdc_targets ${target})
  endif()
  _cudardc_store(unit/${config}/${target} sources cuda_sources settings)
  if(_cudardc__CUDARDC_SOURCES OR _cudardc__CUDARDC_EXCEPT OR _cudardc__CUDARDC_INDEPENDENT)
    _cudardc_read_rare_keywords(${config} ${target})
  endif()
  _cudardc_read_linking(${config} ${target})
endfunction()

# Reads what few targets have, in _cudardc_read_built_unit's scope.
function(_cudardc_read_rare_keywords config target)
  string(REGEX REPLACE "[^;]*/" "${target}|" gap_sources "${_cudardc__CUDARDC_SOURCES}")
  _cudardc_set_sparse(unit/${config} gap_sources ${target} "${gap_sources}")
  string(REGEX REPLACE "[^;]*/" "${target}|" excepted "${_cudardc__CUDARDC_EXCEPT}")
  _cudardc_set_sparse(unit/${config} excepted ${target} "${excepted}")
  if(_cudardc__CUDARDC_INDEPENDENT AND type STREQUAL "STATIC_LIBRARY")
    _cudardc_append(graph/${config} declared_independent ${target})
  endif()
endfunction()

# Reads how a built target links and what it asks of links, in _cudardc_read_built_unit's scope.
function(_cudardc_read_linking config target)
  if(type MATCHES "^(EXECUTABLE|SHARED|MODULE)")
    if(NOT _cudardc_CUDARDC_IGNORE)
      _cudardc_set(unit/${config}/${target} image ${target})
    endif()
    if(_cudardc__CUDARDC_EXPORT_DEVICE_CODE AND type STREQUAL "SHARED_LIBRARY")
      _cudardc_append(graph/${config} declared_exporters ${target})
    endif()
  elseif(type STREQUAL "STATIC_LIBRARY" AND "${_cudardc_CUDA_RESOLVE_DEVICE_SYMBOLS}" STREQUAL "")
    if(settings STREQUAL "" OR NOT _cudardc_CUDA_SEPARABLE_COMPILATION)
      _cudardc_set_sparse(unit/${config} self_linking ${target} ${target})
    endif()
  elseif(type STREQUAL "STATIC_LIBRARY" AND _cudardc_CUDA_RESOLVE_DEVICE_SYMBOLS)
    _cudardc_set_sparse(unit/${config} self_linking ${target} ${target})
  endif()

  if(
    "${_cudardc_CUDA_RUNTIME_LIBRARY};${flags}" MATCHES "^[^;]|cudart="
    AND (NOT "${marked}${settings}" STREQUAL "" OR type MATCHES "^(EXECUTABLE|SHARED|MODULE)")
  )
    _cudardc_evaluate(runtime "${_cudardc_CUDA_RUNTIME_LIBRARY}" ${target_config} link)
    if(runtime STREQUAL "" AND NOT settings STREQUAL "" AND flags MATCHES "(^|;)--?cudart=([a-z]+)")
      set(runtime "${CMAKE_MATCH_2}")
    endif()
    # To CMake, None on a static library says nothing about the images that link it.
    string(TOUPPER "${type}/${marked}/${runtime}" request)
    if(NOT request MATCHES "^(STATIC|OBJECT)_LIBRARY//NONE$")
      _cudardc_store_runtime_request(${config} ${target} "${runtime}")
    endif()
  endif()
endfunction()

# Under the switch an archive keeps CMake's device link, for the consumers of what the project
# installs, and the project's own images go round that. They cannot where they link it whole.
function(_cudardc_find_kept_links config)
  _cudardc_get(project has_switch)
  if(NOT has_switch)
    return()
  endif()
  _cudardc_get(graph/${config} built undecided)
  _cudardc_collect_sparse(archives unit/${config} self_linking "${built}")
  _cudardc_items_between(whole ${config} "${built}" ",-?-whole-archive" -no-whole-archive)
  _cudardc_collect_sparse(named node/${config} archives "${undecided}")
  foreach(archive IN LISTS archives)
    _cudardc_properties(${archive} _CUDARDC_ENABLED _CUDARDC_INSTALL_NAME)
    _cudardc_directory_variable(has_cuda ${archive} CMAKE_CUDA_COMPILER_LOADED)
    if(NOT has_cuda OR _cudardc__CUDARDC_ENABLED OR _cudardc__CUDARDC_INSTALL_NAME)
      continue()
    elseif(archive IN_LIST whole OR archive IN_LIST named)
      _cudardc_set_sparse(unit/${config} linked_whole ${archive} ${archive})
    else()
      _cudardc_set_sparse(unit/${config} keeps_link ${archive} ${archive})
    endif()
  endforeach()
endfunction()

# Reads an imported target that CudaRdc installed, or that cudardc_import was given as SHARED.
function(_cudardc_read_imported_unit config target)
  _cudardc_get(twin/${target} archive code)
  if(NOT archive STREQUAL "")
    _cudardc_append(graph/${config} declared_exporters ${target})
    _cudardc_set(unit/${config}/${target} settings ${target})
    _cudardc_set(unit/${config}/${target} is_prebuilt TRUE)
    _cudardc_read_prebuilt_settings(${config} ${target} "${code}")
    return()
  endif()
  _cudardc_property(format ${target} CUDARDC_PACKAGE_FORMAT)
  if(NOT format MATCHES "^[12]$")
    return()
  endif()
  foreach(
    name
    IN
    ITEMS KIND CODE RUNTIME SOURCES OBJECTS LINK_SYMBOL INDEPENDENT
  )
    _cudardc_property(package_${name} ${target} CUDARDC_PACKAGE_${name})
  endforeach()
  _cudardc_set(unit/${config}/${target} link_symbol ${package_LINK_SYMBOL})
  if(package_INDEPENDENT)
    _cudardc_append(graph/${config} declared_independent ${target})
  endif()
  if(package_KIND STREQUAL "")
    return()
  elseif(package_KIND STREQUAL "exporter")
    _cudardc_append(graph/${config} declared_exporters ${target})
  elseif(package_KIND STREQUAL "prebuilt")
    _cudardc_set(unit/${config}/${target} is_prebuilt TRUE)
  endif()
  _cudardc_store_runtime_request(${config} ${target} "${package_RUNTIME}")
  if(NOT package_CODE STREQUAL "")
    _cudardc_read_installed_settings(${config} ${target})
    _cudardc_set(unit/${config}/${target} settings ${target})
    list(TRANSFORM package_SOURCES PREPEND "${target}|")
    _cudardc_set_sparse(unit/${config} gap_sources ${target} "${package_SOURCES}")
    _cudardc_set_sparse(unit/${config} object_names ${target} "${package_OBJECTS}")
  endif()
endfunction()

# Notes the runtime that a target asks for, if it does.
function(_cudardc_store_runtime_request config target text)
  if(NOT text STREQUAL "")
    _cudardc_parse_runtime(runtime "${text}")
    _cudardc_set_sparse(unit/${config} runtime_request ${target} "${runtime}:${target}")
  endif()
endfunction()

# Static, Shared or None for any letter case of those. Anything else stays as it is.
function(_cudardc_parse_runtime out text)
  string(TOUPPER "${text}" given)
  foreach(runtime IN ITEMS Static Shared None)
    string(TOUPPER ${runtime} known)
    if(given STREQUAL known)
      set(text ${runtime})
    endif()
  endforeach()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
