# Reads the link graph of one configuration. Each link item becomes a record `node`.

# Reads every target of the project, and all that they link.
function(_cudardc_read_nodes config)
  _cudardc_shorten_lookups()
  _cudardc_get(project targets product_sources)
  set(
    node_properties
    "ALIASED_TARGET;IMPORTED;LINK_LIBRARIES;SOURCES;LINK_OPTIONS;INTERFACE_LINK_LIBRARIES"
    "INTERFACE_LINK_LIBRARIES_DIRECT;INTERFACE_LINK_LIBRARIES_DIRECT_EXCLUDE;INTERFACE_LINK_OPTIONS"
    "INTERFACE_LINK_DIRECTORIES;INTERFACE_SOURCES;INTERFACE_SOURCE_SETS;INTERFACE_COMPILE_OPTIONS"
    "INTERFACE_COMPILE_FEATURES;_CUDARDC_ENABLED;_CUDARDC_PREBUILT_CODE"
  )
  _cudardc_define_reader(_cudardc_node_properties ${node_properties})
  # Most link lists are plain names, with no expression, bracket or empty item.
  set(needs_reading "\\$<|::@|;;.|.;;")
  set(nodes "")
  _cudardc_product_roots(pending "${product_sources}")
  list(APPEND pending ${targets})
  while(NOT pending STREQUAL "")
    list(REMOVE_DUPLICATES pending)
    set(batch "${pending}")
    set(pending "")
    foreach(name IN LISTS batch)
      _cudardc_property(type "${name}" TYPE)
      if(type STREQUAL "")
        _cudardc_read_other_item(edges ${config} "${name}")
      else()
        _cudardc_read_target(edges ${config} ${name} ${type})
      endif()
      if(type STREQUAL "OBJECT_LIBRARY")
        _cudardc_set(graph/${config} has_object_libraries TRUE)
      endif()
      list(APPEND pending ${edges})
    endforeach()
    list(APPEND nodes ${batch})
    list(REMOVE_ITEM pending ${nodes})
  endwhile()
  _cudardc_store(graph/${config} nodes)
  _cudardc_add_direct_links(${config})

  list(
    FILTER nodes
    INCLUDE
    REGEX "(^(CUDA::|-l:?(lib)?)?|/(lib)?)cudart(_static)?(\\.(a|lib|so[.0-9]*))?$"
  )
  foreach(name IN LISTS nodes)
    set(runtime Shared)
    if(name MATCHES "cudart(_static[^/]*)$")
      set(runtime Static)
    endif()
    _cudardc_set_sparse(node/${config} linked_runtime "${name}" "${runtime}:${name}")
  endforeach()
endfunction()

# Gives each target the direct links that its dependencies hand to it.
function(_cudardc_add_direct_links config)
  _cudardc_get(graph/${config} built has_direct_links)
  if(has_direct_links)
    foreach(target IN LISTS built)
      _cudardc_get(node/${config}/${target} implementation)
      _cudardc_with_direct_links(implementation ${config} "${implementation}")
      _cudardc_store(node/${config}/${target} implementation)
    endforeach()
  endif()
endfunction()

# `roots`, as INTERFACE_LINK_LIBRARIES_DIRECT and its _EXCLUDE in all that they lead to change them.
function(_cudardc_with_direct_links out config roots)
  _cudardc_get(graph/${config} has_direct_links)
  if(has_direct_links)
    _cudardc_walk(reached ${config} "node.links;node.direct_links" "${roots}")
    _cudardc_collect(added node/${config} direct_links "${reached}")
    _cudardc_collect(names node/${config} excluded_links "${reached}")
    set(excluded "")
    foreach(name IN LISTS names)
      _cudardc_real_name(real "${name}")
      list(APPEND excluded "${real}")
    endforeach()
    list(PREPEND roots ${added})
    foreach(root IN LISTS roots)
      _cudardc_real_name(real "${root}")
      if(real IN_LIST excluded)
        list(REMOVE_ITEM roots "${root}")
      endif()
    endforeach()
  endif()
  set(${out} "${roots}" PARENT_SCOPE)
endfunction()

# The link items that stand for all the code of `targets`.
function(_cudardc_product_roots out targets)
  set(roots "")
  foreach(target IN LISTS targets)
    _cudardc_property(type ${target} TYPE)
    if(type STREQUAL "OBJECT_LIBRARY")
      list(APPEND roots objects-of:${target})
    endif()
    list(APPEND roots ${target})
  endforeach()
  set(${out} "${roots}" PARENT_SCOPE)
