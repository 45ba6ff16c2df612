# Finds the units that are compiled alike. Most are, so their settings are read and emitted once.

# The settings of a target with CUDA sources: those of an earlier target, if they would be the same.
# Reads the caller's target_config, marked and config_properties.
function(
  _cudardc_share_settings
  out
  config
  target
  cuda_sources
  providers
)
  _cudardc_settings_signature(signature ${target_config} ${target} "${cuda_sources}")
  string(SHA1 key "${target_config}|${providers}|${signature}")
  _cudardc_recall(settings is_known "settings/${config}/${key}")
  if(NOT is_known)
    set(settings ${target})
    _cudardc_read_settings(${config} ${target} "${cuda_sources}" "${providers}")
    _cudardc_remember("settings/${config}/${key}" ${settings})
  endif()
  if(NOT marked STREQUAL "" AND target_config STREQUAL config)
    _cudardc_append(alike/${config}/${settings} members ${target})
    if(NOT is_known)
      _cudardc_append(graph/${config} marked_settings ${settings})
    endif()
  endif()
  set(${out} "${settings}" PARENT_SCOPE)
endfunction()

# A text that is equal for two targets only if all that decides their settings and their compile
# options is, what they inherit apart. Reads the properties that _cudardc_read_built_unit holds.
function(_cudardc_settings_signature out config target cuda_sources)
  get_target_property(directory ${target} BINARY_DIR)
  _cudardc_recall(signature is_known "signature/${config}/${directory}")
  if(NOT is_known)
    _cudardc_cuda_flags(signature "${directory}" ${config})
    set(switches CUDARDC_COMPRESS CUDARDC_REPRODUCIBLE CUDARDC_LTO_ONLY)
    foreach(variable IN LISTS switches ITEMS CMAKE_CUDA_COMPILER_LOADED)
      get_directory_property(value DIRECTORY "${directory}" DEFINITION ${variable})
      string(APPEND signature "|${value}")
    endforeach()
    get_directory_property(value DIRECTORY "${directory}" RULE_LAUNCH_COMPILE)
    string(APPEND signature "|${value}")
    _cudardc_remember("signature/${config}/${directory}" "${signature}")
  endif()

  _cudardc_settings_properties(${target})
  _cudardc_properties_as_text(properties ${target} "${config_properties}")
  string(APPEND signature "${_cudardc_text}${properties}")
  if(_cudardc__CUDARDC_SOURCES OR _cudardc__CUDARDC_EXCEPT)
    # Those concern this target's files alone.
    string(APPEND signature "|${target}")
  endif()
  set(distinct "")
  foreach(source IN LISTS cuda_sources)
    _cudardc_source_flags(flags ${config} ${target} "${source}")
    string(SHA1 flags "${flags}")
    list(APPEND distinct ${flags})
  endforeach()
  list(REMOVE_DUPLICATES distinct)
  set(${out} "${signature}|${distinct}" PARENT_SCOPE)
endfunction()

# Defines the reader of the properties in that text. Gives those that are named for a configuration.
function(_cudardc_prepare_settings_signatures out)
  _cudardc_define_reader(
    _cudardc_settings_properties
    INTERPROCEDURAL_OPTIMIZATION COMPILE_OPTIONS COMPILE_FLAGS CUDA_ARCHITECTURES
    CUDA_COMPILER_LAUNCHER RULE_LAUNCH_COMPILE CUDARDC_IGNORE _CUDARDC_ENABLED
    _CUDARDC_ARCHITECTURES _CUDARDC_LTO _CUDARDC_DYNAMIC_PARALLELISM _CUDARDC_COMPILE_AS
  )
  _cudardc_get(project configs)
  string(TOUPPER "${configs}" properties)
  list(TRANSFORM properties PREPEND INTERPROCEDURAL_OPTIMIZATION_)
  set(${out} "${properties}" PARENT_SCOPE)
endfunction()
