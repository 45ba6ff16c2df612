# How the sources of marked targets are compiled.

# Plans each group of marked targets that are compiled alike.
function(_cudardc_plan_compiles config)
  _cudardc_get(graph/${config} marked_settings)
  foreach(settings IN LISTS marked_settings)
    _cudardc_get(settings/${config}/${settings} example flags architectures compiles_lto is_default)
    if(example STREQUAL "")
      continue()
    endif()
    _cudardc_plan_code_options(options ${config} ${settings})
    if(is_default)
      # CUDA 12.8 and 12.9 warn of their own default.
      list(PREPEND options -Wno-deprecated-gpu-targets)
    endif()
    _cudardc_compression_options(compression reason ${config} ${example} "${flags}")
    list(APPEND options ${compression})
    _cudardc_has_flag(has_threads "${flags}" threads)
    if(compiles_lto AND NOT has_threads)
      _cudardc_compile_threads(threads ${config} "${architectures}")
      list(APPEND options ${threads})
    endif()
    _cudardc_property(excepted ${example} _CUDARDC_EXCEPT)
    if(NOT excepted STREQUAL "")
      # A whole-program file would get a copy of its own of an extern __device__ variable.
      list(APPEND options -Xcudafe=--diag_error=20044)
      _cudardc_set(compile/${config}/${settings} is_rdc_by_source TRUE)
    endif()
    _cudardc_store(compile/${config}/${settings} options)
    _cudardc_plan_sccache(${config} ${settings})
    _cudardc_plan_reproducible_objects(${config} ${settings})

    _cudardc_get(settings/${config}/${settings} launches extra_architectures)
    if(launches)
      _cudardc_without_device_launch(without_launch "${architectures};${extra_architectures}")
      _cudardc_store(compile/${config}/${settings} without_launch)
    endif()
  endforeach()
endfunction()

# Chooses CUDA_ARCHITECTURES, and gives the options for what that property cannot say.
function(_cudardc_plan_code_options out config settings)
  _cudardc_get(settings/${config}/${settings} example architectures property_architectures)
  _cudardc_get(settings/${config}/${settings} compiles_lto wants_lto has_ipo compile_as)
  _cudardc_properties(${example} _CUDARDC_SOURCES _CUDARDC_EXCEPT CUDARDC_IGNORE)
  _cudardc_cmake_architectures(property_value "${property_architectures}")
  _cudardc_directory_variable(asks_lto_only ${example} CUDARDC_LTO_ONLY)
  set(lto "${compiles_lto}")
  # The property cannot vary by source or name another front end, and always gives machine code.
  # With CMake's IPO it never does. But CMake's own device link has only the property to go by.
  set(is_spelt_out FALSE)
  if(NOT _cudardc_CUDARDC_IGNORE AND (has_ipo OR compile_as OR (wants_lto AND asks_lto_only)))
    set(is_spelt_out TRUE)
    if(compiles_lto AND asks_lto_only)
      set(lto ONLY)
    endif()
  endif()
  # Before CMake 3.25, Visual Studio adds PTX to each architecture of a target, and leaves only a
  # source's own options alone.
  _cudardc_is_visual_studio(is_rewritten)
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.25 OR _cudardc_CUDARDC_IGNORE)
    set(is_rewritten FALSE)
  endif()

  if(
    _cudardc__CUDARDC_SOURCES
    OR _cudardc__CUDARDC_EXCEPT
    OR (is_rewritten AND (wants_lto OR compile_as OR property_value MATCHES "-real"))
  )
    set(property_value OFF)
    _cudardc_plan_source_options(${config} ${settings} ${lto})
    set(options "")
    if(is_rewritten)
      # CMake swallows this, and then keeps NVIDIA's targets from adding their default.
      set(options -gencode=none)
    endif()
  elseif(is_spelt_out)
    set(property_value OFF)
    _cudardc_code_options(
      options "${property_architectures}" "${architectures}" ${lto} "${compile_as}"
    )
  else()
    _cudardc_code_options(options "" "${architectures}" ${lto} "")
  endif()
  _cudardc_store(compile/${config}/${settings} property_value)
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Gives each source its architectures and, where some stay whole-program, its mode.
function(_cudardc_plan_source_options config settings lto)
  _cudardc_get(settings/${config}/${settings} example architectures property_architectures)
  _cudardc_get(settings/${config}/${settings} compile_as has_rdc_flag)
  _cudardc_property(special_sources ${example} _CUDARDC_SOURCES)
  _cudardc_property(excepted ${example} _CUDARDC_EXCEPT)
  _cudardc_get(alike/${config}/${settings} members)
  _cudardc_collect(cuda_sources unit/${config} cuda_sources "${members}")
  list(REMOVE_DUPLICATES cuda_sources)
  _cudardc_set(compile/${config}/${settings} sources_with_options ${cuda_sources})
  foreach(source IN LISTS cuda_sources)
    set(source_lto ${lto})
    set(mode "")
    if(source IN_LIST excepted)
      set(source_lto FALSE)
      if(has_rdc_flag)
        set(mode -rdc=false)
      endif()
    elseif(NOT excepted STREQUAL "")
      set(mode -rdc=true)
    endif()
    if(source IN_LIST special_sources)
      _cudardc_declared_architectures(declared rejected ${example} "${source}")
      _cudardc_code_options(source_options "${declared}" "${declared}" ${source_lto} "")
    else()
      _cudardc_code_options(
        source_options "${property_architectures}" "${architectures}" ${source_lto} "${compile_as}"
      )
    endif()
    list(APPEND source_options ${mode})
    _cudardc_store("compile/${config}/${settings}/${source}" source_options)
  endforeach()
