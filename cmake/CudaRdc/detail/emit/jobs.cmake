# Work for build time. A job is a folder in CudaRdc's part of the build tree, whose job.cmake holds
# what the scripts in ../scripts need to know.

# Writes the script that runs any job.
function(_cudardc_write_runner)
  _cudardc_module_file(main detail/scripts/main.cmake)
  _cudardc_quote(main "${main}")
  _cudardc_build_file(path run.cmake)
  set(stop "if(NOT failure STREQUAL \"\")\n  message(FATAL_ERROR \"\${failure}\")\nendif()\n")
  _cudardc_write_file("${path}" "include(${main})\n${stop}")
  _cudardc_write_cache_settings()
  _cudardc_build_file(readings readings)
  file(REMOVE_RECURSE "${readings}")
  # A build then configures again if the folder has been deleted.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
endfunction()

# Writes what the configure step knows of the cache. No rule depends on it, as no output does.
function(_cudardc_write_cache_settings)
  set(text "")
  foreach(name IN ITEMS DIR SIZE)
    _cudardc_project_variable(variable CUDARDC_CACHE_${name})
    _cudardc_quote(variable "${variable}")
    _cudardc_quote(inherited "$ENV{CUDARDC_CACHE_${name}}")
    string(APPEND text "set(variable_${name} ${variable})\nset(environment_${name} ${inherited})\n")
  endforeach()
  _cudardc_build_file(path cache.cmake)
  _cudardc_write_file("${path}" "${text}")
endfunction()

# The command that does `action` for the job `name`.
function(_cudardc_job_command out action name)
  _cudardc_build_file(runner run.cmake)
  set(
    ${out}
    "${CMAKE_COMMAND}"
    -P
    "${runner}"
    --
    ${action}
    ${name}
    PARENT_SCOPE
  )
endfunction()

# The name of each target's job of one kind.
function(_cudardc_job_name out kind config targets)
  string(MAKE_C_IDENTIFIER "${config}" suffix)
  list(TRANSFORM targets REPLACE ".+" "${kind}-\\0-${suffix}")
  set(${out} "${targets}" PARENT_SCOPE)
endfunction()

# The text of a job. Each of the caller's variables that follow becomes <prefix>_<name>.
function(_cudardc_job_text _out _prefix)
  set(_text "")
  foreach(_variable IN LISTS ARGN)
    _cudardc_quote(_value "${${_variable}}")
    string(APPEND _text "set(${_prefix}_${_variable} ${_value})\n")
  endforeach()
  set(${_out} "${_text}" PARENT_SCOPE)
endfunction()

# Writes jobs at generate time, with their expressions evaluated. `text` is that of a plan's target,
# and each of `names` gets it as it would be for the plan's member in that place.
function(_cudardc_write_jobs key names text)
  _cudardc_get(closure/${key} config target)
  _cudardc_get(plan/${key} link_name members link_names)
  string(ASCII 6 own_name)
  string(ASCII 7 own_link)
  foreach(
    form
    IN
    ITEMS "_target [=[@]=]" "_compiled_as [=[@|" "<TARGET_FILE:@>" "|@|$<FILTER:$<TARGET_OBJECTS:@>"
  )
    string(REPLACE @ ${target} before "${form}")
    string(REPLACE @ ${own_name} after "${form}")
    string(REPLACE "${before}" "${after}" text "${text}")
  endforeach()
  string(REPLACE "_link_name [=[${link_name}]=]" "_link_name [=[${own_link}]=]" text "${text}")
  _cudardc_build_file(folder "")
  _cudardc_only_in(applies ${config} 1)
  # CMake would write each file once for every enabled language.
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  list(GET languages 0 language)
  foreach(name member link IN ZIP_LISTS names members link_names)
    if(NOT DEFINED name)
      break()
    endif()
    string(REPLACE ${own_name} ${member} content "${text}")
    string(REPLACE ${own_link} "${link}" content "${content}")
    file(
      GENERATE OUTPUT "${folder}${name}/job.cmake"
      CONTENT "${content}"
      CONDITION "$<AND:$<BOOL:${applies}>,$<COMPILE_LANGUAGE:${language}>>"
      TARGET ${member}
    )
  endforeach()
endfunction()

