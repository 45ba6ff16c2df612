#[=======================================================================[.rst:
cudardc_set_source_architectures
--------------------------------

Builds some sources for other architectures than their target, which it also marks::

  cudardc_set_source_architectures(<target> SOURCES <file>... ARCHITECTURES <arch>...)

On any other GPU their kernels are missing: ask ``cudardc::check_kernel`` before a launch.
#]=======================================================================]
function(cudardc_set_source_architectures)
  set(command cudardc_set_source_architectures)
  _cudardc_start_command(name words "${ARGN}")
  _cudardc_markable_target(target ${command} "${name}")
  set(keywords SOURCES ARCHITECTURES)
  _cudardc_parse_arguments(${command} "${words}" "" "" "${keywords}" "${keywords}")
  _cudardc_return_on_error()
  _cudardc_architectures_argument(architectures ${target} sources "${arg_ARCHITECTURES}")
  _cudardc_return_on_error()

  _cudardc_mark(${target})
  foreach(source IN LISTS arg_SOURCES)
    _cudardc_source_path(
      path "${source}" "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}"
    )
    set_property(TARGET ${target} APPEND PROPERTY _CUDARDC_SOURCES "${path}")
    set_property(TARGET ${target} APPEND PROPERTY "_CUDARDC_ARCHITECTURES/${path}" ${architectures})
  endforeach()
endfunction()
