# Build configurations. The planner makes every decision once for each.

# The configurations that a directory is built in. With a single-configuration generator, each
# directory has a build type of its own. An empty one is called NoConfig, as in CMake's exports.
function(_cudardc_directory_configurations out directory)
  get_property(is_multi GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  set(variable CMAKE_BUILD_TYPE)
  if(is_multi)
    set(variable CMAKE_CONFIGURATION_TYPES)
  endif()
  get_directory_property(configs DIRECTORY "${directory}" DEFINITION ${variable})
  if(configs STREQUAL "")
    set(configs NoConfig)
  endif()
  set(${out} "${configs}" PARENT_SCOPE)
endfunction()

# The configuration that `target` is built in when something of `config` links it.
function(_cudardc_target_configuration out target config)
  _cudardc_get(project has_several_build_types)
  if(has_several_build_types)
    get_target_property(directory ${target} BINARY_DIR)
    _cudardc_directory_configurations(config "${directory}")
  endif()
  set(${out} "${config}" PARENT_SCOPE)
endfunction()

# Those of `targets` that are built in `config`.
function(_cudardc_built_in out config targets)
  set(found "")
  foreach(target IN LISTS targets)
    _cudardc_target_configuration(target_config ${target} ${config})
    if(target_config STREQUAL config)
      list(APPEND found ${target})
    endif()
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# Limits each item to one configuration.
function(_cudardc_only_in out config)
  set(items "${ARGN}")
  get_property(is_multi GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(is_multi AND NOT items STREQUAL "")
    if(config MATCHES "^[A-Za-z0-9_]+$")
      list(TRANSFORM items PREPEND "$<$<CONFIG:${config}>:")
    else()
      list(TRANSFORM items PREPEND "$<$<STREQUAL:$<CONFIG>,${config}>:")
    endif()
    list(TRANSFORM items APPEND ">")
  endif()
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

# The flags that a directory gives to a language's compiler or to a linker, as a list.
function(_cudardc_directory_flags out directory variable config)
  string(TOUPPER "${config}" suffix)
  get_directory_property(common DIRECTORY "${directory}" DEFINITION ${variable})
  get_directory_property(specific DIRECTORY "${directory}" DEFINITION ${variable}_${suffix})
  # Only the build's shell can say what `command` or $(command) stands for.
  set(substitution "( -(I|D|L|include|isystem|X[a-z]+) +)?[^ `]*(`[^`]*`|\\$\\([^)]*\\))[^ ]*")
  string(REGEX REPLACE "${substitution}" "" text " ${common} ${specific}")
  separate_arguments(flags NATIVE_COMMAND "${text}")
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()
