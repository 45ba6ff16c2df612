# What an image's host link needs besides its device link. CMake adds the runtimes only where CUDA
# is enabled, and asks only the image which cudart it wants.

# Plans that for one image.
function(_cudardc_plan_host_link key)
  _cudardc_get(closure/${key} config target link_items exporters has_rdc_sources)
  _cudardc_get(plan/${key} link_name runtime adds_runtime overruled cudadevrt interposes isolates)
  _cudardc_property(linker_language ${target} LINKER_LANGUAGE)
  if(linker_language STREQUAL "" AND NOT has_rdc_sources)
    _cudardc_choose_linker_language(linker_language ${config} ${target})
  endif()

  # The device link refers to every exporter, so those behind a PRIVATE edge are linked too.
  set(libraries "")
  list(REMOVE_ITEM exporters "" ${link_items})
  foreach(exporter IN LISTS exporters)
    _cudardc_library_file(library ${config} ${exporter})
    list(APPEND libraries "${library}")
  endforeach()
  _cudardc_is_windows(is_windows)
  _cudardc_get(cuda nvcc)
  if(nvcc STREQUAL "")
    _cudardc_choose_fallbacks(${key})
  endif()
  if(is_windows)
    # There a fallback has no cudadevrt of its own.
    list(APPEND libraries ${cudadevrt})
  elseif(NOT link_name STREQUAL "")
    # CUDA 12's would export a few tables of its own from a shared library.
    list(APPEND libraries "${cudadevrt}" -Wl,--exclude-libs,libcudadevrt.a)
  endif()
  set(leading_libraries "")
  if(adds_runtime)
    _cudardc_cudart_file(cudart ${runtime})
    list(APPEND libraries ${cudart})
    if(NOT overruled STREQUAL "")
      # The linker takes each symbol from the first library that has it.
      set(leading_libraries "${cudart}")
    endif()
  endif()
  _cudardc_system_libraries(system)
  list(APPEND libraries ${system})

  _cudardc_get(node/${config}/${target} type)
  if(NOT is_windows AND linker_language MATCHES "^(C|Fortran)$")
    # The archives that need it may come later on the line, and --as-needed would have dropped it.
    _cudardc_cxx_runtime(cxx)
    list(JOIN cxx "," cxx)
    list(APPEND libraries "-Wl,--push-state,--no-as-needed,${cxx},--pop-state")
  endif()
  if(
    NOT is_windows
    AND (type MATCHES "^MODULE" OR (type MATCHES "^SHARED" AND isolates AND NOT interposes))
  )
    # Or its calls could land in another image's copy of the closure, and use that one's state.
    list(APPEND libraries -Wl,-Bsymbolic-functions)
  endif()
  _cudardc_find_shared_cudart(run_path dlls ${runtime})
  _cudardc_choose_install_run_path(install_run_path ${target} ${runtime} "${run_path}")
  _cudardc_find_named_runtimes(link_folder "${link_items}")
  _cudardc_store(plan/${key} linker_language libraries leading_libraries link_folder run_path dlls)
  _cudardc_store(plan/${key} install_run_path)
endfunction()

# The toolkit's folder, if a runtime is linked by its bare name. CMake has the linker search there
# only in a directory with CUDA.
function(_cudardc_find_named_runtimes out link_items)
  set(folder "")
  if(link_items MATCHES "(^|;)(-l)?(cudadevrt|cudart|cudart_static)(\\.lib)?(;|$)")
    _cudardc_get(cuda cudadevrt)
    get_filename_component(folder "${cudadevrt}" DIRECTORY)
  endif()
  set(${out} "${folder}" PARENT_SCOPE)
endfunction()

# How an image finds a Shared cudart: by a run path, or on Windows by copies of its DLLs.
function(_cudardc_find_shared_cudart out_run_path out_dlls runtime)
  _cudardc_get(cuda cudart bin)
  _cudardc_is_windows(is_windows)
  set(run_path "")
  set(dlls "")
  if(runtime STREQUAL "Shared" AND is_windows)
    file(
      GLOB dlls
      "${bin}/cudart64_*.dll"
      "${bin}/x64/cudart64_*.dll"
      "${bin}/x86_64/cudart64_*.dll"
    )
  elseif(runtime STREQUAL "Shared" AND NOT cudart MATCHES "^(/usr)?/lib(64)?/([^/]+-gnu/)?[^/]+$")
    # CMake leaves out the toolkit's folder, which it takes for one that the loader searches.
    get_filename_component(run_path "${cudart}" DIRECTORY)
  endif()
  set(${out_run_path} "${run_path}" PARENT_SCOPE)
  set(${out_dlls} "${dlls}" PARENT_SCOPE)
endfunction()

# Where the installed image looks for a Shared cudart. A wheel goes to other machines, where pip
# puts NVIDIA's wheel into the same site-packages.
function(_cudardc_choose_install_run_path out target runtime toolkit_folder)
  _cudardc_directory_variable(is_wheel ${target} CUDARDC_WHEEL_RUN_PATH)
  if(is_wheel STREQUAL "")
    _cudardc_directory_variable(is_wheel ${target} SKBUILD)
  endif()
  _cudardc_is_windows(is_windows)
  set(folders "${toolkit_folder}")
  if(is_wheel AND runtime STREQUAL "Shared" AND NOT is_windows)
    _cudardc_get(cuda version)
    string(REGEX MATCH "^[0-9]+" major "${version}")
    set(folder nvidia/cu${major}/lib)
    if(major LESS 13)
      set(folder nvidia/cuda_runtime/lib)
    endif()
    # CMake does not tell where a target is installed. One more level could leave the environment.
    set(folders "$ORIGIN;$ORIGIN/..;$ORIGIN/../..;$ORIGIN/../../..")
    list(TRANSFORM folders APPEND /${folder})
  endif()
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()

# A language that a target's directory can link. CMake would take CUDA or C++ from the libraries
# even where neither is enabled.
function(_cudardc_choose_linker_language out config target)
  _cudardc_get(unit/${config}/${target} sources)
  set(candidates CXX CUDA C Fortran)
  if(sources MATCHES "\\.(C|cc|cpp|cxx|c\\+\\+)(;|$)")
    set(candidates CXX)
  elseif(sources MATCHES "\\.[fF](or|OR|[0-9][0-9])?(;|$)")
    list(PREPEND candidates Fortran)
  elseif(sources MATCHES "\\.cu(;|$)")
    list(PREPEND candidates CUDA)
  endif()
  set(${out} "" PARENT_SCOPE)
  foreach(language IN LISTS candidates)
    _cudardc_directory_variable(is_enabled ${target} CMAKE_${language}_COMPILER_LOADED)
    if(is_enabled)
      set(${out} ${language} PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()