endfunction()

# Reads a link item that is no target, and gives the names that it leads to.
function(_cudardc_read_other_item out config name)
  set(guards "")
  set(implementation "")
  if(name MATCHES "\\$<")
    _cudardc_targets_named_in(guards "${name}")
    _cudardc_archives_named_in(archives "${name}")
    _cudardc_set_sparse(node/${config} archives "${name}" "${archives}")
    _cudardc_append(graph/${config} undecided "${name}")
  elseif(name MATCHES "^objects-of:(.+)")
    set(implementation "${CMAKE_MATCH_1}")
    _cudardc_set("node/${config}/${name}" type OBJECTS)
  endif()
  _cudardc_store("node/${config}/${name}" implementation guards)
  _cudardc_append(graph/${config} other_items "${name}")
  list(APPEND implementation ${guards})
  _cudardc_append_to_each(node/${config} users "${implementation}" "${name}")
  set(${out} "${implementation}" PARENT_SCOPE)
endfunction()

# The same for a target.
function(_cudardc_read_target out config target type)
  if(TARGET ${target})
    _cudardc_node_properties(${target})
  else()
    _cudardc_properties(${target} ${node_properties})
  endif()
  set(is_marked "${_cudardc__CUDARDC_ENABLED}${_cudardc__CUDARDC_PREBUILT_CODE}")
  set(links "${_cudardc_INTERFACE_LINK_LIBRARIES}")
  set(configs "${config}")
  if(NOT "${_cudardc_ALIASED_TARGET}" STREQUAL "")
    set(type ALIAS)
    set(links "${_cudardc_ALIASED_TARGET}")
    set(implementation "")
  elseif(_cudardc_IMPORTED)
    _cudardc_read_imported_links(${config} ${target})
  else()
    # In its own list, a property with no target is the target's own.
    string(
      REGEX REPLACE
      "(\\$<TARGET_PROPERTY:)([A-Za-z0-9_]+>)"
      "\\1${target},\\2"
      implementation
      "${_cudardc_LINK_LIBRARIES}"
    )
    if(";${implementation};" MATCHES "${needs_reading}")
      _cudardc_link_items(implementation "${implementation}" ${config} link)
    endif()
    _cudardc_append(graph/${config} built ${target})
  endif()
  if(";${links};" MATCHES "${needs_reading}")
    _cudardc_link_items(links "${links}" "${configs}" link)
  endif()
  if("${_cudardc_LINK_OPTIONS}${_cudardc_INTERFACE_LINK_OPTIONS}" MATCHES "TARGET_(LINKER_)?FILE:")
    _cudardc_add_archives_in_options(links "${_cudardc_INTERFACE_LINK_OPTIONS}" "${configs}")
    _cudardc_add_archives_in_options(implementation "${_cudardc_LINK_OPTIONS}" ${config})
  endif()
  _cudardc_store(node/${config}/${target} type links implementation configs)
  _cudardc_append_to_each(node/${config} dependents "${links}" ${target})
  if(NOT type STREQUAL "STATIC_LIBRARY")
    _cudardc_append_to_each(node/${config} users "${implementation}" ${target})
  endif()

  if(type STREQUAL "ALIAS")
    set(${out} "${links}" PARENT_SCOPE)
    return()
  elseif(NOT is_marked STREQUAL "")
    _cudardc_set(node/${config}/${target} marked ${target})
    _cudardc_append(graph/${config} marked_nodes ${target})
  endif()
  set(others "")
  string(
    CONCAT handed_on
    "${_cudardc_INTERFACE_LINK_LIBRARIES_DIRECT}${_cudardc_INTERFACE_LINK_LIBRARIES_DIRECT_EXCLUDE}"
    "${_cudardc_INTERFACE_LINK_OPTIONS}${_cudardc_INTERFACE_LINK_DIRECTORIES}"
    "${_cudardc_INTERFACE_SOURCES}${_cudardc_INTERFACE_SOURCE_SETS}"
    "${_cudardc_INTERFACE_COMPILE_OPTIONS}${_cudardc_INTERFACE_COMPILE_FEATURES}"
  )
  if(NOT handed_on STREQUAL "" OR "${_cudardc_SOURCES}" MATCHES "TARGET_OBJECTS")
    _cudardc_read_usage(others ${config} ${target} "${configs}")
  endif()
  list(APPEND links ${implementation} ${others})
  set(${out} "${links}" PARENT_SCOPE)
