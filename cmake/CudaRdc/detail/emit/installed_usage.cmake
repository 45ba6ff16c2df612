# What an installed library asks of a consumer, for the files that serve builds with no CMake.

# What a library links: the targets that have such a file of their own, which `property` names, and
# all other link items. Each comes before those that it needs.
function(
  _cudardc_installed_dependencies
  out_with_files
  out_others
  config
  target
  property
)
  _cudardc_get(closure/image/${config}/${target} exporters)
  _cudardc_installed_links(pending ${config} ${target} link)
  list(APPEND pending ${exporters})
  set(with_files "")
  set(others "")
  set(seen "${target}")
  # Depth first and from the back. An item is taken when the walk returns to its mark.
  while(NOT pending STREQUAL "")
    list(POP_BACK pending item)
    if(item MATCHES "^needs-of:(.*)")
      list(PREPEND others "${CMAKE_MATCH_1}")
      continue()
    endif()
    _cudardc_real_name(item "${item}")
    # A flag such as --whole-archive may rightly stand there twice.
    if(item IN_LIST seen AND NOT item MATCHES "^-Wl,")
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
      _cudardc_installed_links(behind ${config} "${item}" link)
      list(APPEND pending "needs-of:${item}" ${behind})
    else()
      list(PREPEND with_files ${item})
    endif()
  endwhile()
  set(${out_with_files} "${with_files}" PARENT_SCOPE)
  set(${out_others} "${others}" PARENT_SCOPE)
endfunction()

# A target's interface link items as they are exported, for the `step` link or compile.
function(_cudardc_installed_links out config target step)
  set(items "")
  foreach(property IN ITEMS LINK_LIBRARIES_DIRECT LINK_LIBRARIES)
    _cudardc_installed_property(more ${config} "${target}" INTERFACE_${property} ${step})
    list(APPEND items ${more})
  endforeach()
  _cudardc_link_items(items "${items}" ${config} install)
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

# The include folders, which may be relative to the prefix, the definitions and the options that a
# consumer's C++ file gets from a library and all that it hands on.
function(
  _cudardc_installed_usage
  out_folders
  out_macros
  out_options
  config
  target
)
  set(givers "")
  set(pending "${target}")
  while(NOT pending STREQUAL "")
    list(POP_FRONT pending item)
    _cudardc_real_name(item "${item}")
    if(NOT item IN_LIST givers)
      list(APPEND givers "${item}")
      _cudardc_installed_links(behind ${config} "${item}" compile)
      list(PREPEND pending ${behind})
    endif()
  endwhile()
  # Those of other packages come with their own files, which know where the package lies now.
  set(foreign "")
  foreach(giver IN LISTS givers)
    _cudardc_property(is_imported "${giver}" IMPORTED)
    _cudardc_property(pkg_config "${giver}" CUDARDC_PACKAGE_PKG_CONFIG)
    _cudardc_property(props "${giver}" CUDARDC_PACKAGE_PROPS)
    if(is_imported AND NOT "${pkg_config}${props}" STREQUAL "")
      list(APPEND foreign "${giver}")
    endif()
  endforeach()
  list(REMOVE_ITEM givers "" ${foreign})

  _cudardc_collect(given installed include_folders "${givers}")
  _cudardc_evaluate(given "${given}" ${config} install)
  _cudardc_installed_values(folders ${config} "${givers}" INTERFACE_INCLUDE_DIRECTORIES compile)
  list(PREPEND folders ${given})
  list(TRANSFORM folders REPLACE "^(\\\${prefix}|\\$<INSTALL_PREFIX>)/(.*)" "\\2")
  list(FILTER folders EXCLUDE REGEX "\\$<")
  _cudardc_installed_values(macros ${config} "${givers}" INTERFACE_COMPILE_DEFINITIONS compile)
  _cudardc_installed_values(options ${config} "${givers}" INTERFACE_COMPILE_OPTIONS compile)
  set(${out_folders} "${folders}" PARENT_SCOPE)
  set(${out_macros} "${macros}" PARENT_SCOPE)
  set(${out_options} "${options}" PARENT_SCOPE)
endfunction()

# One property of several `targets`, without repeats and without what cannot be evaluated.
function(
  _cudardc_installed_values
  out
  config
  targets
  property
  step
)
  set(values "")
  foreach(target IN LISTS targets)
    _cudardc_installed_property(more ${config} "${target}" ${property} ${step})
    list(APPEND values ${more})
  endforeach()
  list(FILTER values EXCLUDE REGEX "\\$<")
  list(REMOVE_DUPLICATES values)
  set(${out} "${values}" PARENT_SCOPE)
endfunction()

# A target's property as a consumer written in C++ sees it in one `step`, with ${prefix} for the
# prefix.
function(
  _cudardc_installed_property
  out
  config
  target
  property
  step
)
  _cudardc_property(text "${target}" ${property})
  if(text MATCHES "\\$<")
    # The limit ends a property that names itself.
    foreach(turn RANGE 30)
      if(NOT text MATCHES "\\$<TARGET_PROPERTY:([^<>,]+),([^<>,]+)>")
        break()
      endif()
      set(expression "${CMAKE_MATCH_0}")
      _cudardc_property(value "${CMAKE_MATCH_1}" "${CMAKE_MATCH_2}")
      string(REPLACE "${expression}" "${value}" text "${text}")
    endforeach()
    _cudardc_assume_cxx(text "${text}" ${step})
    string(REPLACE "$<INSTALL_PREFIX>" "\${prefix}" text "${text}")
    _cudardc_property(is_imported "${target}" IMPORTED)
    set(context install)
    if(is_imported)
      set(context link)
    endif()
    _cudardc_get("node/${config}/${target}" configs)
    if(configs STREQUAL "")
      set(configs ${config})
    endif()
    _cudardc_evaluate(text "${text}" "${configs}" ${context})
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Answers the expressions in `text` that ask for the language or the step.
function(_cudardc_assume_cxx out text step)
  set(asks "\\$<(COMPILE|LINK)_LANG")
  string(REGEX REPLACE "${asks}UAGE>" CXX text "${text}")
  string(REGEX REPLACE "${asks}UAGE:([^<>]*,)?CXX(,[^<>]*)?>" 1 text "${text}")
  string(REGEX REPLACE "${asks}_AND_ID:CXX," "$<CXX_COMPILER_ID:" text "${text}")
  string(REGEX REPLACE "${asks}(UAGE|_AND_ID):[^<>]*>" 0 text "${text}")
  if(step STREQUAL "compile")
    string(REPLACE "$<LINK_ONLY:" "$<0:" text "${text}")
    string(REPLACE "$<COMPILE_ONLY:" "$<1:" text "${text}")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
