# Checks on INDEPENDENT libraries. Each module of an image must be in exactly one device link.

# No library with RDC may lie both below an INDEPENDENT library and elsewhere on an image's line.
function(_cudardc_check_independent_closures key)
  _cudardc_get(closure/${key} config target roots link_items)
  _cudardc_get(graph/${config} declared_independent)
  _cudardc_is_windows(is_windows)
  set(absent "${declared_independent}")
  list(REMOVE_ITEM absent "" ${link_items})
  list(REMOVE_ITEM declared_independent "" ${absent})
  if(declared_independent STREQUAL "" OR is_windows)
    return()
  endif()

  _cudardc_walk_until(outside ${config} "${declared_independent}" "${roots}")
  list(REMOVE_ITEM outside ${declared_independent})
  _cudardc_parts_with_rdc(parts ${config} "${outside}" "${declared_independent}")
  _cudardc_get(holder/${config}/${target} carried)
  foreach(part IN LISTS parts carried)
    set("_cudardc_home/${part}" ${target})
  endforeach()
  foreach(library IN LISTS declared_independent)
    _cudardc_own_link_items(items ${config} ${library} "${declared_independent}")
    _cudardc_parts_with_rdc(parts ${config} "${items}" "${declared_independent}")
    foreach(part IN LISTS parts)
      set(home "_cudardc_home/${part}")
      if(DEFINED "${home}")
        _cudardc_refuse_second_way(${key} "${part}" ${library} ${${home}} "${declared_independent}")
        return()
      endif()
      set("_cudardc_home/${part}" ${library})
    endforeach()
  endforeach()
endfunction()

# The units that link `items` bring, and those of the items that are foreign RDC. An item that names
# the file of one of the `independent` libraries adds nothing to that library.
function(_cudardc_parts_with_rdc out config items independent)
  set(parts "")
  foreach(item IN LISTS items)
    _cudardc_get("holder/${config}/${item}" units inputs)
    _cudardc_get("node/${config}/${item}" archives)
    if(archives IN_LIST independent)
      continue()
    endif()
    list(APPEND parts ${units})
    if(inputs MATCHES "^foreign\\|[^|]*\\|([^;]*)" AND EXISTS "${CMAKE_MATCH_1}")
      list(APPEND parts "${item}")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES parts)
  set(${out} "${parts}" PARENT_SCOPE)
endfunction()

# The error for a `part` of `library` that `other` reaches too. That is the image, or another of the
# `independent` libraries.
function(
  _cudardc_refuse_second_way
  key
  part
  library
  other
  independent
)
  _cudardc_get(closure/${key} config target roots)
  set(ways "")
  foreach(home IN ITEMS ${library} ${other})
    set(avoided "${independent}")
    list(REMOVE_ITEM avoided ${home})
    if(home STREQUAL target)
      _cudardc_paths(way ${config} "${roots}" "${part}" ${avoided})
      string(PREPEND way "${target} -> ")
    else()
      _cudardc_path(to_home ${key} ${home})
      _cudardc_paths(way ${config} ${home} "${part}" ${avoided})
      string(LENGTH ${home} length)
      string(SUBSTRING "${way}" ${length} -1 way)
      string(PREPEND way "${to_home}")
    endif()
    string(APPEND ways "  ${way}\n")
  endforeach()
  _cudardc_error(
    "${library};${other}"
    "\"${target}\" reaches \"${part}\" in two ways, and would have its device code in two "
    "device links:\n"
    "\"${library}\" is INDEPENDENT, so it is device-linked on its own, with all that it links.\n"
    "${ways}Remove INDEPENDENT from \"${library}\", or remove one of the two ways to \"${part}\"."
  )
endfunction()

# The registration of shared device code belongs to the topmost image.
function(_cudardc_check_independent_link key)
  _cudardc_get(closure/${key} target exporters)
  if(exporters MATCHES "^[^;]+")
    set(exporter ${CMAKE_MATCH_0})
    _cudardc_path(path ${key} ${exporter})
    _cudardc_error(
      "${target};${exporter}"
      "\"${target}\" is INDEPENDENT, but links \"${exporter}\", which shares its device code.\n"
      "  ${path}\nRemove INDEPENDENT from \"${target}\", or build \"${exporter}\" STATIC."
    )
  endif()
endfunction()
