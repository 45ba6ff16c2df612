#[=======================================================================[.rst:
cudardc_seal
------------

Creates one self-contained static library, for people who know nothing of CUDA::

  cudardc_seal(<name> FROM <target> EXPORTS <glob>...)

It holds the target's closure, their device link and private CUDA runtimes, and shows only the
symbols whose demangled names match ``EXPORTS``.
#]=======================================================================]
function(cudardc_seal)
  _cudardc_start_command(name words "${ARGN}")
  _cudardc_check_new_name(cudardc_seal "${name}")
  _cudardc_return_on_error()
  # The planner replaces its one source.
  _cudardc_add_object_archive(${name})
  _cudardc_is_windows(is_windows)
  if(is_windows)
    _cudardc_error(
      ""
      "\"${name}\" cannot be sealed on Windows, whose linker cannot merge objects.\n"
      "Build a SHARED library with a C interface instead: a DLL is self-contained too."
    )
  endif()
  _cudardc_parse_arguments(cudardc_seal "${words}" "" FROM EXPORTS "FROM;EXPORTS")
  _cudardc_return_on_error()
  _cudardc_product_sources(from cudardc_seal ${name} "${arg_FROM}")
  _cudardc_return_on_error()
  set_target_properties(
    ${name}
    PROPERTIES _CUDARDC_SEAL_FROM ${from} _CUDARDC_SEAL_EXPORTS "${arg_EXPORTS}"
  )
  _cudardc_inherit_headers(${name} ${from})
endfunction()

# Gives a sealed library the headers of the one that it is made from.
function(_cudardc_inherit_headers name from)
  foreach(property IN ITEMS INTERFACE_INCLUDE_DIRECTORIES INTERFACE_COMPILE_DEFINITIONS)
    set(inherited "$<BUILD_INTERFACE:$<TARGET_PROPERTY:${from},${property}>>")
    set_property(TARGET ${name} PROPERTY ${property} "${inherited}")
  endforeach()
  _cudardc_property(header_sets ${from} INTERFACE_HEADER_SETS)
  foreach(header_set IN LISTS header_sets)
    _cudardc_property(folders ${from} HEADER_DIRS_${header_set})
    _cudardc_property(headers ${from} HEADER_SET_${header_set})
    target_sources(
      ${name}
      INTERFACE FILE_SET ${header_set} TYPE HEADERS BASE_DIRS ${folders} FILES ${headers}
    )
  endforeach()
endfunction()
