# The install rules that cudardc_install adds. The files that depend on the plan are named by
# properties, which the planner fills in later. These functions read the command's arg_* variables.

# Installs this copy of the modules into <destination>/CudaRdc.
function(_cudardc_install_planner destination component)
  _cudardc_module_file(modules .)
  install(FILES "${modules}.cmake" DESTINATION "${destination}/CudaRdc" ${component})
  install(DIRECTORY "${modules}" DESTINATION "${destination}/CudaRdc" ${component})
endfunction()

# Adds one call's share to a package, and on the first call the package's own install rules.
function(_cudardc_add_to_package targets component)
  _cudardc_append(package/${arg_PACKAGE} targets ${targets})
  _cudardc_append(package/${arg_PACKAGE} depends ${arg_DEPENDS})
  _cudardc_get(package/${arg_PACKAGE} namespace)
  if(NOT namespace STREQUAL "")
    return()
  endif()
  _cudardc_set(package/${arg_PACKAGE} namespace ${arg_NAMESPACE})
  _cudardc_set(package/${arg_PACKAGE} version ${arg_VERSION})
  _cudardc_set(package/${arg_PACKAGE} reads_format_2 TRUE)
  _cudardc_append(project packages ${arg_PACKAGE})

  set(destination "${CMAKE_INSTALL_LIBDIR}/cmake/${arg_PACKAGE}")
  _cudardc_build_file(folder package-${arg_PACKAGE})
  set(files "${folder}/${arg_PACKAGE}Config.cmake")
  if(NOT arg_VERSION STREQUAL "")
    include(CMakePackageConfigHelpers)
    list(APPEND files "${folder}/${arg_PACKAGE}ConfigVersion.cmake")
    write_basic_package_version_file(
      "${folder}/${arg_PACKAGE}ConfigVersion.cmake"
      VERSION ${arg_VERSION}
      COMPATIBILITY SameMajorVersion
    )
  endif()
  install(FILES ${files} DESTINATION "${destination}" ${component})
  install(
    EXPORT ${arg_PACKAGE}Targets
    NAMESPACE ${arg_NAMESPACE}
    DESTINATION "${destination}"
    ${component}
  )
  _cudardc_install_planner("${destination}" "${component}")
endfunction()

# Adds a target's install rules.
function(_cudardc_install_target target export_set component)
  _cudardc_property(export_name ${target} EXPORT_NAME)
  if(export_name STREQUAL "")
    set(export_name "${target}")
  endif()
  set_target_properties(
    ${target}
    PROPERTIES
      _CUDARDC_INSTALL_NAME "${arg_NAMESPACE}${export_name}"
      _CUDARDC_INSTALL_PACKAGE "${arg_PACKAGE}"
      _CUDARDC_INSTALL_LIBDIR "${CMAKE_INSTALL_LIBDIR}"
      _CUDARDC_INSTALL_BINDIR "${CMAKE_INSTALL_BINDIR}"
      _CUDARDC_INSTALL_INCLUDEDIR "${CMAKE_INSTALL_INCLUDEDIR}"
  )

  set(rules "")
  foreach(kind IN ITEMS ARCHIVE LIBRARY RUNTIME PUBLIC_HEADER)
    list(APPEND rules ${kind} ${component})
  endforeach()
  list(APPEND rules OBJECTS DESTINATION "${CMAKE_INSTALL_LIBDIR}" ${component})
  _cudardc_property(header_sets ${target} INTERFACE_HEADER_SETS)
  foreach(header_set IN LISTS header_sets)
    list(APPEND rules FILE_SET ${header_set} ${component})
  endforeach()
  if(NOT arg_HEADERS STREQUAL "")
    list(APPEND rules INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  endif()
  install(TARGETS ${target} EXPORT ${export_set} ${rules})

  _cudardc_property(type ${target} TYPE)
  if(type MATCHES "^(STATIC|SHARED)_LIBRARY$")
    _cudardc_install_companions(${target} "${component}")
  endif()
  _cudardc_is_windows(is_windows)
  _cudardc_get(package/${arg_PACKAGE} reads_format_2)
  if(is_windows AND (reads_format_2 OR arg_PACKAGE STREQUAL ""))
    _cudardc_set(installed/${target} is_format_2 TRUE)
  elseif(is_windows)
    return()
  endif()
  if(arg_PACKAGE STREQUAL "" OR NOT type MATCHES "^(STATIC|SHARED|INTERFACE)")
    return()
  elseif(is_windows)
    _cudardc_set(installed/${target} props ${target})
    set(sheet "${target}-$<IF:$<CONFIG:Debug>,debug,release>.props")
    _cudardc_install_planned_file(${target} sheet /msbuild RENAME "${sheet}" ${component})
    _cudardc_install_planned_file(${target} props /msbuild ${component})
  else()
    _cudardc_set(installed/${target} pkg_config ${target})
    _cudardc_install_planned_file(${target} pc /pkgconfig RENAME ${target}.pc ${component})
  endif()
endfunction()

# The rules for the archives that go beside a library.
function(_cudardc_install_companions target component)
  # Or a Debug install would overwrite the Release libraries of the same prefix.
  get_property(has_postfix TARGET ${target} PROPERTY DEBUG_POSTFIX SET)
  if(NOT has_postfix)
    set_property(TARGET ${target} PROPERTY DEBUG_POSTFIX d)
  endif()
  _cudardc_is_visual_studio(is_visual_studio)
  if(NOT is_visual_studio)
    _cudardc_add_helper(cudardc_package_${target} ALL)
  endif()
  _cudardc_by_system(suffix .a .lib)
  set(stem "$<TARGET_FILE_PREFIX:${target}>$<TARGET_FILE_BASE_NAME:${target}>")
  foreach(role IN ITEMS dlink device)
    set(name "${stem}_${role}${suffix}")
    _cudardc_install_planned_file(${target} ${role} "" RENAME "${name}" ${component})
  endforeach()
  _cudardc_install_planned_file(${target} archives /cudardc/${target} ${component})
endfunction()

# Installs whatever the planner puts in a target's _CUDARDC_INSTALL_<role>.
function(_cudardc_install_planned_file target role folder)
  install(
    FILES "$<GENEX_EVAL:$<TARGET_PROPERTY:${target},_CUDARDC_INSTALL_${role}>>"
    DESTINATION "${CMAKE_INSTALL_LIBDIR}${folder}"
    ${ARGN}
  )
endfunction()
