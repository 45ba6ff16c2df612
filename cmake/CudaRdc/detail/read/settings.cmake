# How a unit is compiled. Units that are compiled alike share one record `settings`, which is named
# after the first of them.

# Sets the caller's variable of each name from that field of a unit's settings.
function(_cudardc_get_settings _config _unit)
  _cudardc_get(unit/${_config}/${_unit} settings)
  foreach(_field IN LISTS ARGN)
    _cudardc_collect(_value settings/${_config} ${_field} "${settings}")
    set(${_field} "${_value}" PARENT_SCOPE)
  endforeach()
endfunction()

# The distinct settings of `units`.
function(_cudardc_distinct_settings out config units)
  _cudardc_collect(settings unit/${config} settings "${units}")
  list(REMOVE_DUPLICATES settings)
  set(${out} "${settings}" PARENT_SCOPE)
endfunction()

# Reads the settings of a target with CUDA sources. Whatever this depends on must be part of the
# signature in alike.cmake.
function(_cudardc_read_settings config target cuda_sources providers)
  _cudardc_directory_variable(has_cuda ${target} CMAKE_CUDA_COMPILER_LOADED)
  _cudardc_find_toolkit()
  _cudardc_get(cuda nvcc)
  if(NOT has_cuda OR nvcc STREQUAL "")
    return()
  endif()
  _cudardc_target_configuration(target_config ${target} ${config})
  get_target_property(directory ${target} BINARY_DIR)
  _cudardc_cuda_flags(flags "${directory}" ${target_config})
  _cudardc_evaluate_property(legacy ${target} COMPILE_FLAGS ${target_config} compile)
  separate_arguments(legacy NATIVE_COMMAND "${legacy}")
  _cudardc_compile_property(options ${target_config} ${target} COMPILE_OPTIONS "${providers}")
  _cudardc_options_as_flags(options "${options}")
  _cudardc_join_flags(flags "${flags};${legacy};${options}")

  _cudardc_read_architectures(${target_config} ${target} "${flags}" "${cuda_sources}")
  _cudardc_store(settings/${config}/${target} property_architectures is_default origin rejected)
  list(APPEND flags ${source_flags})
  set(has_lto_ir FALSE)
  if(architectures MATCHES "lto_")
    set(has_lto_ir TRUE)
    list(TRANSFORM architectures REPLACE lto_ sm_)
    list(REMOVE_DUPLICATES architectures)
  endif()
  _cudardc_read_lto(has_ipo wants_lto compiles_lto ${target_config} ${target})
  _cudardc_has_flag(is_debugged "${flags}" debugging)
  set(loses_lto FALSE)
  if(compiles_lto AND is_debugged)
    set(compiles_lto FALSE)
    set(loses_lto TRUE)
  elseif(compiles_lto)
    set(has_lto_ir TRUE)
  endif()
  string(REPLACE " " ";" from_environment "$ENV{NVCC_PREPEND_FLAGS} $ENV{NVCC_APPEND_FLAGS}")
  _cudardc_join_flags(from_environment "${from_environment}")
  _cudardc_has_flag(has_rdc_flag "${flags};${from_environment}" rdc)
  _cudardc_set(settings/${config}/${target} example ${target})
  _cudardc_store(settings/${config}/${target} flags has_ipo compiles_lto loses_lto has_rdc_flag)
  _cudardc_property(launches ${target} _CUDARDC_DYNAMIC_PARALLELISM)
  _cudardc_store_common_settings(${config} ${target})
endfunction()

# The same for a target of cudardc_import.
function(_cudardc_read_prebuilt_settings config target architectures)
  _cudardc_property(has_lto_ir ${target} _CUDARDC_PREBUILT_LTO)
  set(wants_lto "${has_lto_ir}")
  set(extra_architectures "")
  set(launches FALSE)
  _cudardc_store_common_settings(${config} ${target})
endfunction()

# The same for a target that CudaRdc installed.
function(_cudardc_read_installed_settings config target)
  _cudardc_property(architectures ${target} CUDARDC_PACKAGE_CODE)
  _cudardc_property(extra_architectures ${target} CUDARDC_PACKAGE_SOURCE_CODE)
  _cudardc_property(launches ${target} CUDARDC_PACKAGE_DYNAMIC_PARALLELISM)
  _cudardc_property(has_lto_ir ${target} CUDARDC_PACKAGE_LTO)
  _cudardc_property(built_with ${target} CUDARDC_PACKAGE_TOOLKIT)
  set(wants_lto "${has_lto_ir}")
  _cudardc_store(settings/${config}/${target} built_with)
  _cudardc_store_common_settings(${config} ${target})
endfunction()

# Stores what those three have in common, from the caller's variables.
function(_cudardc_store_common_settings config target)
  string(REPLACE ";" "," coverage "${architectures}")
  if(launches)
    string(APPEND coverage ",launches")
  endif()
  _cudardc_store(settings/${config}/${target} architectures extra_architectures launches coverage)
  if(has_lto_ir)
    _cudardc_set(settings/${config}/${target} with_lto_ir ${target})
  endif()
  if(wants_lto)
    _cudardc_set(settings/${config}/${target} wants_lto TRUE)
  endif()
endfunction()

# Whether CMake's IPO is on in some configuration; whether that or the keyword asks for LTO in some;
# and whether one does in `config`.
function(
  _cudardc_read_lto
  out_has_ipo
  out_in_some
  out_in_config
  config
  target
)
  _cudardc_properties(${target} _CUDARDC_LTO _CUDARDC_ENABLED)
  _cudardc_get(project configs)
  foreach(out IN ITEMS ${out_has_ipo} ${out_in_some} ${out_in_config})
    set(${out} FALSE PARENT_SCOPE)
  endforeach()
  foreach(each IN LISTS configs)
    string(TOUPPER ${each} suffix)
    _cudardc_property(ipo ${target} INTERPROCEDURAL_OPTIMIZATION_${suffix})
    if(ipo STREQUAL "")
      _cudardc_property(ipo ${target} INTERPROCEDURAL_OPTIMIZATION)
    endif()
    if(ipo)
      set(${out_has_ipo} TRUE PARENT_SCOPE)
    endif()
    if(
      _cudardc__CUDARDC_LTO
      OR (ipo AND (_cudardc__CUDARDC_ENABLED OR CMAKE_VERSION VERSION_GREATER_EQUAL 3.25))
    )
      set(${out_in_some} TRUE PARENT_SCOPE)
      if(each STREQUAL config)
        set(${out_in_config} TRUE PARENT_SCOPE)
      endif()
    endif()
  endforeach()
endfunction()