endfunction()

# Sets the `links`, `implementation`, `configs` and is_marked of the function above, for an imported
# target.
function(_cudardc_read_imported_links config target)
  _cudardc_properties(${target} CUDARDC_PACKAGE_KIND CUDARDC_PACKAGE_FORMAT CUDARDC_PACKAGE_TWINS)
  _cudardc_imported_property(implementation ${target} LINK_DEPENDENT_LIBRARIES ${config})
  # CMake leaves out a shared library that lies behind a private INTERFACE one.
  string(REGEX REPLACE "\\|[^;]*" "" twins "${_cudardc_CUDARDC_PACKAGE_TWINS}")
  list(APPEND implementation ${twins})
  if(links STREQUAL "")
    _cudardc_imported_property(links ${target} LINK_INTERFACE_LIBRARIES ${config})
  endif()
  _cudardc_matching_configurations(configs ${target} ${config})
  _cudardc_append(graph/${config} imported ${target})
  _cudardc_get(twin/${target} archive)
  if(
    _cudardc_CUDARDC_PACKAGE_KIND
    OR NOT archive STREQUAL ""
    OR
      (
        _cudardc_CUDARDC_PACKAGE_FORMAT
        AND "${_cudardc_INTERFACE_COMPILE_OPTIONS}" MATCHES "-rdc=true"
      )
  )
    set(is_marked TRUE PARENT_SCOPE)
  endif()
  foreach(variable IN ITEMS links implementation configs)
    set(${variable} "${${variable}}" PARENT_SCOPE)
  endforeach()
endfunction()

# Notes what a target hands on besides links, from the properties that _cudardc_read_target holds.
# Gives its direct links, and the targets whose objects it names: those may be named nowhere else.
function(_cudardc_read_usage out config target configs)
  set(direct_links "${_cudardc_INTERFACE_LINK_LIBRARIES_DIRECT}")
  set(excluded_links "${_cudardc_INTERFACE_LINK_LIBRARIES_DIRECT_EXCLUDE}")
  if(NOT "${direct_links}${excluded_links}" STREQUAL "")
    _cudardc_link_items(direct_links "${direct_links}" "${configs}" link)
    _cudardc_link_items(excluded_links "${excluded_links}" "${configs}" link)
    _cudardc_store(node/${config}/${target} direct_links excluded_links)
    _cudardc_append_to_each(node/${config} dependents "${direct_links}" ${target})
    _cudardc_set(graph/${config} has_direct_links TRUE)
  endif()
  if(NOT "${_cudardc_INTERFACE_LINK_OPTIONS}${_cudardc_INTERFACE_LINK_DIRECTORIES}" STREQUAL "")
    _cudardc_device_link_options(options "${configs}" ${target} INTERFACE_LINK_OPTIONS)
    _cudardc_set_sparse(node/${config} device_link_options ${target} "${options}")
    _cudardc_link_folders(folders "${configs}" ${target} INTERFACE_)
    _cudardc_set_sparse(node/${config} link_folders ${target} "${folders}")
  endif()
  _cudardc_matters_to_rdc(matters "${_cudardc_INTERFACE_COMPILE_OPTIONS}")
  if(
    matters
    OR "${_cudardc_INTERFACE_SOURCES}" MATCHES "\\.(cu|o|obj)($|[;>,])|TARGET_OBJECTS"
    OR NOT "${_cudardc_INTERFACE_SOURCE_SETS}" STREQUAL ""
  )
    _cudardc_append(graph/${config} providers ${target})
  endif()
  if("${_cudardc_INTERFACE_COMPILE_FEATURES}" MATCHES "cuda_std_")
    _cudardc_set(graph/${config} has_cuda_features TRUE)
  endif()
  set(sources "${_cudardc_SOURCES};${_cudardc_INTERFACE_SOURCES}")
  string(REGEX MATCHALL "TARGET_OBJECTS:[^>]+" objects "${sources}")
  string(REPLACE "TARGET_OBJECTS:" "" objects "${objects}")
  list(APPEND objects ${direct_links})
  set(${out} "${objects}" PARENT_SCOPE)
endfunction()
