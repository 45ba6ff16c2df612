# The targets that a command is given. Each function gives nothing after an error.

# The target behind a name.
function(_cudardc_existing_target out command name)
  set(target "")
  if(TARGET "${name}")
    _cudardc_real_name(target "${name}")
  else()
    _cudardc_error(
      ""
      "${command} was given \"${name}\", which is not a target.\n"
      "Check the spelling, and call ${command} after the command that creates the target."
    )
  endif()
  set(${out} "${target}" PARENT_SCOPE)
endfunction()

# The same, for a command that needs a target of this project, of one of the types that follow.
function(_cudardc_built_target out command name)
  set(${out} "" PARENT_SCOPE)
  _cudardc_existing_target(target ${command} "${name}")
  if(target STREQUAL "")
    return()
  endif()
  get_target_property(is_imported ${target} IMPORTED)
  get_target_property(type ${target} TYPE)
  if(is_imported)
    _cudardc_error(
      ""
      "${command} was given \"${name}\", which is imported, so this project does not build it.\n"
      "To link its relocatable device code, use cudardc_import(<name> TARGET ${name})."
    )
  elseif(NOT type IN_LIST ARGN)
    list(JOIN ARGN ", " suitable)
    _cudardc_error(
      ""
      "${command} was given \"${name}\", whose type is ${type}.\n"
      "Give it a target of one of these types: ${suitable}."
    )
  else()
    set(${out} "${target}" PARENT_SCOPE)
  endif()
endfunction()

# The same, for one that can have CUDA sources or has one of the types that follow.
function(_cudardc_markable_target out command name)
  set(types STATIC_LIBRARY SHARED_LIBRARY MODULE_LIBRARY OBJECT_LIBRARY)
  _cudardc_built_target(target ${command} "${name}" ${types} EXECUTABLE ${ARGN})
  set(${out} "${target}" PARENT_SCOPE)
endfunction()

# The libraries that `command` makes the product `name` from. They may be imported.
function(_cudardc_product_sources out command name names)
  set(targets "")
  foreach(given IN LISTS names)
    _cudardc_existing_target(target ${command} "${given}")
    _cudardc_property(type "${target}" TYPE)
    if(type MATCHES "^(STATIC|OBJECT|INTERFACE)_LIBRARY$")
      list(APPEND targets ${target})
    elseif(NOT target STREQUAL "")
      _cudardc_error(
        ""
        "${command} cannot make \"${name}\" from \"${given}\", whose type is ${type}.\n"
        "Give it a STATIC, OBJECT or INTERFACE library."
      )
    endif()
  endforeach()
  _cudardc_append(project product_sources ${targets})
  set(${out} "${targets}" PARENT_SCOPE)
endfunction()

# Checks that `command` can create a target called `name` in the current directory.
function(_cudardc_check_new_name command name)
  _cudardc_archiving_language(language)
  if(TARGET "${name}")
    _cudardc_error(
      "" "${command} would create \"${name}\", but that is already a target.\nChoose another name."
    )
  elseif(NOT name MATCHES "^[A-Za-z0-9_.+-]+$")
    _cudardc_error(
      ""
      "${command} cannot create a target called \"${name}\".\n"
      "Use only letters, digits and the characters _ . + -"
    )
  elseif(language STREQUAL "" AND NOT command STREQUAL "cudardc_add_fatbin")
    _cudardc_error(
      ""
      "\"${name}\" cannot be created in a directory with no language.\n"
      "Add C or CXX to the LANGUAGES of project()."
    )
  endif()
endfunction()
