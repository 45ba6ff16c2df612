# What an installed library asks of a consumer, for the files that serve builds with no CMake.

# What a library links: the targets that have such a file of their own, which `property` names, and
# all other link items.
function(
  _cudardc_installed_dependencies
  out_with_files
  out_others
  config
  target
  property
)
  _cudardc_get(closure/image/${config}/${target} exporters)
  _cudardc_installed_links(queue ${config} ${target})
  list(APPEND queue ${exporters})
  set(with_files "")
  set(others "")
  set(seen "${target}")
  while(NOT queue STREQUAL "")
    list(POP_FRONT queue item)
    _cudardc_real_name(item "${item}")
    if(item IN_LIST seen)
      continue()
    endif()
    list(APPEND seen "${item}")
    _cudardc_property(file "${item}" ${property})
    _cudardc_property(is_imported "${item}" IMPORTED)
    _cudardc_property(type "${item}" TYPE)
    if(property MATCHES "PROPS$" AND is_imported AND type STREQUAL "INTERFACE_LIBRARY")
      # Another package's sheet is found beside its library, and this has none.
      set(file "")
    endif()
    if(file STREQUAL "")
      _cudardc_installed_links(behind ${config} "${item}")
      list(APPEND others "${item}")
      list(APPEND queue ${behind})
    else()
      list(APPEND with_files ${item})
    endif()
  endwhile()
  set(${out_with_files} "${with_files}" PARENT_SCOPE)
  set(${out_others} "${others}" PARENT_SCOPE)
endfunction()

# A target's interface link items, as they are exported.
function(_cudardc_installed_links out config target)
  _cudardc_property(text "${target}" INTERFACE_LINK_LIBRARIES)
  string(REPLACE "$<INSTALL_PREFIX>" "\${prefix}" text "${text}")
  _cudardc_link_items(items "${text}" ${config} install)
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

# Its include folders, which may be relative to the prefix, and its definitions.
function(_cudardc_installed_usage out_folders out_macros config target)
  _cudardc_evaluate_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES ${config} install)
  _cudardc_evaluate_property(macros ${target} INTERFACE_COMPILE_DEFINITIONS ${config} install)
  string(REPLACE "$<INSTALL_PREFIX>/" "" folders "${folders}")
  list(FILTER folders EXCLUDE REGEX "\\$<")
  list(FILTER macros EXCLUDE REGEX "\\$<")
  set(${out_folders} "${folders}" PARENT_SCOPE)
  set(${out_macros} "${macros}" PARENT_SCOPE)
endfunction()
