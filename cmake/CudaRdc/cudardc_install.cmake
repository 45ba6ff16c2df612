#[=======================================================================[.rst:
cudardc_install
---------------

Installs libraries so that consumers link them plainly, with no CudaRdc of their own::

  cudardc_install(TARGETS <target>... PACKAGE <name> [VERSION <v> [COMPATIBILITY <mode>]]
                  [NAMESPACE <ns::>] [HEADERS <dir>...] [DEPENDS "<package> [<version>]"...]
                  [COMPONENT <component>] [<keywords of install(TARGETS)>])
  cudardc_install(TARGETS <target>... EXPORT <set> [DESTINATION <dir>] [COMPONENT <component>]
                  [<keywords of install(TARGETS)>])

``PACKAGE`` installs a whole relocatable package. ``EXPORT`` serves a project that installs the
export set and a config file itself; that file must include ``<dir>/CudaRdc/CudaRdc.cmake``.
#]=======================================================================]
function(cudardc_install)
  _cudardc_start_task()
  set(singles "PACKAGE;EXPORT;VERSION;COMPATIBILITY;NAMESPACE;COMPONENT;DESTINATION")
  set(multiples "TARGETS;HEADERS;DEPENDS")
  _cudardc_take_artifact_options(words "${ARGN}" "${singles};${multiples}")
  _cudardc_return_on_error()
  _cudardc_parse_arguments(cudardc_install "${words}" "" "${singles}" "${multiples}" TARGETS)
  _cudardc_return_on_error()
  _cudardc_check_install_form()
  _cudardc_check_compatibility()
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
  set(_cudardc_given/ALL/COMPONENT "${arg_COMPONENT}")
  set(export_set "${arg_EXPORT}")
  set(config_folder "${arg_DESTINATION}")
  if(NOT arg_PACKAGE STREQUAL "")
    set(_cudardc_given/ALL/DESTINATION "${arg_DESTINATION}")
    set(export_set ${arg_PACKAGE}Targets)
    set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/${arg_PACKAGE}")
  elseif(config_folder STREQUAL "")
    set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/${PROJECT_NAME}")
  endif()
  _cudardc_development_options(development ALL EXCLUDE_FROM_ALL)

  # These come first, so that a refusal leaves the prefix as it was.
  foreach(target IN LISTS targets)
    _cudardc_artifact_kind(kind ${target})
    _cudardc_artifact_options(options ${kind} COMPONENT EXCLUDE_FROM_ALL)
    _cudardc_add_install_check(${target} "${options}")
  endforeach()
  _cudardc_add_cps_rule("${targets}" "${config_folder}")
  if(arg_PACKAGE STREQUAL "")
    _cudardc_install_planner("${config_folder}" "${development}")
    _cudardc_offer_build_tree("${config_folder}")
  else()
    _cudardc_add_to_package("${targets}" "${config_folder}" "${development}")
  endif()
  _cudardc_install_targets("${targets}" ${export_set})
  foreach(folder IN LISTS header_folders)
    install(DIRECTORY "${folder}/" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}" ${development})
  endforeach()
endfunction()
