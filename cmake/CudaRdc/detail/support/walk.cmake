# Walks over the nodes of one configuration. These loops are the planner's hot path, so they
# read records directly.

# For a function that loops over every target. Before each command CMake searches all the enclosing
# scopes for this variable, and then the environment. A copy nearby ends the search early.
macro(_cudardc_shorten_lookups)
  set(CMAKE_MAXIMUM_RECURSION_DEPTH "${CMAKE_MAXIMUM_RECURSION_DEPTH}")
endmacro()

# `roots` and every node that some kinds of edges lead to from them, nearest first. Each of `edges`
# reads <kind of record>.<field>.
function(_cudardc_walk out config edges roots)
  _cudardc_shorten_lookups()
  set(visited "")
  set(frontier "${roots}")
  while(NOT frontier STREQUAL "")
    list(REMOVE_DUPLICATES frontier)
    list(APPEND visited ${frontier})
    set(next "")
    foreach(edge IN LISTS edges)
      string(REGEX MATCH "^(.+)\\.(.+)$" matched ${edge})
      list(TRANSFORM frontier APPEND /${CMAKE_MATCH_2} OUTPUT_VARIABLE keys)
      list(TRANSFORM keys PREPEND "_cudardc/${CMAKE_MATCH_1}/${config}/")
      foreach(key IN LISTS keys)
        # The variable that takes a node's edges also marks them as followed.
        if(NOT DEFINED "${key}")
          get_property("${key}" GLOBAL PROPERTY "${key}")
          list(APPEND next ${${key}})
        endif()
      endforeach()
    endforeach()
    set(frontier "${next}")
  endwhile()
  list(REMOVE_DUPLICATES visited)
  set(${out} "${visited}" PARENT_SCOPE)
endfunction()

# The same along links, but not past the nodes that are among `stops`.
function(_cudardc_walk_until out config stops roots)
  foreach(stop IN LISTS stops)
    set("_cudardc/node/${config}/${stop}/links" "")
  endforeach()
  _cudardc_walk(visited ${config} node.links "${roots}")
  set(${out} "${visited}" PARENT_SCOPE)
endfunction()

# The shortest way from `roots` to each of `goals`, such as "quadtree -> geometry". It passes
# through none of the nodes that follow.
function(_cudardc_paths out config roots goals)
  list(REMOVE_ITEM roots "" ${ARGN})
  foreach(avoided IN LISTS ARGN)
    set("_cudardc_path/${avoided}" "")
  endforeach()
  foreach(root IN LISTS roots)
    set("_cudardc_path/${root}" "${root}")
  endforeach()
  list(TRANSFORM roots PREPEND _cudardc_path/ OUTPUT_VARIABLE frontier)
  while(NOT frontier STREQUAL "")
    string(REPLACE _cudardc_path/ "" nodes "${frontier}")
    set(next "")
    foreach(node so_far IN ZIP_LISTS nodes frontier)
      get_property(_cudardc_links GLOBAL PROPERTY "_cudardc/node/${config}/${node}/links")
      get_property(_cudardc_value GLOBAL PROPERTY "_cudardc/holder/${config}/${node}/inner_links")
      foreach(child IN LISTS _cudardc_links _cudardc_value)
        if(NOT DEFINED "_cudardc_path/${child}")
          set("_cudardc_path/${child}" "${${so_far}} -> ${child}")
          list(APPEND next "_cudardc_path/${child}")
        endif()
      endforeach()
    endforeach()
    set(frontier "${next}")
  endwhile()
  list(TRANSFORM goals PREPEND _cudardc_path/)
  _cudardc_values_of(paths "${goals}")
  string(REPLACE "objects-of:" "the objects of " paths "${paths}")
  set(${out} "${paths}" PARENT_SCOPE)
endfunction()

# The values of `variables`, as a list. One expansion is ten times quicker than a loop.
function(_cudardc_values_of out variables)
  string(REGEX REPLACE "[^-A-Za-z0-9_./+;]" "\\\\\\0" names "${variables}")
  string(REPLACE ";" "};\${" names "${names}")
  cmake_language(EVAL CODE "set(${out} \"\${${names}}\" PARENT_SCOPE)")
endfunction()
