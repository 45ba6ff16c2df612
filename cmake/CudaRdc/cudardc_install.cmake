#[=======================================================================[.rst:
cudardc_install
---------------

Installs libraries so that consumers link them plainly, with no CudaRdc of their own::

  cudardc_install(TARGETS <target>... PACKAGE <name> [VERSION <v>] [NAMESPACE <ns::>]
                  [HEADERS <dir>...] [DEPENDS "<package> [<version>]"...] [COMPONENT <component>])
  cudardc_install(TARGETS <target>... EXPORT <set> [DESTINATION <dir>] [COMPONENT <component>])

``PACKAGE`` installs a whole relocatable package. ``EXPORT`` serves a project that installs the
export set and a config file itself; that file must include ``<dir>/CudaRdc/CudaRdc.cmake``.
#]=======================================================================]
function(cudardc_install)
  _cudardc_start_task()
  set(singles "PACKAGE;EXPORT;VERSION;NAMESPACE;COMPONENT;DESTINATION")
  _cudardc_parse_arguments(
    cudardc_install "${ARGN}" "" "${singles}" "TARGETS;HEADERS;DEPENDS" TARGETS
  )
  _cudardc_return_on_error()
  _cudardc_check_install_form()
  _cudardc_installable_targets(targets "${arg_TARGETS}")
  _cudardc_header_folders(header_folders "${arg_HEADERS}")
  if(arg_PACKAGE STREQUAL "")
    set(arg_NAMESPACE ${PROJECT_NAME}::)
  elseif(arg_NAMESPACE STREQUAL "")
    set(arg_NAMESPACE "${arg_PACKAGE}")
  endif()
  if(arg_NAMESPACE MATCHES "[A-Za-z0-9]$")
    string(APPEND arg_NAMESPACE ::)
  endif()
  _cudardc_check_package()
  _cudardc_return_on_error()

  include(GNUInstallDirs)
  set(component "")
  if(NOT arg_COMPONENT STREQUAL "")
    set(component COMPONENT "${arg_COMPONENT}")
  endif()
  # These come first, so that a refusal leaves the prefix as it was.
  foreach(target IN LISTS targets)
    _cudardc_add_install_check(${target} "${component}")
  endforeach()
  if(arg_PACKAGE STREQUAL "")
    set(export_set "${arg_EXPORT}")
    if(arg_DESTINATION STREQUAL "")
      set(arg_DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/${PROJECT_NAME}")
    endif()
    _cudardc_install_planner("${arg_DESTINATION}" "${component}")
  else()
    set(export_set ${arg_PACKAGE}Targets)
    _cudardc_add_to_package("${targets}" "${component}")
  endif()
  foreach(target IN LISTS targets)
    _cudardc_install_target(${target} ${export_set} "${component}")
  endforeach()
  foreach(folder IN LISTS header_folders)
    install(DIRECTORY "${folder}/" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}" ${component})
  endforeach()
endfunction()
