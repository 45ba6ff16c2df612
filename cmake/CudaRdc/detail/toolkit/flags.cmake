# nvcc's flags.

# Joins each option to its value, so that no value can be taken for an option.
function(_cudardc_join_flags out flags)
  set(
    options
    "-X(compiler|linker|ptxas|nvlink|fatbin|cudafe)|--[a-z]+-options|--options-file|-optf"
  )
  string(APPEND options "|-gencode|--generate-code|-arch|-code|--gpu-architecture|--gpu-code")
  string(APPEND options "|-rdc|--relocatable-device-code|--?cudart|--threads|-t|--?x|-ccbin")
  string(APPEND options "|--?keep-dir|-include|--pre-include")
  string(REGEX REPLACE ";(${options});" ";\\1=" flags ";${flags}")
  list(REMOVE_ITEM flags "")
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# The flags that CMake makes of compile or link options.
function(_cudardc_options_as_flags out options)
  list(REMOVE_DUPLICATES options)
  set(flags "")
  foreach(option IN LISTS options)
    if(option MATCHES "^SHELL:(.*)")
      separate_arguments(option UNIX_COMMAND "${CMAKE_MATCH_1}")
    endif()
    list(APPEND flags ${option})
  endforeach()
  _cudardc_join_flags(flags "${flags}")
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# A regular expression that finds one kind of flag in a list of joined flags.
function(_cudardc_flag_pattern out kind)
  set(architectures "(-gencode|--generate-code|-arch|-code|--gpu-architecture|--gpu-code)=")
  set(options_file "(-optf|--options-file)=")
  set(compression "(-Xfatbin=([^;]*,)?|--fatbin-options=([^;]*,)?)?--?(no-)?compress")
  set(compile_only "(-c|--compile|-dc|--device-c)(;|$)|--?x=")
  set(keep_folder "--?keep-dir=")
  set(debugging "(-G|--device-debug)(;|$)")
  # Extensible whole-program code needs a device link too.
  set(rdc "-dc|--device-c|-ewp|--extensible-whole-program")
  set(rdc "(${rdc}|(-rdc|--relocatable-device-code)=true)(;|$)")
  set(seed "--?frandom-seed")
  set(split "--?split-compile")
  set(threads "(--threads=|-t=?[0-9])")
  set(${out} "(^|;)(${${kind}})" PARENT_SCOPE)
endfunction()

# Whether joined `flags` have one of that kind.
function(_cudardc_has_flag out flags kind)
  _cudardc_flag_pattern(pattern ${kind})
  if(flags MATCHES "${pattern}")
    set(${out} TRUE PARENT_SCOPE)
  else()
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Those of the options that follow which this toolkit's help lists, such as --threads=2 or
# -Xnvlink=--ignore-host-info.
function(_cudardc_known_options out)
  _cudardc_get(cuda options)
  set(known "")
  foreach(option IN LISTS ARGN)
    string(REGEX MATCH "^(-Xnvlink=)?[^=]+" name "${option}")
    if(name IN_LIST options)
      list(APPEND known "${option}")
    endif()
  endforeach()
  set(${out} "${known}" PARENT_SCOPE)
endfunction()

# Drops the flags that a device link must not get: it has its own architectures and folder, and
# compiles nothing.
function(_cudardc_link_flags_of out flags)
  foreach(kind IN ITEMS architectures keep_folder compile_only)
    _cudardc_flag_pattern(pattern ${kind})
    list(FILTER flags EXCLUDE REGEX "${pattern}")
  endforeach()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# The joined flags that a directory gives to nvcc, those in CUDACXX included.
function(_cudardc_cuda_flags out directory config)
  get_directory_property(arguments DIRECTORY "${directory}" DEFINITION CMAKE_CUDA_COMPILER_ARG1)
  separate_arguments(arguments NATIVE_COMMAND "${arguments}")
  _cudardc_directory_flags(flags "${directory}" CMAKE_CUDA_FLAGS ${config})
  _cudardc_join_flags(given "${arguments};${flags}")
  # CudaRdc runs nvcc in other folders than the build tool does.
  if(CMAKE_GENERATOR MATCHES "Ninja")
    _cudardc_top_directory(directory)
  endif()
  set(flags "")
  foreach(flag IN LISTS given)
    if(flag MATCHES "^(-optf=|--options-file=|-include=|--pre-include=|-I)([^/].*)")
      if(EXISTS "${directory}/${CMAKE_MATCH_2}")
        set(flag "${CMAKE_MATCH_1}${directory}/${CMAKE_MATCH_2}")
      endif()
    endif()
    list(APPEND flags "${flag}")
  endforeach()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()
