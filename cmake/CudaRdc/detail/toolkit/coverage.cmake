# A coverage is all that decides which GPUs some code serves in a link by this toolkit: its
# architectures joined by commas, followed by ",launches" if its kernels launch kernels.

# Whether `architectures` can give `wanted`.
function(_cudardc_serves out architectures wanted)
  _cudardc_get(cuda version)
  _cudardc_serving(entry "${architectures}" ${wanted} "${version}")
  string(COMPARE NOTEQUAL "${entry}" "" serves)
  set(${out} ${serves} PARENT_SCOPE)
endfunction()

# The first of `coverages` that cannot be linked for `wanted`, or nothing.
function(_cudardc_find_unserving out coverages wanted)
  string(REGEX MATCH "([0-9]+)[af]?" name ${wanted})
  set(number "${CMAKE_MATCH_1}")
  _cudardc_get(cuda supported)
  foreach(coverage IN LISTS coverages)
    string(REGEX MATCHALL "[a-z]+_[0-9af]+" architectures "${coverage}")
    if(coverage MATCHES "launches" AND number IN_LIST supported)
      # Where there is no device-side launch, only code compiled to do without it will link.
      _cudardc_without_device_launch(lacking ${number})
      if(NOT lacking STREQUAL "")
        list(FILTER architectures INCLUDE REGEX "_${number}[af]?$")
      endif()
    endif()
    _cudardc_serves(serves "${architectures}" sm_${name})
    if(NOT serves)
      set(${out} "${coverage}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  set(${out} "" PARENT_SCOPE)
endfunction()

# The architectures that some of `coverages` has and all of them serve.
function(_cudardc_common_architectures out coverages)
  string(REGEX MATCHALL "[a-z]+_[0-9af]+" offered "${coverages}")
  list(REMOVE_DUPLICATES offered)
  set(common "")
  foreach(entry IN LISTS offered)
    _cudardc_find_unserving(unserving "${coverages}" ${entry})
    if(unserving STREQUAL "")
      list(APPEND common ${entry})
    endif()
  endforeach()
  set(${out} "${common}" PARENT_SCOPE)
endfunction()

# What several `coverages` amount to when they are kept in one archive. Unlike a link, that has
# PTX only if each of them has.
function(_cudardc_merged_architectures out coverages)
  _cudardc_common_architectures(merged "${coverages}")
  foreach(coverage IN LISTS coverages)
    string(REGEX MATCHALL "[a-z]+_[0-9af]+" architectures "${coverage}")
    foreach(entry IN LISTS merged)
      _cudardc_serves(serves "${architectures}" ${entry})
      if(NOT serves)
        list(REMOVE_ITEM merged ${entry})
      endif()
    endforeach()
  endforeach()
  set(${out} "${merged}" PARENT_SCOPE)
endfunction()
