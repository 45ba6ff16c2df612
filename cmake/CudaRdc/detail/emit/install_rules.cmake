# The install rules that cudardc_install adds. The files that depend on the plan are named by
# properties, which the planner fills in later. These functions read the command's arg_* variables.

# Installs this copy of the modules into <destination>/CudaRdc.
function(_cudardc_install_planner destination options)
  _cudardc_module_file(modules .)
  install(FILES "${modules}.cmake" DESTINATION "${destination}/CudaRdc" ${options})
  install(DIRECTORY "${modules}" DESTINATION "${destination}/CudaRdc" ${options})
endfunction()

# Adds one call's share to a package, and on the first call the package's own install rules.
function(_cudardc_add_to_package targets destination options)
  _cudardc_append(package/${arg_PACKAGE} targets ${targets})
  _cudardc_append(package/${arg_PACKAGE} depends ${arg_DEPENDS})
  _cudardc_get(package/${arg_PACKAGE} namespace)
  if(NOT namespace STREQUAL "")
    return()
  endif()
  set(compatibility "${arg_COMPATIBILITY}")
  if(compatibility STREQUAL "")
    set(compatibility SameMajorVersion)
  endif()
  _cudardc_store(package/${arg_PACKAGE} compatibility)
  _cudardc_set(package/${arg_PACKAGE} namespace ${arg_NAMESPACE})
  _cudardc_set(package/${arg_PACKAGE} version ${arg_VERSION})
  _cudardc_set(package/${arg_PACKAGE} reads_format_2 TRUE)
  _cudardc_append(project packages ${arg_PACKAGE})

  _cudardc_build_file(folder package-${arg_PACKAGE})
  set(files "${folder}/${arg_PACKAGE}Config.cmake")
  if(NOT arg_VERSION STREQUAL "")
    include(CMakePackageConfigHelpers)
    list(APPEND files "${folder}/${arg_PACKAGE}ConfigVersion.cmake")
    write_basic_package_version_file(
      "${folder}/${arg_PACKAGE}ConfigVersion.cmake"
      VERSION ${arg_VERSION}
      COMPATIBILITY ${compatibility}
    )
  endif()
  install(FILES ${files} DESTINATION "${destination}" ${options})
  set(modules "")
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.28)
    # Without it no consumer could import a C++ module, which a later call may yet bring.
    set(modules CXX_MODULES_DIRECTORY cxx-modules)
  endif()
  install(
    EXPORT ${arg_PACKAGE}Targets
    NAMESPACE ${arg_NAMESPACE}
    DESTINATION "${destination}"
    ${modules}
    ${options}
  )
  _cudardc_install_planner("${destination}" "${options}")
endfunction()

# Adds the install rules of the targets, and of the libraries that they need at run time.
function(_cudardc_install_targets targets export_set)
  set(dependency_set "${_cudardc_given/ALL/RUNTIME_DEPENDENCY_SET}")
  set(filters "${_cudardc_given/ALL/RUNTIME_DEPENDENCIES}")
  if(NOT filters STREQUAL "")
    # Each target has a rule of its own, and only one set keeps them from counting as dependencies.
    list(POP_FRONT filters)
    list(GET targets 0 first)
    set(dependency_set cudardc_${first})
  endif()
  list(TRANSFORM dependency_set PREPEND "RUNTIME_DEPENDENCY_SET;" OUTPUT_VARIABLE membership)
  foreach(target IN LISTS targets)
    _cudardc_install_target(${target} "EXPORT;${export_set};${membership}")
  endforeach()
  if(DEFINED _cudardc_given/ALL/RUNTIME_DEPENDENCIES)
    _cudardc_artifact_group(library LIBRARY "" NAMELINK_COMPONENT)
    _cudardc_artifact_group(runtime RUNTIME "")
    install(RUNTIME_DEPENDENCY_SET ${dependency_set} ${filters} ${library} ${runtime})
  endif()
endfunction()

