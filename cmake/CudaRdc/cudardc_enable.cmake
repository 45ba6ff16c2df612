#[=======================================================================[.rst:
cudardc_enable
--------------

Compiles a target's CUDA sources as relocatable device code, and sees that every image which
links the target gets a correct device link::

  cudardc_enable(<target> [DYNAMIC_PARALLELISM [WITH_FALLBACK]] [ARCHITECTURES <arch>...]
                 [RUNTIME Static|Shared|None] [LTO] [PUBLIC] [EXPORT_DEVICE_CODE]
                 [INDEPENDENT] [ONLY_REACHED] [EXCEPT <file>...] [COMPILE_AS <arch>])

Sources and links may be added before or after the call. A second call adds to the first.
#]=======================================================================]
function(cudardc_enable)
  _cudardc_start_command(name words "${ARGN}")
  string(TOUPPER ";${words};" upper)
  if(upper MATCHES ";(PUBLIC|EXPORT_DEVICE_CODE);")
    # Headers alone may declare device code, and a project's helper gives all targets one keyword.
    _cudardc_markable_target(target cudardc_enable "${name}" INTERFACE_LIBRARY)
  else()
    _cudardc_markable_target(target cudardc_enable "${name}")
  endif()
  _cudardc_return_on_error()
  _cudardc_mark(${target})
  if(NOT words STREQUAL "")
    _cudardc_enable_keywords(${target} "${words}")
  endif()
endfunction()

# Marks a target, once.
function(_cudardc_mark target)
  get_target_property(is_marked ${target} _CUDARDC_ENABLED)
  if(NOT is_marked)
    set_target_properties(${target} PROPERTIES _CUDARDC_ENABLED TRUE CUDA_SEPARABLE_COMPILATION ON)
    _cudardc_module_file(headers include)
    set_property(TARGET ${target} APPEND PROPERTY INCLUDE_DIRECTORIES "${headers}")
  endif()
endfunction()

# Records what the keywords ask for.
function(_cudardc_enable_keywords target words)
  set(flags "DYNAMIC_PARALLELISM;WITH_FALLBACK;LTO;EXPORT_DEVICE_CODE;PUBLIC")
  list(APPEND flags INDEPENDENT ONLY_REACHED)
  _cudardc_parse_arguments(
    cudardc_enable "${words}" "${flags}" "RUNTIME;COMPILE_AS" "ARCHITECTURES;EXCEPT" ""
  )
  _cudardc_return_on_error()
  _cudardc_check_link_keywords(${target})
  _cudardc_compile_as_argument(compile_as ${target} "${arg_COMPILE_AS}")
  if(arg_EXPORT_DEVICE_CODE)
    _cudardc_check_export(${target})
  endif()
  _cudardc_property(launches ${target} _CUDARDC_DYNAMIC_PARALLELISM)
  if(arg_WITH_FALLBACK AND NOT launches AND NOT arg_DYNAMIC_PARALLELISM)
    _cudardc_error(
      ""
      "\"${target}\" has WITH_FALLBACK without DYNAMIC_PARALLELISM.\n"
      "Write DYNAMIC_PARALLELISM WITH_FALLBACK, or neither."
    )
  endif()
  _cudardc_architectures_argument(architectures ${target} ARCHITECTURES "${arg_ARCHITECTURES}")
  if(NOT arg_RUNTIME STREQUAL "")
    _cudardc_enable_runtime(${target} "${arg_RUNTIME}")
  endif()
  _cudardc_return_on_error()

  foreach(flag IN LISTS flags)
    if(arg_${flag})
      set_property(TARGET ${target} PROPERTY _CUDARDC_${flag} TRUE)
    endif()
  endforeach()
  if(arg_PUBLIC)
    # CMake takes an option to just the dependents that get the headers, in packages too.
    target_compile_options(${target} INTERFACE "$<$<COMPILE_LANGUAGE:CUDA>:-rdc=true>")
  endif()
  if(NOT compile_as STREQUAL "")
    set_property(TARGET ${target} PROPERTY _CUDARDC_COMPILE_AS ${compile_as})
  endif()
  foreach(source IN LISTS arg_EXCEPT)
    string(REPLACE "\\" "/" source "${source}")
    _cudardc_source_path(
      path "${source}" "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}"
    )
    set_property(TARGET ${target} APPEND PROPERTY _CUDARDC_EXCEPT "${path}")
  endforeach()
  if(NOT architectures STREQUAL "")
    _cudardc_enable_architectures(${target} "${architectures}")
  endif()
endfunction()

# Checks that a shared library can share its device code. Other targets ignore the keyword.
function(_cudardc_check_export target)
  get_target_property(type ${target} TYPE)
  _cudardc_is_windows(is_windows)
  if(type STREQUAL "SHARED_LIBRARY" AND is_windows)
    _cudardc_error(
      ""
      "\"${target}\" has EXPORT_DEVICE_CODE, but on Windows device code cannot cross a DLL.\n"
      "Build \"${target}\" STATIC, or keep its kernels inside the DLL behind a C interface."
    )
  endif()
endfunction()

# Adds to the architectures of earlier calls. They replace those of CUDA_ARCHITECTURES.
function(_cudardc_enable_architectures target added)
  set_property(TARGET ${target} APPEND PROPERTY _CUDARDC_ARCHITECTURES ${added})
  _cudardc_property(architectures ${target} _CUDARDC_ARCHITECTURES)
  set(words "${architectures}")
  list(FILTER words EXCLUDE REGEX "_")
  list(FILTER architectures INCLUDE REGEX "_")
  _cudardc_cmake_architectures(values "${architectures}")
  set_property(TARGET ${target} PROPERTY CUDA_ARCHITECTURES ${values} ${words})
endfunction()

# Sets the runtime, unless an earlier call chose another.
function(_cudardc_enable_runtime target text)
  _cudardc_parse_runtime(runtime "${text}")
  _cudardc_check_runtime_word(${target} RUNTIME "${runtime}")
  _cudardc_return_on_error()
  _cudardc_property(earlier ${target} _CUDARDC_RUNTIME)
  if(earlier MATCHES "^(${runtime})?$")
    set_target_properties(
      ${target}
      PROPERTIES _CUDARDC_RUNTIME ${runtime} CUDA_RUNTIME_LIBRARY ${runtime}
    )
  else()
    _cudardc_error(
      ""
      "\"${target}\" is given RUNTIME ${runtime}, but an earlier call gave it RUNTIME ${earlier}.\n"
      "Keep one of them."
    )
  endif()
endfunction()
