# Whether the toolkit can do what is asked of it.

# Says whether `target` has a toolkit that it can use. Only the first target to ask is named.
function(_cudardc_check_toolkit out target)
  _cudardc_get(cuda other_compiler library_dirs searched_roots version)
  set(text "")
  _cudardc_project_variable(pointer_size CMAKE_SIZEOF_VOID_P)
  if(NOT CMAKE_GENERATOR MATCHES "^Ninja|^(Unix|NMake|MinGW|MSYS) Makefiles|^Visual Studio")
    set(
      text
      "the generator ${CMAKE_GENERATOR} is not supported: it may skip the steps that run and\n"
    )
    string(
      APPEND text
      "verify a device link.\n"
      "Configure a new build folder with Ninja, Ninja Multi-Config, Makefiles or Visual Studio."
    )
  elseif(pointer_size EQUAL 4)
    set(text "\"${target}\" is built for 32 bits, and CUDA needs 64.\n")
    string(APPEND text "Configure a new build folder with -A x64, or from an x64 developer prompt.")
  elseif(other_compiler STREQUAL "no cl.exe")
    set(text "nvcc needs MSVC's cl.exe for x64, and none was found.\n")
    string(APPEND text "Set CMAKE_CUDA_HOST_COMPILER to its path.")
  elseif(other_compiler STREQUAL "MinGW")
    set(text "this project is built with MinGW, and on Windows nvcc works only with MSVC.\n")
    string(
      APPEND text
      "Build the CUDA code with MSVC as a DLL with a C interface, and link that from MinGW."
    )
  elseif(NOT other_compiler STREQUAL "")
    string(
      APPEND text
      "the CUDA compiler is ${other_compiler}, and CudaRdc needs nvcc.\n"
      "Configure a new build folder with -DCMAKE_CUDA_COMPILER=nvcc. Clang can still compile the\n"
      "host code: add -DCMAKE_CUDA_HOST_COMPILER=clang++."
    )
  elseif(library_dirs STREQUAL "" AND version STREQUAL "")
    list(JOIN searched_roots ", " searched)
    set(
      text
      "\"${target}\" needs the CUDA runtime, and no CUDA toolkit was found in ${searched}.\n"
    )
    string(APPEND text "Set CUDAToolkit_ROOT to the folder that holds the toolkit.")
  elseif(NOT version STREQUAL "" AND version VERSION_LESS 11.2)
    set(text "\"${target}\" needs CUDA 11.2 or later, and the toolkit is ${version}.\n")
    string(APPEND text "Point CMAKE_CUDA_COMPILER at a newer nvcc, in a new build folder.")
  endif()
  string(COMPARE EQUAL "${text}" "" is_usable)
  set(${out} ${is_usable} PARENT_SCOPE)
  if(NOT is_usable)
    _cudardc_get(problems is_trial)
    _cudardc_is_new(is_new toolkit_error/${is_trial})
    if(is_new OR is_trial)
      _cudardc_error("" "${text}")
    endif()
  endif()
endfunction()

# Says whether that toolkit also has nvcc.
function(_cudardc_check_nvcc out target purpose)
  _cudardc_check_toolkit(is_usable ${target})
  _cudardc_get(cuda nvcc)
  if(is_usable AND nvcc STREQUAL "")
    set(is_usable FALSE)
    _cudardc_error(
      ${target}
      "\"${target}\" needs nvcc ${purpose}, and only the CUDA libraries were found.\n"
      "Install nvcc, and put it on PATH or set CUDAToolkit_ROOT to its toolkit."
    )
  endif()
  set(${out} ${is_usable} PARENT_SCOPE)
endfunction()

# Explains each of the `rejected` architectures that `target` was given by `origin`.
function(_cudardc_check_architecture_words target origin rejected)
  _cudardc_get(cuda supported version)
  list(JOIN supported " " supported)
  foreach(word IN LISTS rejected)
    if(word STREQUAL "native")
      _cudardc_error(
        ${target}
        "\"${target}\" asks for the native architecture, but this machine has no usable GPU.\n"
        "Name the GPUs that it will run on (80 90, for example), or use all-major."
      )
    elseif(word MATCHES "^[1-9][0-9][0-9]?[af]?$")
      _cudardc_error(
        ${target}
        "\"${target}\" asks for architecture ${word}, which nvcc ${version} does not have.\n"
        "Choose from these, or use another CUDA toolkit: ${supported}"
      )
    else()
      _cudardc_error(
        ${target}
        "\"${word}\" is not a GPU architecture. It was given for the ${origin} of \"${target}\".\n"
        "Write 86, 8.6, sm_86 or 8.6+PTX (machine code and PTX), 86-real (machine code),\n"
        "86-virtual or compute_86 (PTX), 90a, 100f, native, all or all-major."
      )
    endif()
  endforeach()
endfunction()

# nvlink reads nothing that a newer toolkit has compiled. From CUDA 12 on it refuses some of CUDA
# 11's code, and has another device runtime.
function(_cudardc_check_toolkit_versions key)
  _cudardc_get(closure/${key} config target units)
  _cudardc_get(plan/${key} settings)
  _cudardc_get(cuda version nvcc)
  _cudardc_collect(releases settings/${config} built_with "${settings}")
  if(releases STREQUAL "" OR version STREQUAL "")
    return()
  endif()
  string(REGEX MATCH "^[0-9]+" major ${version})
  _cudardc_is_windows(is_windows)
  foreach(unit IN LISTS units)
    _cudardc_get_settings(${config} ${unit} built_with launches)
    if(built_with VERSION_GREATER version)
      set(fix "Use CUDA ${built_with} or later")
      if(built_with MATCHES "^11\\.")
        set(fix "Use CUDA 11, from ${built_with} on")
      endif()
    elseif(built_with MATCHES "^11\\." AND major GREATER 11)
      set(fix "CUDA 12 changed the device runtime and LTO. Use CUDA 11, from ${built_with} on")
    elseif(nvcc STREQUAL "" AND is_windows AND launches AND built_with VERSION_LESS version)
      set(fix "Its fallback needs its own cudadevrt. Install nvcc, or use CUDA ${built_with}")
    elseif(nvcc STREQUAL "" AND built_with AND NOT built_with MATCHES "^${major}\\.")
      set(fix "Install nvcc, or use the libraries of CUDA ${built_with}")
    else()
      continue()
    endif()
    _cudardc_path(path ${key} ${unit})
    _cudardc_error(
      ${target}
      "\"${target}\" is linked with CUDA ${version}, but \"${unit}\" was built with "
      "${built_with}.\n  ${path}\n${fix}, or rebuild \"${unit}\" with ${version}."
    )
  endforeach()
endfunction()
