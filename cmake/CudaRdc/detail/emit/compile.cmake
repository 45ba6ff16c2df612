# Sets the architectures and options of every marked target that has CUDA sources.

# Does that for each group of targets that are compiled alike.
function(_cudardc_emit_compile_options config)
  _cudardc_get(graph/${config} marked_settings)
  foreach(settings IN LISTS marked_settings)
    _cudardc_get(alike/${config}/${settings} members)
    _cudardc_get(compile/${config}/${settings} options property_value)
    _cudardc_get(compile/${config}/${settings} with_fixed_temporaries with_fixed_seed)
    if(NOT property_value STREQUAL "")
      set_property(TARGET ${members} PROPERTY CUDA_ARCHITECTURES ${property_value})
    endif()
    _cudardc_get(compile/${config}/${settings} is_rdc_by_source bypasses_sccache)
    if(bypasses_sccache)
      set_property(TARGET ${members} PROPERTY CUDA_COMPILER_LAUNCHER "")
    endif()
    if(is_rdc_by_source)
      # CMake puts the property's flag last, where no source could take it back.
      set_target_properties(
        ${members}
        PROPERTIES CUDA_SEPARABLE_COMPILATION OFF CUDA_RESOLVE_DEVICE_SYMBOLS OFF
      )
    endif()
    _cudardc_append_cuda_options("${members}" ${config} "${options}")
    _cudardc_append_cuda_options("${with_fixed_temporaries}" ${config} --objdir-as-tempdir)
    # To evaluate $<TARGET_PROPERTY:NAME>, CMake would walk all that the target links.
    set(seed "$<$<COMPILE_LANGUAGE:CUDA>:--frandom-seed=\\0>")
    list(TRANSFORM with_fixed_seed REPLACE ".+" "${seed}" OUTPUT_VARIABLE seeds)
    _cudardc_append_to_each_target("${with_fixed_seed}" COMPILE_OPTIONS ${config} "${seeds}")
    _cudardc_get(compile/${config}/${settings} sources_with_options)
    if(NOT sources_with_options STREQUAL "")
      foreach(target IN LISTS members)
        _cudardc_emit_source_options(${config} ${settings} ${target})
      endforeach()
    endif()
    _cudardc_emit_preprocessing(${config} ${settings})
  endforeach()
endfunction()

# Adds options for the CUDA sources of `targets`, in one configuration.
function(_cudardc_append_cuda_options targets config options)
  if(NOT options STREQUAL "" AND NOT targets STREQUAL "")
    list(JOIN options "$<SEMICOLON>" options)
    _cudardc_append_property(
      "${targets}" COMPILE_OPTIONS ${config} "$<$<COMPILE_LANGUAGE:CUDA>:${options}>"
    )
  endif()
endfunction()

# Gives each source of a target its architectures.
function(_cudardc_emit_source_options config settings target)
  _cudardc_get(unit/${config}/${target} cuda_sources)
  foreach(source IN LISTS cuda_sources)
    _cudardc_get("compile/${config}/${settings}/${source}" source_options)
    # A source's options reach every target of the directory that compiles the file.
    list(TRANSFORM source_options PREPEND "$<$<STREQUAL:$<TARGET_PROPERTY:NAME>,${target}>:")
    list(TRANSFORM source_options APPEND ">")
    _cudardc_only_in(source_options ${config} ${source_options})
    set_property(
      SOURCE "${source}" TARGET_DIRECTORY ${target}
      APPEND
      PROPERTY COMPILE_OPTIONS ${source_options}
    )
  endforeach()
endfunction()

# Adds the include folders and macros, which serve every configuration.
function(_cudardc_emit_preprocessing config settings)
  _cudardc_get(alike/${config}/${settings} members)
  _cudardc_get(settings/${config}/${settings} launches)
  _cudardc_get(compile/${config}/${settings} without_launch)
  _cudardc_get(cuda include_dirs)
  _cudardc_new_names(members preprocessing "${members}")
  foreach(target IN LISTS members)
    # CMake gives these to CUDA sources only, and <cudardc/gpu.hpp> also serves C++ ones.
    target_include_directories(${target} SYSTEM PRIVATE ${include_dirs})
    if(launches)
      _cudardc_emit_device_launch_macro(${target} "${without_launch}")
    endif()
  endforeach()
endfunction()

# Defines CUDARDC_DEVICE_LAUNCH, as 0 for the `lacking` architectures.
function(_cudardc_emit_device_launch_macro target lacking)
  if(lacking STREQUAL "")
    target_compile_definitions(${target} PRIVATE CUDARDC_DEVICE_LAUNCH=1)
    return()
  endif()
  list(JOIN lacking "_" name)
  list(JOIN lacking "0 || __CUDA_ARCH__ == " comparisons)
  _cudardc_build_file(header device_launch_not_${name}.h)
  string(
    CONCAT text
    "#if defined(__CUDA_ARCH__) && (__CUDA_ARCH__ == ${comparisons}0)\n"
    "#define CUDARDC_DEVICE_LAUNCH 0\n#else\n#define CUDARDC_DEVICE_LAUNCH 1\n#endif\n"
  )
  _cudardc_write_file("${header}" "${text}")
  _cudardc_path_for_option(header ${target} "${header}")
  target_compile_options(
    ${target}
    PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:SHELL:-include \"${header}\">"
  )
endfunction()
