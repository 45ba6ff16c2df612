# C++ sources that nvcc compiles, and images that it links, behind a launcher or a wrapper. That is
# how Kokkos works by default. CMake knows nothing of the device code.

# Whether a target's C++ sources may become RDC. A flag says so. A launcher may hide the flag, so
# for a marked target the launcher is reason enough. Uses a reader that _cudardc_read_units defines.
function(
  _cudardc_may_compile_cxx_as_rdc
  out
  config
  target
  providers
  marked
)
  get_target_property(directory ${target} BINARY_DIR)
  _cudardc_recall(tools is_known "cxx_tools/${config}/${directory}")
  if(NOT is_known)
    _cudardc_directory_flags(flags "${directory}" CMAKE_CXX_FLAGS ${config})
    get_directory_property(compiler DIRECTORY "${directory}" DEFINITION CMAKE_CXX_COMPILER)
    get_directory_property(launcher DIRECTORY "${directory}" RULE_LAUNCH_COMPILE)
    string(REGEX MATCH "nvcc[^/]*$" compiler "${compiler}")
    string(REGEX MATCH "-(rdc|relocatable-device-code)[=;]true" flag "${flags}")
    set(tools "${compiler}${launcher}${flag}")
    _cudardc_remember("cxx_tools/${config}/${directory}" "${tools}")
  endif()
  _cudardc_cxx_properties(${target})
  string(APPEND tools "${_cudardc_RULE_LAUNCH_COMPILE}${_cudardc_CXX_COMPILER_LAUNCHER}")
  set(options "${_cudardc_COMPILE_OPTIONS};${_cudardc_COMPILE_FLAGS}")
  foreach(provider IN LISTS providers)
    _cudardc_property(inherited ${provider} INTERFACE_COMPILE_OPTIONS)
    list(APPEND options "${inherited}")
  endforeach()
  set(${out} FALSE PARENT_SCOPE)
  if(tools STREQUAL "" AND NOT options MATCHES "-(rdc|relocatable)")
    return()
  endif()

  _cudardc_evaluate(options "${options}" ${config} compile_cxx)
  if("${tools};${options}" MATCHES "-(rdc|relocatable-device-code)[=; ]true")
    set(${out} TRUE PARENT_SCOPE)
  elseif(NOT marked STREQUAL "" AND NOT tools MATCHES "^(.*(ccache|distcc|icecc)[^ ;/]*)?$")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# Whether nvcc drives an image's host link, and so runs a device link of its own accord.
function(_cudardc_is_linked_by_nvcc out config image link_items)
  _cudardc_host_link_flags(flags ${config} ${image})
  foreach(item IN LISTS link_items)
    _cudardc_evaluate_property(options "${item}" INTERFACE_LINK_OPTIONS ${config} link)
    list(APPEND flags ${options})
  endforeach()
  _cudardc_rule_launcher(launcher ${image})
  _cudardc_property(own_launcher ${image} CXX_LINKER_LAUNCHER)
  _cudardc_directory_variable(compiler ${image} CMAKE_CXX_COMPILER)
  set(tools "${launcher} ${own_launcher} ${compiler}")
  list(FILTER flags EXCLUDE REGEX "LINK_LANG[A-Z_]+:CUDA")
  set(is_linked FALSE)
  if(flags MATCHES "-(rdc|relocatable-device-code)[=;]true")
    set(is_linked TRUE)
  elseif(launcher MATCHES "kokkos_launch_compiler")
    # It redirects only the commands that carry this word, which Kokkos adds in all its modes.
    if(flags MATCHES "KOKKOS_DEPENDENCE")
      set(is_linked TRUE)
    endif()
  elseif(tools MATCHES "nvcc[^/ ;]*([ ;]|$)")
    set(is_linked TRUE)
  endif()
  set(${out} ${is_linked} PARENT_SCOPE)
endfunction()

# The RULE_LAUNCH_LINK that is in effect for a target.
function(_cudardc_rule_launcher out target)
  _cudardc_property(launcher ${target} RULE_LAUNCH_LINK)
  if(launcher STREQUAL "")
    # Reading a directory's property also looks in those above it, and globally.
    get_target_property(directory ${target} BINARY_DIR)
    get_directory_property(launcher DIRECTORY "${directory}" RULE_LAUNCH_LINK)
  endif()
  set(${out} "${launcher}" PARENT_SCOPE)
endfunction()