endfunction()

# The options that generate `architectures` and, with `lto`, LTO IR for each of `all_architectures`.
# Where `lto` is ONLY, that replaces the machine code. With `compile_as`, one front end serves all.
function(
  _cudardc_code_options
  out
  architectures
  all_architectures
  lto
  compile_as
)
  if(lto)
    _cudardc_architecture_names(names "${all_architectures}")
    foreach(name IN LISTS names)
      set(is_usable TRUE)
      if(name MATCHES "[af]$")
        # nvlink 12.0 will not link without LTO where it sees LTO IR for 90a.
        _cudardc_lto_keeps_features(is_usable ${name})
      endif()
      if(is_usable)
        list(APPEND architectures lto_${name})
      else()
        # Its links will do without LTO.
        set(lto TRUE)
      endif()
    endforeach()
  endif()
  if(lto STREQUAL "ONLY")
    list(FILTER architectures EXCLUDE REGEX "^sm_")
  endif()
  _cudardc_generate_code_options(options "${architectures}")
  if(NOT compile_as STREQUAL "")
    list(TRANSFORM options REPLACE "=arch=compute_[0-9af]+," "=arch=compute_${compile_as},")
  endif()
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Chooses the targets whose objects are kept free of process ids, and of random numbers. MSVC's
# objects carry time stamps anyway.
function(_cudardc_plan_reproducible_objects config settings)
  _cudardc_get(settings/${config}/${settings} example flags)
  _cudardc_switch(is_on reason ${config} ${example} CUDARDC_REPRODUCIBLE ".*")
  _cudardc_is_windows(is_windows)
  _cudardc_get(cuda version)
  # Early releases of CUDA 11 tell equally named sources apart only by the process id.
  if(is_windows OR NOT is_on OR version VERSION_LESS 11.8)
    return()
  endif()
  _cudardc_get(alike/${config}/${settings} members)
  _cudardc_uses_sccache(uses_sccache ${example})
  if(NOT uses_sccache)
    _cudardc_with_plain_object_paths(with_fixed_temporaries ${config} "${members}")
    _cudardc_store(compile/${config}/${settings} with_fixed_temporaries)
  endif()
  _cudardc_known_options(seeding --frandom-seed)
  _cudardc_has_flag(has_seed "${flags}" seed)
  if(NOT seeding STREQUAL "" AND NOT has_seed)
    _cudardc_set(compile/${config}/${settings} with_fixed_seed ${members})
  endif()
endfunction()

# Those of `targets` whose object folders nvcc can work in. Each is named after its source's.
function(_cudardc_with_plain_object_paths out config targets)
  _cudardc_get(project directories)
  _cudardc_collect(cuda_sources unit/${config} cuda_sources "${targets}")
  _cudardc_are_plain_in_project(are_plain "${directories};${config};${cuda_sources}")
  if(NOT are_plain)
    foreach(target IN LISTS targets)
      _cudardc_get(unit/${config}/${target} cuda_sources)
      get_target_property(directory ${target} BINARY_DIR)
      _cudardc_are_plain_in_project(are_plain "${directory};${config};${cuda_sources}")
      if(NOT are_plain)
        list(REMOVE_ITEM targets ${target})
      endif()
    endforeach()
  endif()
  set(${out} "${targets}" PARENT_SCOPE)
endfunction()

# Whether `paths` suit nvcc, the names of the source and build folders apart.
function(_cudardc_are_plain_in_project out paths)
  string(REPLACE "${CMAKE_BINARY_DIR}" "" paths "${paths}")
  string(REPLACE "${CMAKE_SOURCE_DIR}" "" paths "${paths}")
  _cudardc_suit_nvcc(are_plain "${paths}")
  set(${out} ${are_plain} PARENT_SCOPE)
endfunction()