# Adds one target's install rules. It joins the `sets`.
function(_cudardc_install_target target sets)
  _cudardc_artifact_groups(groups ${target})
  _cudardc_file_set_groups(file_sets header_folders ${target})
  set(includes "${_cudardc_given/INCLUDES/DESTINATION}")
  if(NOT arg_HEADERS STREQUAL "")
    list(APPEND includes "${CMAKE_INSTALL_INCLUDEDIR}")
  endif()
  install(TARGETS ${target} ${sets} ${groups} ${file_sets} INCLUDES DESTINATION ${includes})

  _cudardc_artifact_kind(kind ${target})
  _cudardc_note_destination(${target} ${kind} "${includes};${header_folders}")
  _cudardc_property(type ${target} TYPE)
  if(type MATCHES "^(STATIC|SHARED)_LIBRARY$")
    _cudardc_install_companions(${target} ${kind})
  endif()
  _cudardc_is_windows(is_windows)
  _cudardc_get(package/${arg_PACKAGE} reads_format_2)
  if(is_windows AND (reads_format_2 OR arg_PACKAGE STREQUAL ""))
    _cudardc_set(installed/${target} is_format_2 TRUE)
  elseif(is_windows)
    return()
  endif()
  _cudardc_development_options(options ${kind} CONFIGURATIONS EXCLUDE_FROM_ALL)
  _cudardc_get(installed/${target} folder)
  if(arg_PACKAGE STREQUAL "" OR NOT type MATCHES "^(STATIC|SHARED|INTERFACE)")
    return()
  elseif(is_windows)
    _cudardc_set(installed/${target} props ${target})
    set(sheet "${target}-$<IF:$<CONFIG:Debug>,debug,release>.props")
    _cudardc_install_planned_file(${target} sheet "${folder}/msbuild" RENAME "${sheet}" ${options})
    _cudardc_install_planned_file(${target} props "${folder}/msbuild" ${options})
  else()
    _cudardc_set(installed/${target} pkg_config ${target})
    set(folder "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
    _cudardc_install_planned_file(${target} pc "${folder}" RENAME ${target}.pc ${options})
  endif()
endfunction()

# Tells the planner how a target, whose main file is of one `kind`, is installed.
function(_cudardc_note_destination target kind include_folders)
  _cudardc_export_name(export_name ${target})
  set_target_properties(
    ${target}
    PROPERTIES
      _CUDARDC_INSTALL_NAME "${arg_NAMESPACE}${export_name}"
      _CUDARDC_INSTALL_PACKAGE "${arg_PACKAGE}"
      _CUDARDC_INSTALL_LIBDIR "${CMAKE_INSTALL_LIBDIR}"
      _CUDARDC_INSTALL_BINDIR "${CMAKE_INSTALL_BINDIR}"
      _CUDARDC_INSTALL_INCLUDEDIR "${CMAKE_INSTALL_INCLUDEDIR}"
  )
  _cudardc_artifact_option(folder ${kind} DESTINATION)
  if(folder STREQUAL "" AND kind STREQUAL "RUNTIME")
    set(folder "${CMAKE_INSTALL_BINDIR}")
  elseif(folder STREQUAL "")
    set(folder "${CMAKE_INSTALL_LIBDIR}")
  endif()
  _cudardc_artifact_option(only_configs ${kind} CONFIGURATIONS)
  _cudardc_artifact_option(may_be_unbuilt ${kind} OPTIONAL)
  _cudardc_artifact_option(skips_name_link ${kind} NAMELINK_SKIP)
  list(REMOVE_ITEM include_folders "")
  _cudardc_store(
    installed/${target} folder include_folders only_configs may_be_unbuilt skips_name_link
  )
endfunction()

# The rules for the archives that go beside a library.
function(_cudardc_install_companions target kind)
  # Or a Debug install would overwrite the Release libraries of the same prefix.
  get_property(has_postfix TARGET ${target} PROPERTY DEBUG_POSTFIX SET)
  if(NOT has_postfix)
    set_property(TARGET ${target} PROPERTY DEBUG_POSTFIX d)
  endif()
  _cudardc_is_visual_studio(is_visual_studio)
  if(NOT is_visual_studio)
    _cudardc_add_helper(cudardc_package_${target} ALL)
  endif()
  _cudardc_artifact_options(options ${kind} PERMISSIONS CONFIGURATIONS OPTIONAL EXCLUDE_FROM_ALL)
  # Like the name link, they serve only to link.
  _cudardc_artifact_option(component ${kind} NAMELINK_COMPONENT)
  if(component STREQUAL "" OR NOT kind STREQUAL "LIBRARY")
    _cudardc_artifact_option(component ${kind} COMPONENT)
  endif()
  if(NOT component STREQUAL "")
    list(APPEND options COMPONENT "${component}")
  endif()
  _cudardc_get(installed/${target} folder)
  foreach(role IN ITEMS dlink device)
    _cudardc_companion_name(name ${target} ${role})
    _cudardc_install_planned_file(${target} ${role} "${folder}" RENAME "${name}" ${options})
  endforeach()
  _cudardc_imported_archives_folder(folder ${target})
  _cudardc_install_planned_file(${target} archives "${folder}" ${options})
endfunction()

# Installs whatever the planner puts in a target's _CUDARDC_INSTALL_<role>.
function(_cudardc_install_planned_file target role folder)
  install(
    FILES "$<GENEX_EVAL:$<TARGET_PROPERTY:${target},_CUDARDC_INSTALL_${role}>>"
    DESTINATION "${folder}"
    ${ARGN}
  )
endfunction()
