# Where an installed target's files lie, and what they are called. A folder is absolute, or
# relative to the prefix.

# The name that follows the namespace.
function(_cudardc_export_name out target)
  _cudardc_property(name ${target} EXPORT_NAME)
  if(name STREQUAL "")
    set(name "${target}")
  endif()
  set(${out} "${name}" PARENT_SCOPE)
endfunction()

# The file name of a library's `dlink` or `device` archive, as an expression.
function(_cudardc_companion_name out target role)
  _cudardc_by_system(suffix .a .lib)
  set(stem "$<TARGET_FILE_PREFIX:${target}>$<TARGET_FILE_BASE_NAME:${target}>")
  set(${out} "${stem}_${role}${suffix}" PARENT_SCOPE)
endfunction()

# The folder of a target's main file in one configuration.
function(_cudardc_installed_folder out config target)
  _cudardc_get(installed/${target} folder)
  _cudardc_property(type ${target} TYPE)
  # The cudardc_install of an older copy records none.
  if(folder STREQUAL "" AND type STREQUAL "EXECUTABLE")
    _cudardc_property(folder ${target} _CUDARDC_INSTALL_BINDIR)
  elseif(folder STREQUAL "")
    _cudardc_property(folder ${target} _CUDARDC_INSTALL_LIBDIR)
  endif()
  _cudardc_evaluate(folder "${folder}" ${config} install)
  cmake_path(NORMAL_PATH folder)
  string(REGEX REPLACE "(.)/$" "\\1" folder "${folder}")
  set(${out} "${folder}" PARENT_SCOPE)
endfunction()

# The folder of the archives that cudardc_import was given. The export file names it, and must be
# the same in every configuration.
function(_cudardc_imported_archives_folder out target)
  _cudardc_get(installed/${target} folder)
  if(folder MATCHES "^$|\\$<")
    _cudardc_property(folder ${target} _CUDARDC_INSTALL_LIBDIR)
  endif()
  set(${out} "${folder}/cudardc/${target}" PARENT_SCOPE)
endfunction()

# The way from one installed folder to another.
function(_cudardc_installed_route out from to)
  cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" NORMALIZE)
  cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" NORMALIZE)
  cmake_path(RELATIVE_PATH to BASE_DIRECTORY "${from}")
  set(${out} "${to}" PARENT_SCOPE)
endfunction()

# Lets each image among `targets` find the installed shared libraries that it links.
function(_cudardc_add_run_paths config targets)
  set(libraries "")
  set(all_folders "")
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "SHARED_LIBRARY")
      _cudardc_installed_folder(folder ${config} ${target})
      list(APPEND libraries ${target})
      list(APPEND all_folders "${folder}")
    endif()
  endforeach()

  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(NOT type MATCHES "^(SHARED_LIBRARY|MODULE_LIBRARY|EXECUTABLE)$")
      continue()
    endif()
    _cudardc_installed_folder(home ${config} ${target})
    # Other packages in the same prefix have their libraries there.
    _cudardc_property(folders ${target} _CUDARDC_INSTALL_LIBDIR)
    set(elsewhere "${all_folders}")
    list(REMOVE_ITEM elsewhere "${folders}")
    if(NOT elsewhere STREQUAL "")
      _cudardc_walk(reached ${config} "node.links;node.implementation" ${target})
      foreach(library folder IN ZIP_LISTS libraries all_folders)
        if(library IN_LIST reached)
          list(PREPEND folders "${folder}")
        endif()
      endforeach()
      list(REMOVE_DUPLICATES folders)
    endif()
    foreach(folder IN LISTS folders)
      _cudardc_installed_route(route "${home}" "${folder}")
      string(REGEX REPLACE "/\\.?$" "" run_path "$ORIGIN/${route}")
      _cudardc_append_property(${target} INSTALL_RPATH ${config} "${run_path}")
    endforeach()
  endforeach()
endfunction()
