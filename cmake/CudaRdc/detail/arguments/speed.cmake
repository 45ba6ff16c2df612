# The keywords of cudardc_enable that make a build quicker. These functions read the command's arg_*
# variables, and what earlier calls have recorded.

# Checks that INDEPENDENT and ONLY_REACHED suit the target, and its other keywords.
function(_cudardc_check_link_keywords target)
  get_target_property(type ${target} TYPE)
  set(given "")
  foreach(keyword IN ITEMS INDEPENDENT ONLY_REACHED PUBLIC EXPORT_DEVICE_CODE)
    get_target_property(earlier ${target} _CUDARDC_${keyword})
    if(earlier OR arg_${keyword})
      list(APPEND given ${keyword})
    endif()
  endforeach()

  # A shared library is independent anyway, and BUILD_SHARED_LIBS may have made it one.
  if(arg_INDEPENDENT AND NOT type MATCHES "^(STATIC|SHARED)_LIBRARY$")
    _cudardc_error(
      ""
      "\"${target}\" cannot be INDEPENDENT: its type is ${type}.\n"
      "Give that keyword to a STATIC library."
    )
  elseif(arg_ONLY_REACHED AND NOT type MATCHES "^(EXECUTABLE|SHARED|MODULE)")
    _cudardc_error(
      ""
      "\"${target}\" cannot have ONLY_REACHED: its type is ${type}, so it has no device link.\n"
      "Give that keyword to the executables, shared libraries or modules that link it."
    )
  elseif(given MATCHES "INDEPENDENT.*(PUBLIC|EXPORT_DEVICE_CODE)")
    _cudardc_error(
      ""
      "\"${target}\" has INDEPENDENT, which says that no device code outside calls into it, and\n"
      "${CMAKE_MATCH_1}, which says that some does. Keep one of them."
    )
  elseif("${type};${given}" MATCHES "^SHARED.*ONLY_REACHED.*EXPORT_DEVICE_CODE")
    _cudardc_error(
      ""
      "\"${target}\" has ONLY_REACHED, which would drop device code that EXPORT_DEVICE_CODE\n"
      "offers to its dependents. Keep one of them."
    )
  endif()
endfunction()

# The name of the one architecture in `text`, or nothing.
function(_cudardc_compile_as_argument out target text)
  set(${out} "" PARENT_SCOPE)
  if(text STREQUAL "")
    return()
  endif()
  _cudardc_architectures_argument(architectures ${target} COMPILE_AS "${text}")
  _cudardc_return_on_error()
  _cudardc_architecture_names(name "${architectures}")
  _cudardc_property(earlier ${target} _CUDARDC_COMPILE_AS)
  if(NOT name MATCHES "^[0-9]+[af]?$")
    _cudardc_error(
      ""
      "\"${target}\" is given COMPILE_AS \"${text}\".\n"
      "Name one architecture: as a rule, the lowest of its ARCHITECTURES."
    )
  elseif(NOT earlier MATCHES "^(${name})?$")
    _cudardc_error(
      ""
      "\"${target}\" is given COMPILE_AS ${name}, but an earlier call gave it ${earlier}.\n"
      "Keep one of them."
    )
  endif()
  set(${out} "${name}" PARENT_SCOPE)
endfunction()
