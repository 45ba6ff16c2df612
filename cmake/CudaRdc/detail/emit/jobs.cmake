# Work for build time. A job is a folder in CudaRdc's part of the build tree, whose job.cmake holds
# what the scripts in ../scripts need to know.

# Writes the script that runs any job.
function(_cudardc_write_runner)
  _cudardc_module_file(main detail/scripts/main.cmake)
  _cudardc_quote(main "${main}")
  _cudardc_build_file(path run.cmake)
  set(stop "if(NOT failure STREQUAL \"\")\n  message(FATAL_ERROR \"\${failure}\")\nendif()\n")
  _cudardc_write_file("${path}" "include(${main})\n${stop}")
  # A build then configures again if the folder has been deleted.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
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

# The name of a target's job of one kind.
function(_cudardc_job_name out kind config target)
  string(MAKE_C_IDENTIFIER "${config}" suffix)
  set(${out} ${kind}-${target}-${suffix} PARENT_SCOPE)
endfunction()

# Writes a job at generate time. Each of the caller's variables that follow becomes <prefix>_<name>,
# with its expressions evaluated.
function(_cudardc_write_job _name _prefix _config)
  set(_text "")
  foreach(_variable IN LISTS ARGN)
    _cudardc_quote(_value "${${_variable}}")
    string(APPEND _text "set(${_prefix}_${_variable} ${_value})\n")
  endforeach()
  _cudardc_build_file(_path ${_name}/job.cmake)
  _cudardc_only_in(_applies ${_config} 1)
  file(
    GENERATE OUTPUT "${_path}"
    CONTENT "${_text}"
    CONDITION "$<BOOL:${_applies}>"
    TARGET ${target}
  )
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

# The same for a property that one argument or command of a rule is made of. Unlike a list, this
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
