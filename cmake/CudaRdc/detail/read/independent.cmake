# INDEPENDENT libraries, whose closures stay out of the device links of their hosts.

# Finds those that really get a link of their own. Any other is linked in the ordinary way, which
# gives the same program.
function(_cudardc_read_independents config)
  _cudardc_get(graph/${config} declared_independent)
  _cudardc_get(cuda nvcc)
  _cudardc_is_windows(is_windows)
  # MSVC cannot merge objects, and CMake allows no step in a build folder with these characters.
  if(is_windows OR nvcc STREQUAL "" OR CMAKE_BINARY_DIR MATCHES "[#<>]")
    return()
  endif()
  foreach(library IN LISTS declared_independent)
    _cudardc_property(is_imported ${library} IMPORTED)
    set(is_apart TRUE)
    if(is_imported)
      _cudardc_has_own_installed_link(is_apart ${config} ${library})
    endif()
    if(is_apart)
      _cudardc_append(graph/${config} independent ${library})
    endif()
  endforeach()
endfunction()

# Whether an installed library's fallback can be its link. That must suit this toolkit, and hold
# nothing that could be upgraded alone, or that has a link of its own.
function(_cudardc_has_own_installed_link out config library)
  set(${out} FALSE PARENT_SCOPE)
  _cudardc_installed_companion(archive ${config} ${library} dlink)
  _cudardc_get(graph/${config} declared_independent)
  _cudardc_get(cuda version)
  _cudardc_property(built_with ${library} CUDARDC_PACKAGE_TOOLKIT)
  string(REGEX MATCH "^[0-9]+" major "${version}")
  if(NOT EXISTS "${archive}" OR NOT built_with MATCHES "^${major}\\.")
    return()
  endif()
  string(REGEX MATCH "^.*::" namespace ${library})
  _cudardc_walk(below ${config} node.links ${library})
  list(REMOVE_ITEM below ${library})
  foreach(name IN LISTS below)
    _cudardc_get("holder/${config}/${name}" inputs exporter)
    string(REGEX MATCH "^.*::" other_namespace "${name}")
    if(
      name IN_LIST declared_independent
      OR (NOT "${inputs}${exporter}" STREQUAL "" AND NOT other_namespace STREQUAL namespace)
    )
      return()
    endif()
  endforeach()
  set(${out} TRUE PARENT_SCOPE)
endfunction()

# The link items that are an INDEPENDENT library's own: itself, and all below it as far as the next
# of `independent`.
function(_cudardc_own_link_items out config library independent)
  list(REMOVE_ITEM independent ${library})
  _cudardc_walk_until(items ${config} "${independent}" ${library})
  list(REMOVE_ITEM items "" ${independent})
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

# The inputs of the links of `libraries`, each with that `role` and its library as its owner.
function(_cudardc_inputs_of_independents out config role libraries)
  set(inputs "")
  foreach(library IN LISTS libraries)
    _cudardc_get(closure/independent/${config}/${library} embedded_inputs)
    _cudardc_input_files(files "${embedded_inputs}")
    list(TRANSFORM files PREPEND "${role}|${library}|")
    list(APPEND inputs ${files})
  endforeach()
  set(${out} "${inputs}" PARENT_SCOPE)
endfunction()

# Gives those among `link_items` that have a link, their units, and their inputs.
function(
  _cudardc_independents_among
  out
  out_units
  out_inputs
  config
  link_items
)
  _cudardc_get(graph/${config} independent)
  set(found "")
  set(all_units "")
  set(all_inputs "")
  foreach(library IN LISTS independent)
    if(library IN_LIST link_items)
      _cudardc_read_closure(key independent ${config} ${library} ${library})
      _cudardc_get(closure/${key} needs_link embedded embedded_inputs)
      if(needs_link)
        list(APPEND found ${library})
        list(APPEND all_units ${embedded})
        list(APPEND all_inputs ${embedded_inputs})
      endif()
    endif()
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
  set(${out_units} "${all_units}" PARENT_SCOPE)
  set(${out_inputs} "${all_inputs}" PARENT_SCOPE)
endfunction()
