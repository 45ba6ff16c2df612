# Which code serves which GPU. tests/architectures/serves.tsv holds the rule for the program too.

# Matches the numbers of Tegra GPUs, which share machine code with no other.
macro(_cudardc_tegra_pattern out)
  set(${out} "^(53|62|72|87|88|101|110)$")
endmacro()

# The best of `architectures` that can give `wanted`, or nothing. Anything can give machine code,
# such as sm_90, and only PTX can give PTX. `nvlink` is the release that links it, if any does.
function(_cudardc_serving out architectures wanted nvlink)
  _cudardc_tegra_pattern(tegra)
  string(REGEX MATCH "^([a-z]+)_(([0-9]+)[0-9])([af]?)$" matched "${wanted}")
  set(number "${CMAKE_MATCH_2}")
  set(major "${CMAKE_MATCH_3}")
  if(NOT "${CMAKE_MATCH_4}" STREQUAL "a" AND nvlink VERSION_GREATER 13.0)
    # These releases silently leave sm_90a code out of a link for sm_90.
    list(FILTER architectures EXCLUDE REGEX "a$")
  endif()
  if(wanted MATCHES "^compute")
    list(FILTER architectures EXCLUDE REGEX "^sm_")
  endif()

  # nvlink takes machine code before PTX, and of each the newest.
  list(SORT architectures COMPARE NATURAL ORDER DESCENDING)
  foreach(entry IN LISTS architectures)
    string(REGEX MATCH "^([a-z]+)_(([0-9]+)[0-9])([af]?)$" matched "${entry}")
    set(form "${CMAKE_MATCH_1}${CMAKE_MATCH_4}")
    set(family "${CMAKE_MATCH_3}${CMAKE_MATCH_4}")
    set(offered "${CMAKE_MATCH_2}")
    if(
      offered EQUAL number
      OR (offered LESS number AND form MATCHES "^(compute|lto)$")
      OR
        (
          offered LESS number
          AND family MATCHES "^${major}f?$"
          AND NOT number MATCHES "${tegra}"
          AND NOT offered MATCHES "${tegra}"
        )
    )
      set(${out} ${entry} PARENT_SCOPE)
      return()
    endif()
  endforeach()
  set(${out} "" PARENT_SCOPE)
endfunction()

# Those of `candidates` that `architectures` cannot give, by the rule of _cudardc_serving.
function(_cudardc_unserved out architectures candidates nvlink)
  set(unserved "")
  foreach(wanted IN LISTS candidates)
    _cudardc_serving(entry "${architectures}" ${wanted} "${nvlink}")
    if(entry STREQUAL "")
      list(APPEND unserved ${wanted})
    endif()
  endforeach()
  set(${out} "${unserved}" PARENT_SCOPE)
endfunction()

# The machine code in `linked` that some GPU would load, in order. Every sm_90 GPU takes sm_90a, and
# sm_100f is sm_100.
function(_cudardc_loadable_architectures out linked)
  foreach(entry IN LISTS linked)
    if(entry MATCHES "^(sm_90)a$|^(sm_[0-9]+)f$")
      list(REMOVE_ITEM linked "${CMAKE_MATCH_1}${CMAKE_MATCH_2}")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES linked)
  list(SORT linked COMPARE NATURAL)
  set(${out} "${linked}" PARENT_SCOPE)
endfunction()
