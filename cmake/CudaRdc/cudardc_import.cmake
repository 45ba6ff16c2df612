#[=======================================================================[.rst:
cudardc_import
--------------

Creates a static library target for relocatable device code that was built elsewhere::

  cudardc_import(<name> FILES <archive|object|ptx|cubin|fatbin|ltoir>...
                 [ARCHITECTURES <arch>...])
  cudardc_import(<name> TARGET <imported> [SHARED <imported>] [ARCHITECTURES <arch>...])

The architectures are read from the files. ``ARCHITECTURES`` checks that each file serves those,
and limits the target to them. ``SHARED`` names a shared library that was built from the objects
of ``TARGET``: dependents link that, and their device links read the archive.
#]=======================================================================]
function(cudardc_import)
  _cudardc_start_command(name words "${ARGN}")
  _cudardc_check_new_name(cudardc_import "${name}")
  _cudardc_return_on_error()
  _cudardc_import(${name} "${words}")
  if(NOT TARGET ${name})
    # Or the commands that use the target would add errors of their own.
    _cudardc_add_object_archive(${name})
  endif()
endfunction()

# Creates the target, unless an argument is wrong.
function(_cudardc_import name words)
  _cudardc_parse_arguments(cudardc_import "${words}" "" "TARGET;SHARED" "FILES;ARCHITECTURES" "")
  _cudardc_return_on_error()
  if(arg_FILES STREQUAL arg_TARGET OR (NOT arg_FILES STREQUAL "" AND NOT arg_TARGET STREQUAL ""))
    _cudardc_error(
      ""
      "cudardc_import needs either FILES or TARGET for \"${name}\".\nGive it exactly one of them."
    )
  elseif(arg_TARGET STREQUAL "" AND NOT arg_SHARED STREQUAL "")
    _cudardc_error(
      ""
      "cudardc_import cannot take SHARED together with FILES for \"${name}\".\n"
      "Make an imported target of the archive, and give that as TARGET."
    )
  endif()
  _cudardc_architectures_argument(wanted ${name} ARCHITECTURES "${arg_ARCHITECTURES}")
  _cudardc_expand_argument(wanted ${name} ARCHITECTURES "${wanted}")
  _cudardc_return_on_error()

  if(NOT arg_SHARED STREQUAL "")
    _cudardc_pair_twins(${name} "${arg_TARGET}" "${arg_SHARED}" "${wanted}")
    _cudardc_return_on_error()
    add_library(${name} INTERFACE)
    target_link_libraries(${name} INTERFACE ${arg_SHARED})
    return()
  elseif(arg_TARGET STREQUAL "")
    _cudardc_import_files(coverages ${name} "${arg_FILES}" "${wanted}")
  else()
    _cudardc_import_target(coverages ${name} "${arg_TARGET}" "${wanted}")
  endif()
  _cudardc_return_on_error()
  if(NOT coverages STREQUAL "")
    _cudardc_imported_code(architectures ${name} "${coverages}" "${wanted}")
    set_property(TARGET ${name} PROPERTY _CUDARDC_PREBUILT_CODE ${architectures})
  endif()
  foreach(coverage IN LISTS coverages)
    if(NOT coverage MATCHES "sm_|compute_")
      set_property(TARGET ${name} PROPERTY _CUDARDC_PREBUILT_LTO TRUE)
    endif()
  endforeach()
endfunction()

# Creates the target from files, and gives their coverages.
function(_cudardc_import_files out name files wanted)
  set(all_coverages "")
  set(archives "")
  set(objects "")
  set(paths "")
  foreach(file IN LISTS files)
    string(REPLACE "\\" "/" file "${file}")
    get_filename_component(path "${file}" ABSOLUTE)
    list(APPEND paths "${path}")
  endforeach()
  list(REMOVE_DUPLICATES paths)
  _cudardc_pack_lto_ir(paths ${name} "${paths}")
  _cudardc_return_on_error()
  foreach(path IN LISTS paths)
    _cudardc_read_prebuilt(kind coverages ${name} "${path}" "${wanted}")
    _cudardc_return_on_error()
    if(coverages STREQUAL "")
      _cudardc_refuse_not_relocatable(${name} "${path}")
      return()
    endif()
    list(APPEND all_coverages ${coverages})

    if(kind STREQUAL "archive")
      list(APPEND archives "${path}")
      continue()
    elseif(NOT kind STREQUAL "object")
      string(REPLACE "," ";" architectures ${coverages})
      if(kind STREQUAL "ptx" AND NOT wanted STREQUAL "")
        set(architectures "${wanted}")
      elseif(kind STREQUAL "fatbin")
        # It is wrapped as it is, and may hold architectures that this nvcc lacks.
        set(architectures "")
      endif()
      _cudardc_resolve_argument(
        architectures ${name} "to wrap its ${kind} in an object" "${architectures}"
      )
      _cudardc_return_on_error()
      _cudardc_wrap_device_code(path ${name} "${path}" ${kind} "${architectures}")
    endif()
    list(APPEND objects "${path}")
  endforeach()

  _cudardc_add_object_archive(${name} ${objects})
  set_property(TARGET ${name} PROPERTY _CUDARDC_PREBUILT_ARCHIVES ${archives})
  foreach(archive IN LISTS archives)
    target_link_libraries(${name} INTERFACE "$<BUILD_INTERFACE:${archive}>")
  endforeach()
  set(${out} "${all_coverages}" PARENT_SCOPE)
endfunction()

# Creates the target over an imported one, and gives the coverages of its static libraries.
function(_cudardc_import_target out name given wanted)
  _cudardc_existing_target(target cudardc_import "${given}")
  _cudardc_return_on_error()
  _cudardc_property(is_imported ${target} IMPORTED)
  if(NOT is_imported)
    _cudardc_error(
      ""
      "cudardc_import was given \"${given}\", which this project builds itself.\n"
      "Call cudardc_enable(${given}) instead."
    )
    return()
  endif()

  set(all_coverages "")
  _cudardc_imported_archives(archives ${target})
  foreach(path IN LISTS archives)
    _cudardc_read_prebuilt(kind coverages ${name} "${path}" "${wanted}")
    _cudardc_return_on_error()
    list(APPEND all_coverages ${coverages})
  endforeach()
  # A target that CudaRdc installed needs no import, and takes no harm from one.
  _cudardc_property(package_kind ${target} CUDARDC_PACKAGE_KIND)
  if("${all_coverages}${package_kind}" STREQUAL "")
    _cudardc_refuse_not_relocatable(${name} ${given})
  endif()
  _cudardc_add_object_archive(${name})
  target_link_libraries(${name} INTERFACE ${target})
  set(${out} "${all_coverages}" PARENT_SCOPE)
endfunction()
