# Ways in which a project may rely on CMake's own device links, and which a plan would upset. Each
# function gives the reason why an image is best left to CMake, or nothing.

# Tries all of them.
function(_cudardc_find_arrangement out key)
  _cudardc_hand_made_link(reason ${key})
  if(reason STREQUAL "")
    _cudardc_open_registration(reason ${key})
  endif()
  if(reason STREQUAL "")
    _cudardc_lent_code(reason ${key})
  endif()
  if(reason STREQUAL "")
    _cudardc_borrowed_code(reason ${key})
  endif()
  set(${out} "${reason}" PARENT_SCOPE)
endfunction()

# The image gets a device link, or the inputs for one, in a way of the project's own.
function(_cudardc_hand_made_link out key)
  _cudardc_get(closure/${key} config target link_items)
  _cudardc_collect_sparse(whole unit/${config} linked_whole "${link_items}")
  _cudardc_collect(whole holder/${config} reaches_rdc "${whole}")
  _cudardc_device_link_options(options ${config} ${target} LINK_OPTIONS)
  _cudardc_collect_sparse(inherited node/${config} device_link_options "${link_items}")
  set(${out} "" PARENT_SCOPE)
  if(whole MATCHES "^[^;]+")
    set(
      ${out}
      "\"${CMAKE_MATCH_0}\" is linked whole, with the device link that CMake puts into it"
      PARENT_SCOPE
    )
    return()
  elseif(
    "${options};${inherited}" MATCHES "TARGET_(FILE|OBJECTS)|objects-of:|\\.(a|o|lib|obj)(;|$)"
  )
    set(
      ${out}
      "the project names the inputs of the device link in DEVICE_LINK options"
      PARENT_SCOPE
    )
    return()
  endif()
  foreach(name IN LISTS target link_items)
    _cudardc_get("unit/${config}/${name}" sources)
    list(APPEND sources "${name}")
    list(FILTER sources INCLUDE REGEX "\\.(o|obj)$")
    foreach(object IN LISTS sources)
      # A file that has yet to be built has only its name, and the project's property, to go by.
      get_filename_component(file "${object}" NAME)
      _cudardc_property(resolves "${name}" CUDA_RESOLVE_DEVICE_SYMBOLS)
      set(is_link FALSE)
      if(IS_ABSOLUTE "${object}" AND EXISTS "${object}")
        _cudardc_holds_device_link(is_link "${object}")
      elseif(file MATCHES "[Ll]ink" OR NOT (resolves OR resolves STREQUAL ""))
        set(is_link TRUE)
      endif()
      if(is_link)
        set(${out} "${file} looks like a device link of the project's own" PARENT_SCOPE)
        return()
      endif()
    endforeach()
  endforeach()
endfunction()

# A shared library that is told not to device-link its RDC leaves that to a dependent.
function(_cudardc_open_registration out key)
  _cudardc_get(closure/${key} config target)
  _cudardc_shared_libraries_of(libraries ${key})
  set(${out} "" PARENT_SCOPE)
  foreach(name IN LISTS target libraries)
    _cudardc_get(node/${config}/${name} type marked)
    _cudardc_property(resolves ${name} CUDA_RESOLVE_DEVICE_SYMBOLS)
    if("${type}/${marked}" STREQUAL "SHARED_LIBRARY/" AND NOT (resolves OR resolves STREQUAL ""))
      _cudardc_read_image_closure(own ${config} ${name})
      _cudardc_get(closure/${own} units)
      if(NOT units STREQUAL "")
        set(
          ${out}
          "CUDA_RESOLVE_DEVICE_SYMBOLS OFF leaves a shared library's device link to its dependents"
          PARENT_SCOPE
        )
        return()
      endif()
    endif()
  endforeach()
endfunction()

