# The architectures that a unit and its sources are compiled for.

# Sets the caller's architectures, property_architectures, extra_architectures, is_default, origin
# and rejected, as ../records.md has them for `settings`, and source_flags.
function(_cudardc_read_architectures config target flags cuda_sources)
  _cudardc_flag_architectures(from_flags "${flags}")
  _cudardc_read_source_flags(from_sources ${config} ${target} "${flags}" "${cuda_sources}")
  _cudardc_properties(
    ${target}
    CUDA_ARCHITECTURES _CUDARDC_ENABLED _CUDARDC_ARCHITECTURES _CUDARDC_SOURCES _CUDARDC_EXCEPT
  )
  set(text "${_cudardc_CUDA_ARCHITECTURES}")
  _cudardc_get(cuda default)

  set(origin CUDA_ARCHITECTURES)
  set(is_default FALSE)
  if(_cudardc__CUDARDC_ARCHITECTURES)
    set(origin ARCHITECTURES)
  elseif(NOT text)
    set(origin "flags")
    set(text "")
    if("${from_flags}${from_sources}" STREQUAL "")
      set(origin "default")
      set(text ${default})
    endif()
  endif()
  set(from_property "")
  set(rejected "")
  if(NOT text STREQUAL "")
    _cudardc_resolve_architectures(from_property rejected "${text}")
  endif()
  _cudardc_has_default_architectures(is_unchosen ${target})
  if(
    _cudardc__CUDARDC_ENABLED
    AND "${from_flags}${_cudardc__CUDARDC_ARCHITECTURES}|${text}" STREQUAL "|${default}"
    AND is_unchosen
  )
    # The default reaches a newer GPU only through PTX, which an older driver may refuse.
    _cudardc_native_architectures(native)
    _cudardc_resolve_parsed(from_property unknown "${from_property};${native}")
    set(origin "default")
    set(is_default TRUE)
  endif()

  set(architectures "${from_property}")
  list(APPEND architectures ${from_flags})
  set(extra_architectures "${from_sources}")
  if("${architectures}" STREQUAL "")
    set(architectures "${from_sources}")
    set(extra_architectures "")
  endif()
  foreach(source IN LISTS _cudardc__CUDARDC_SOURCES)
    _cudardc_declared_architectures(declared refused ${target} "${source}")
    if(NOT source IN_LIST _cudardc__CUDARDC_EXCEPT)
      list(APPEND extra_architectures ${declared})
    endif()
    list(APPEND rejected ${refused})
  endforeach()
  list(REMOVE_DUPLICATES architectures)
  list(REMOVE_ITEM extra_architectures "" ${from_flags})
  set(property_architectures "${from_property}" PARENT_SCOPE)
  foreach(
    name
    IN
    ITEMS architectures extra_architectures is_default origin rejected source_flags
  )
    set(${name} "${${name}}" PARENT_SCOPE)
  endforeach()
endfunction()

# Under COMPILE_AS, the only PTX is that of the front end's architecture. Changes the caller's
# architectures and property_architectures, and gives the names that cannot be made from that PTX.
function(_cudardc_apply_compile_as out compile_as)
  set(unreachable "")
  _cudardc_architecture_names(names "${property_architectures}")
  foreach(name IN LISTS names)
    _cudardc_serves(serves compute_${compile_as} sm_${name})
    # The features of 90a and its like are chosen in the front end.
    if(NOT name STREQUAL compile_as AND (NOT serves OR "${name};${compile_as}" MATCHES "[af]"))
      list(APPEND unreachable ${name})
    endif()
  endforeach()
  foreach(list IN ITEMS architectures property_architectures)
    list(TRANSFORM ${list} REPLACE "^compute_.*" compute_${compile_as})
    list(REMOVE_DUPLICATES ${list})
    set(${list} "${${list}}" PARENT_SCOPE)
  endforeach()
  set(${out} "${unreachable}" PARENT_SCOPE)
endfunction()

# Whether nobody has chosen a target's CUDA_ARCHITECTURES.
function(_cudardc_has_default_architectures out target)
  _cudardc_property(text ${target} CUDA_ARCHITECTURES)
  _cudardc_get(cuda default)
  get_property(_cudardc_help CACHE CMAKE_CUDA_ARCHITECTURES PROPERTY HELPSTRING)
  set(${out} FALSE PARENT_SCOPE)
  # That help text shows that CMake fell back on nvcc's default.
  if(
    text STREQUAL ""
    OR "${text}|${_cudardc_help}$ENV{CUDAARCHS}" STREQUAL "${default}|CUDA architectures"
  )
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# What somebody has chosen as a target's CUDA_ARCHITECTURES, or nothing.
function(_cudardc_chosen_architectures out target)
  _cudardc_property(text ${target} CUDA_ARCHITECTURES)
  _cudardc_has_default_architectures(is_unchosen ${target})
  _cudardc_get(cuda nvcc)
  set(architectures "")
  if(text AND nvcc AND NOT is_unchosen)
    _cudardc_resolve_architectures(architectures rejected "${text}")
  endif()
  set(${out} "${architectures}" PARENT_SCOPE)
endfunction()

# The architectures of the sources whose own flags name any. Sets the caller's source_flags to all
# the flags of all sources.
function(
  _cudardc_read_source_flags
  out
  config
  target
  target_flags
  cuda_sources
)
  set(found "")
  set(all_flags "")
  foreach(source IN LISTS cuda_sources)
    _cudardc_source_flags(flags ${config} ${target} "${source}")
    _cudardc_has_flag(names_any "${flags}" architectures)
    if(names_any)
      _cudardc_flag_architectures(architectures "${target_flags};${flags}")
      list(APPEND found ${architectures})
    endif()
    list(APPEND all_flags ${flags})
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
  set(source_flags "${all_flags}" PARENT_SCOPE)
endfunction()

# What cudardc_set_source_architectures was told of one source.
function(_cudardc_declared_architectures out out_rejected target source)
  _cudardc_property(asked ${target} "_CUDARDC_ARCHITECTURES/${source}")
  _cudardc_resolve_parsed(architectures rejected "${asked}")
  set(${out} "${architectures}" PARENT_SCOPE)
  set(${out_rejected} "${rejected}" PARENT_SCOPE)
endfunction()
