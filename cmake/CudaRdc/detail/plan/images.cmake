# Which images CudaRdc looks after: those that are marked, or reach a marked target.

# Finds them, and the static libraries below them that must lose CMake's device link.
function(_cudardc_find_images config)
  _cudardc_get(graph/${config} marked_nodes)
  _cudardc_nodes_above(above ${config} "${marked_nodes}")
  _cudardc_adopt_archives(adopted ${config} "${above}")

  # Adopting an archive changes it for every image that links it, so those are planned too.
  set(images "")
  set(examined "${above}")
  while(NOT above STREQUAL "")
    _cudardc_collect(candidates unit/${config} image "${above}")
    _cudardc_built_in(candidates ${config} "${candidates}")
    _cudardc_append(choice/${config} candidates ${candidates})
    foreach(name IN LISTS candidates)
      _cudardc_read_image_closure(key ${config} ${name})
      _cudardc_get(closure/${key} units)
      _cudardc_reached_marks(marks ${key})
      if(NOT marks STREQUAL "" AND NOT units STREQUAL "")
        list(APPEND images ${name})
      endif()
    endforeach()
    list(REMOVE_DUPLICATES images)
    _cudardc_collect(roots node/${config} implementation "${images}")
    _cudardc_walk(below ${config} node.links "${roots}")
    list(REMOVE_ITEM below "" ${examined})
    list(APPEND examined ${below})
    _cudardc_adopt_archives(seeds ${config} "${below}")
    _cudardc_nodes_above(above ${config} "${seeds}")
  endwhile()
  _cudardc_store(choice/${config} images)
endfunction()

# `nodes`, and all that may link them or their objects.
function(_cudardc_nodes_above out config nodes)
  set(upwards "node.dependents;node.users;holder.carriers;holder.possible_carriers")
  _cudardc_walk(above ${config} "${upwards}" "${nodes}")
  set(${out} "${above}" PARENT_SCOPE)
endfunction()

# Some marked or adopted targets that a closure reaches, or nothing.
function(_cudardc_reached_marks out key)
  _cudardc_get(closure/${key} config target roots link_items units exporters)
  _cudardc_collect(marks node/${config} marked "${target};${roots}")
  if(marks STREQUAL "")
    _cudardc_marks_among(marks ${config} "${link_items};${units};${exporters}")
  endif()
  set(${out} "${marks}" PARENT_SCOPE)
endfunction()

# The marked or adopted targets among `names`.
function(_cudardc_marks_among out config names)
  _cudardc_collect(marked node/${config} marked "${names}")
  _cudardc_collect_sparse(adopted adoption/${config} archive "${names}")
  list(APPEND marked ${adopted})
  set(${out} "${marked}" PARENT_SCOPE)
endfunction()

# Chooses each static library among `nodes` that CMake would give a device link, and gives the new
# ones. A device link inside an archive hides the archive's device functions from the next one, and
# CMake puts one into any plain archive over RDC code.
function(_cudardc_adopt_archives out config nodes)
  _cudardc_collect_sparse(archives unit/${config} self_linking "${nodes}")
  _cudardc_collect(archives holder/${config} reaches_rdc "${archives}")
  _cudardc_collect_sparse(kept unit/${config} keeps_link "${archives}")
  list(REMOVE_ITEM archives "" ${kept})
  _cudardc_append(choice/${config} adopted_archives ${archives})
  foreach(name IN LISTS archives)
    _cudardc_set_sparse(adoption/${config} archive ${name} ${name})
  endforeach()
  set(${out} "${archives}" PARENT_SCOPE)
endfunction()