# A dependent can take over a shared library's registration, which a plan would hide. That takes
# an archive of all the library's RDC.
function(_cudardc_lent_code out key)
  _cudardc_get(closure/${key} config target embedded)
  _cudardc_get(node/${config}/${target} type links)
  _cudardc_get(switch/${config}/${target} is_linked_by_cmake)
  set(${out} "" PARENT_SCOPE)
  if(NOT type STREQUAL "SHARED_LIBRARY" OR NOT is_linked_by_cmake)
    return()
  endif()
  _cudardc_embedded_code(all_code ${key})
  _cudardc_sources_with_code(sources ${config} "${embedded}")
  _cudardc_get(graph/${config} unit_holders)
  _cudardc_collect(archived holder/${config} units "${unit_holders}")
  _cudardc_collect(archived unit/${config} cuda_sources "${archived}")
  set(private "${sources}")
  list(REMOVE_ITEM private "" ${archived})
  _cudardc_walk(handed_on ${config} node.links "${links}")
  _cudardc_get(closure/${key} link_items)
  list(REMOVE_ITEM link_items "" ${handed_on})
  _cudardc_collect(hidden holder/${config} inputs "${link_items}")
  if(all_code STREQUAL "" OR NOT "${private}${hidden}" STREQUAL "")
    return()
  endif()

  # Two shared libraries with the same code would both register with that dependent.
  _cudardc_get(choice/${config} switched_images)
  list(REMOVE_ITEM switched_images ${target})
  foreach(other IN LISTS switched_images)
    _cudardc_get(node/${config}/${other} type)
    _cudardc_get(closure/image/${config}/${other} link_items)
    _cudardc_open_registration(is_open image/${config}/${other})
    if(NOT type STREQUAL "EXECUTABLE" AND NOT target IN_LIST link_items AND NOT is_open)
      _cudardc_embedded_code(code image/${config}/${other})
      foreach(file IN LISTS all_code)
        if(file IN_LIST code)
          return()
        endif()
      endforeach()
    endif()
  endforeach()
  set(${out} "dependents may device-link the code of \"${target}\" from its archives" PARENT_SCOPE)
endfunction()

# An image that links an archive after a shared library that holds it uses the library's copy, and
# so shares its device state. A plan would give the image its own.
function(_cudardc_borrowed_code out key)
  _cudardc_recall(reason is_known borrowed/${key})
  set(${out} "${reason}" PARENT_SCOPE)
  _cudardc_shared_libraries_of(libraries ${key})
  if(is_known OR libraries STREQUAL "")
    return()
  endif()
  _cudardc_remember(borrowed/${key} "")
  _cudardc_get(closure/${key} config link_items has_rdc_sources)
  _cudardc_is_linked_by_cmake(is_linked_by_cmake ${key})
  _cudardc_code_holders(archives ${key})
  set(unborrowed "${archives}")
  foreach(library IN LISTS libraries)
    _cudardc_read_image_closure(library_key ${config} ${library})
    _cudardc_code_holders(held ${library_key})
    _cudardc_borrowed_code(is_borrower ${library_key})
    foreach(archive IN LISTS held)
      if(NOT archive IN_LIST link_items OR is_borrower)
        continue()
      endif()
      _cudardc_comes_first(is_early ${key} "${archive}" ${library})
      _cudardc_lent_code(is_lent ${library_key})
      # In each of these cases the code would register twice, or never.
      if(is_early OR NOT archive IN_LIST unborrowed OR (is_linked_by_cmake AND NOT is_lent))
        return()
      endif()
      list(REMOVE_ITEM unborrowed "${archive}")
      set(
        reason
        "the copy of \"${archive}\" inside \"${library}\" serves that library's dependents"
      )
    endforeach()
  endforeach()
  _cudardc_collect_sparse(self_linking unit/${config} self_linking "${unborrowed}")
  if(is_linked_by_cmake OR (unborrowed STREQUAL self_linking AND NOT has_rdc_sources))
    _cudardc_remember(borrowed/${key} "${reason}")
    set(${out} "${reason}" PARENT_SCOPE)
  endif()
endfunction()

# Whether CMake puts `archive` before `library` on an image's link line. It starts with the direct
# links as they were given, and puts each other item behind those that need it.
function(_cudardc_comes_first out key archive library)
  _cudardc_get(closure/${key} config roots link_items)
  set(direct "")
  foreach(root IN LISTS roots)
    _cudardc_real_name(name "${root}")
    list(APPEND direct "${name}")
  endforeach()
  _cudardc_walk(needed ${config} node.links ${library})
  list(PREPEND link_items ${direct})
  list(FIND link_items "${archive}" position)
  list(FIND link_items ${library} library_position)
  set(${out} FALSE PARENT_SCOPE)
  if(position LESS library_position AND (archive IN_LIST direct OR NOT archive IN_LIST needed))
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# The shared libraries of this project on an image's link line.
function(_cudardc_shared_libraries_of out key)
  _cudardc_get(closure/${key} config link_items)
  _cudardc_collect(libraries unit/${config} image "${link_items}")
  set(${out} "${libraries}" PARENT_SCOPE)
endfunction()

# The items of an image's link line that hold RDC.
function(_cudardc_code_holders out key)
  _cudardc_get(closure/${key} config link_items)
  set(holders "")
  foreach(item IN LISTS link_items)
    _cudardc_get("holder/${config}/${item}" inputs)
    if(NOT inputs STREQUAL "")
      list(APPEND holders "${item}")
    endif()
  endforeach()
  set(${out} "${holders}" PARENT_SCOPE)
endfunction()
