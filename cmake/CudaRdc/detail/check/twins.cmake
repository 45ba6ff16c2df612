# A package may offer one set of RDC objects both as an archive and as a shared library. A process
# that gets both has two copies of each device variable, and nothing fails.

# Checks all that an image and its shared libraries link. With `any_overlap`, a shared library that
# holds other device code besides counts too.
function(_cudardc_check_twins key any_overlap)
  _cudardc_get(closure/${key} config target)
  _cudardc_shared_libraries_with_rdc(libraries ${config})
  if(libraries STREQUAL "")
    return()
  endif()
  _cudardc_walk(reached ${config} "node.links;node.implementation" ${target})
  _cudardc_collect(inputs holder/${config} inputs "${reached}")
  list(FILTER inputs INCLUDE REGEX "^foreign\\|")
  foreach(library IN LISTS libraries)
    if(NOT library IN_LIST reached)
      continue()
    endif()
    _cudardc_linked_file(path ${config} "${library}")
    _cudardc_ids_in_image(ids "${path}")
    set(unmatched "${ids}")
    foreach(input IN LISTS inputs)
      string(REGEX MATCH "^foreign\\|([^|]*)\\|(.*)" matched "${input}")
      set(owner "${CMAKE_MATCH_1}")
      _cudardc_ids_in_archive(archived "${CMAKE_MATCH_2}")
      list(REMOVE_ITEM unmatched "" ${archived})
      if(unmatched STREQUAL "" OR (any_overlap AND NOT unmatched STREQUAL ids))
        _cudardc_error(
          ${target}
          "\"${target}\" would get the same device code from the shared library "
          "\"${library}\" and\n"
          "from the archive \"${owner}\", and so two copies of each device variable.\n"
          "Link only the archive. Or link, in place of both, the target that this makes:\n"
          "  cudardc_import(<name> TARGET ${owner} SHARED ${library})"
        )
        break()
      endif()
    endforeach()
  endforeach()
endfunction()

# The foreign shared libraries that hold modules, where the project also links a foreign archive.
function(_cudardc_shared_libraries_with_rdc out config)
  _cudardc_recall(libraries is_known shared_with_rdc/${config})
  _cudardc_get(graph/${config} imported other_items foreign_holders)
  if(NOT is_known AND NOT foreign_holders STREQUAL "")
    list(FILTER imported EXCLUDE REGEX "^CUDA::")
    foreach(name IN LISTS imported other_items)
      _cudardc_linked_file(path ${config} "${name}")
      _cudardc_property(format "${name}" CUDARDC_PACKAGE_FORMAT)
      if(format STREQUAL "" AND path MATCHES "\\.(so[.0-9]*|dll)$" AND EXISTS "${path}")
        _cudardc_ids_in_image(ids "${path}")
        if(NOT ids STREQUAL "")
          list(APPEND libraries "${name}")
        endif()
      endif()
    endforeach()
    _cudardc_remember(shared_with_rdc/${config} "${libraries}")
  endif()
  set(${out} "${libraries}" PARENT_SCOPE)
endfunction()
