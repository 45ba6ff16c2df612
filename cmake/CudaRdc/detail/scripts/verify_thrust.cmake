# A linked cubin has one virtual architecture: the lowest of its inputs, or under LTO the link's
# own. Thrust and CUB read it to choose launch parameters, so their kernels fail or touch illegal
# memory if they were compiled for another.

# Those of `modules` that have seen the headers of either.
function(_cudardc_modules_with_thrust out modules)
  set(found "")
  foreach(module IN LISTS modules)
    _cudardc_get("module/${module}" path sections)
    # The kernels that host code names. A template stands there even if it was never instantiated.
    _cudardc_strings_named(kernels "${path}" "${sections}" .nvHRKE)
    list(FILTER kernels INCLUDE REGEX "^_ZN(.*[a-zA-Z_])?(3cub|6thrust)[0-9].*\\*$")
    list(FILTER kernels EXCLUDE REGEX "EmptyKernel")
    _cudardc_predates_host_lists(is_unlisted "${module}")
    if(is_unlisted)
      set(kernels unlisted)
    endif()
    if(NOT kernels STREQUAL "" AND NOT link_allows_mixed_thrust)
      _cudardc_store("thrust/${module}" kernels)
      list(APPEND found "${module}")
    endif()
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# The virtual architecture of each linked one, from the cubins that nvcc has kept. That is 0 where
# there is no cubin.
function(_cudardc_read_stamps out)
  _cudardc_list_folder(cubins "${link_folder}/work" *.cubin)
  set(stamps "")
  foreach(wanted IN LISTS link_linked)
    string(REGEX MATCH "([0-9]+)[af]?" name ${wanted})
    set(number ${CMAKE_MATCH_1})
    set(stamp 0)
    foreach(cubin IN LISTS cubins)
      _cudardc_read_cubin(real virtual "${link_folder}/work/${cubin}")
      if(real EQUAL number AND (stamp EQUAL 0 OR cubin MATCHES "_${name}\\.cubin$"))
        set(stamp ${virtual})
      endif()
    endforeach()
    list(APPEND stamps ${stamp})
  endforeach()
  set(${out} "${stamps}" PARENT_SCOPE)
endfunction()

# Compares each of the modules `with_thrust` with those `stamps`.
function(_cudardc_verify_thrust with_thrust modules stamps)
  foreach(wanted stamp IN ZIP_LISTS link_linked stamps)
    foreach(module IN LISTS with_thrust)
      _cudardc_compiled_for(compiled "${module}" ${wanted})
      _cudardc_get("input/${module}" owner)
      _cudardc_recall(was_named is_reported "thrust/${owner}")
      if(NOT compiled STREQUAL "" AND NOT compiled STREQUAL stamp AND NOT is_reported)
        _cudardc_launches_thrust(launches "${module}")
        if(launches)
          _cudardc_remember("thrust/${owner}" TRUE)
          _cudardc_refuse_thrust("${module}" "${modules}" ${wanted} ${compiled} "${stamp}")
        endif()
      endif()
    endforeach()
  endforeach()
endfunction()

# The virtual architecture of the code that a module gives to `wanted`; nothing if it has a gap
# there.
function(_cudardc_compiled_for out module wanted)
  _cudardc_get("input/${module}" architectures)
  _cudardc_get("thrust/${module}" kernels)
  _cudardc_serving(entry "${architectures}" ${wanted} "${link_version}")
  string(REGEX MATCH "[0-9]+" number "${entry}")
  set(compiled "${number}")
  _cudardc_compiled_as(front_end "${module}")
  if(front_end LESS number)
    set(compiled ${front_end})
  endif()
  # Machine code may have been made from older PTX. CUB's namespace lists what the compiler saw.
  if(kernels MATCHES "CUB_[0-9]+_(SM_)?(([0-9][0-9][0-9]?0_)*[0-9][0-9][0-9]?0)(_NS|[0-9])")
    string(REGEX MATCHALL "[0-9]+" seen "${CMAKE_MATCH_2}")
    foreach(candidate IN LISTS seen)
      math(EXPR candidate "${candidate} / 10")
      if(candidate LESS_EQUAL number)
        set(compiled ${candidate})
      endif()
    endforeach()
  endif()
  set(${out} "${compiled}" PARENT_SCOPE)
endfunction()

# The number of the COMPILE_AS that applies to a module, or nothing.
function(_cudardc_compiled_as out module)
  _cudardc_get("input/${module}" owner source)
  _cudardc_has_declared_gap(has_own_architectures "${owner}" "${source}")
  set(${out} "" PARENT_SCOPE)
  foreach(entry IN LISTS link_compiled_as)
    string(REGEX MATCH "^(.*)\\|([0-9]+)" matched "${entry}")
    if(CMAKE_MATCH_1 STREQUAL owner AND NOT has_own_architectures)
      set(${out} ${CMAKE_MATCH_2} PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# Whether a module instantiates one of its `kernels`. This reads the whole object, so it comes last.
function(_cudardc_launches_thrust out module)
  _cudardc_get("module/${module}" path member)
  _cudardc_get("thrust/${module}" kernels)
  # In a mangled name, I opens the template arguments.
  if(kernels STREQUAL "unlisted")
    set(names "_ZN3cub*Device*KernelI" "_ZN6thrust*_kernel_agentI")
    _cudardc_part_holds_name(holds "${path}" ${member} "${names}")
    set(${out} "${holds}" PARENT_SCOPE)
    return()
  endif()
  string(REPLACE "*" "I" kernels "${kernels}")
  _cudardc_part_holds(holds "${path}" ${member} "${kernels}")
  set(${out} ${holds} PARENT_SCOPE)
endfunction()

# The error, which names the library whose older code decided the stamp.
function(
  _cudardc_refuse_thrust
  module
  modules
  wanted
  compiled
  stamp
)
  _cudardc_get("input/${module}" owner source)
  string(REGEX REPLACE "^sm_(.*)" "\\1" name ${wanted})
  set(older "${owner}")
  set(front_end "")
  set(cause "under LTO that is the link's own")
  if(NOT "-dlto" IN_LIST link_command OR stamp LESS compiled)
    set(cause "that is the lowest among the link's inputs")
    foreach(other IN LISTS modules)
      _cudardc_compiled_for(other_compiled "${other}" ${wanted})
      if(other_compiled STREQUAL stamp)
        _cudardc_collect(older input owner "${other}")
        set(cause "\"${older}\" is compiled for that")
        _cudardc_compiled_as(front_end "${other}")
      endif()
    endforeach()
  endif()
  set(
    fix
    "Add ${name} to the ARCHITECTURES of \"${older}\", or give all these targets the same ones."
  )
  if(NOT front_end STREQUAL "")
    set(fix "Remove COMPILE_AS from \"${older}\", or give all these targets the same one.")
  endif()
  _cudardc_refuse_risk(
    "\"${link_target}\" would fail on ${wanted}. The Thrust or CUB kernels in "
    "${source} of \"${owner}\"\n"
    "are compiled for compute_${compiled}, but would be launched as for "
    "compute_${stamp}: ${cause}.\n"
    "${fix}\n"
    "To link it anyway, set the property CUDARDC_ALLOW_MIXED_THRUST on \"${link_target}\"."
  )
endfunction()