# Adds the rule that runs a job in one configuration, and the target `step` for it. A target of its
# own lets dependents in many directories share the output. It may have several rules.
function(_cudardc_add_step step config action name)
  cmake_parse_arguments(PARSE_ARGV 4 arg "" "COMMENT;JOB_POOL" "OUTPUT;DEPENDS;AFTER")
  _cudardc_build_file(job ${name}/job.cmake)
  _cudardc_job_command(command ${action} ${name})
  set(depends ${arg_DEPENDS} "${job}")
  get_property(is_multi GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(NOT CMAKE_CROSS_CONFIGS)
    # CMake takes a target's name for its file, and would evaluate the expression many times over.
    list(TRANSFORM depends REPLACE "^\\$<TARGET_FILE:([^>.]+)>$" "\\1")
  endif()
  _cudardc_only_in(outputs ${config} ${arg_OUTPUT})
  _cudardc_only_in(depends ${config} ${depends})
  _cudardc_only_in(command ${config} ${command})
  if(is_multi)
    list(TRANSFORM command REPLACE ".+" "$<OUTPUT_CONFIG:\\0>")
  endif()
  _cudardc_is_visual_studio(is_visual_studio)
  if(is_visual_studio)
    # MSBuild runs a rule in every configuration, and warns where it has no outputs.
    _cudardc_only_in(applies ${config} 1)
    _cudardc_build_file(idle "${name}/idle-$<CONFIG>.stamp")
    set(otherwise "$<$<NOT:$<BOOL:${applies}>>:")
    list(APPEND outputs "${otherwise}${idle}>")
    set(touch "${CMAKE_COMMAND}" -E touch "${idle}")
    list(JOIN touch "$<SEMICOLON>" touch)
    list(APPEND command COMMAND "${otherwise}${touch}>")
    set(arg_COMMENT " ")
  endif()
  set(pool "${arg_JOB_POOL}")
  list(TRANSFORM pool PREPEND "JOB_POOL;")
  add_custom_command(
    OUTPUT ${outputs}
    COMMAND ${command}
    DEPENDS ${depends}
    COMMENT "${arg_COMMENT}"
    ${pool}
    COMMAND_EXPAND_LISTS
    VERBATIM
  )
  if(is_visual_studio)
    _cudardc_add_helper(${step})
    target_sources(${step} PRIVATE ${outputs})
  else()
    _cudardc_add_helper(${step} DEPENDS ${outputs})
  endif()
  _cudardc_producers(earlier "${arg_DEPENDS}")
  list(APPEND earlier ${arg_AFTER})
  if(NOT earlier STREQUAL "")
    add_dependencies(${step} ${earlier})
  endif()
endfunction()

# Creates one of CudaRdc's own targets, once, with the arguments of add_custom_target that follow.
function(_cudardc_add_helper name)
  if(NOT TARGET ${name})
    add_custom_target(${name} ${ARGN})
    set_property(TARGET ${name} PROPERTY FOLDER CudaRdc)
  endif()
endfunction()

# The Ninja pool that runs as many device links at once as the cores allow, or nothing.
function(_cudardc_job_pool out config)
  _cudardc_get(choice/${config} pool_depth)
  set(${out} "" PARENT_SCOPE)
  if(pool_depth STREQUAL "")
    return()
  endif()
  _cudardc_is_new(is_new pool/${pool_depth})
  if(is_new)
    # Once the property is set, CMake no longer reads the project's pools from the variable.
    get_property(has_pools GLOBAL PROPERTY JOB_POOLS SET)
    if(NOT has_pools)
      set_property(GLOBAL PROPERTY JOB_POOLS ${CMAKE_JOB_POOLS})
    endif()
    set_property(GLOBAL APPEND PROPERTY JOB_POOLS cudardc_${pool_depth}=${pool_depth})
  endif()
  set(${out} cudardc_${pool_depth} PARENT_SCOPE)
endfunction()

# Appends items to a property of `targets`, in one configuration.
function(_cudardc_append_property targets property config)
  _cudardc_only_in(items ${config} ${ARGN})
  set_property(TARGET ${targets} APPEND PROPERTY ${property} ${items})
endfunction()

# Appends to a property of each of `targets` the one of `items` in its place.
function(_cudardc_append_to_each_target targets property config items)
  _cudardc_only_in(items ${config} ${items})
  foreach(target item IN ZIP_LISTS targets items)
    set_property(TARGET ${target} APPEND PROPERTY ${property} "${item}")
  endforeach()
endfunction()

# Adds to a property that one argument or command of a rule is made of. Unlike a list, this
# leaves no empty items in the other configurations.
function(_cudardc_fill_property target property config)
  list(JOIN ARGN "$<SEMICOLON>" text)
  _cudardc_only_in(text ${config} "${text}")
  set_property(TARGET ${target} APPEND_STRING PROPERTY ${property} "${text}")
endfunction()

# A file of the build tree, for one of a target's options. Where nvcc or CMake could mangle the
# build folder's own path, that is left out.
function(_cudardc_path_for_option out target path)
  _cudardc_suit_nvcc(is_plain "${path}")
  if(NOT is_plain AND CMAKE_GENERATOR MATCHES "Ninja")
    file(RELATIVE_PATH path "${CMAKE_BINARY_DIR}" "${path}")
  elseif(NOT is_plain AND CMAKE_GENERATOR MATCHES "Makefiles")
    get_target_property(directory ${target} BINARY_DIR)
    file(RELATIVE_PATH path "${directory}" "${path}")
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()
