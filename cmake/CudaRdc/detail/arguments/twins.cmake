# The SHARED keyword of cudardc_import: a shared library that was built from an archive's objects.

# Tells the planner that dependents of the shared library device-link its code from the static one.
function(_cudardc_pair_twins name static_name shared_name wanted)
  _cudardc_twin_targets(archive shared ${name} "${static_name}" "${shared_name}")
  _cudardc_return_on_error()
  _cudardc_directory_configurations(configs "${CMAKE_CURRENT_BINARY_DIR}")
  list(GET configs 0 config)
  _cudardc_library_file(path ${config} ${archive})
  _cudardc_read_prebuilt(kind coverages ${name} "${path}" "${wanted}")
  _cudardc_return_on_error()
  if(coverages STREQUAL "")
    _cudardc_refuse_not_relocatable(${name} ${archive})
    return()
  endif()
  _cudardc_imported_code(code ${name} "${coverages}" "${wanted}")
  _cudardc_store(twin/${shared} archive code)
endfunction()

# Pairs those that the packages of the directory that is ending were built over.
function(_cudardc_pair_package_twins)
  get_directory_property(targets IMPORTED_TARGETS)
  foreach(target IN LISTS targets)
    get_property(pairs TARGET ${target} PROPERTY CUDARDC_PACKAGE_TWINS)
    foreach(pair IN LISTS pairs)
      string(REPLACE "|" ";" pair "${pair}")
      list(POP_FRONT pair shared static)
      _cudardc_get(twin/${shared} archive)
      if(NOT TARGET ${shared} OR NOT TARGET ${static})
        _cudardc_error(
          ""
          "\"${target}\" shares the device code of \"${shared}\" and \"${static}\",\n"
          "which have not been imported.\n"
          "Find their package first, or name it in the DEPENDS of cudardc_install."
        )
      elseif(archive STREQUAL "")
        _cudardc_pair_twins(${target} ${static} ${shared} "")
      endif()
    endforeach()
  endforeach()
endfunction()

# Gives the two targets behind the names, once the library is known to be fit to share its code.
function(
  _cudardc_twin_targets
  out_static
  out_shared
  name
  static_name
  shared_name
)
  _cudardc_existing_target(static cudardc_import "${static_name}")
  _cudardc_existing_target(shared cudardc_import "${shared_name}")
  _cudardc_return_on_error()
  _cudardc_is_windows(is_windows)
  if(is_windows)
    _cudardc_error(
      ""
      "\"${name}\" is imported with SHARED, but on Windows device code cannot cross a DLL.\n"
      "Import and link only \"${static}\"."
    )
    return()
  endif()
  _cudardc_directory_configurations(configs "${CMAKE_CURRENT_BINARY_DIR}")
  foreach(config IN LISTS configs)
    _cudardc_twin_file(archive ${config} ${static} TARGET static "\\.a$")
    _cudardc_twin_file(library ${config} ${shared} SHARED shared "\\.so[.0-9]*$")
    _cudardc_return_on_error()
    _cudardc_check_twin_files(${static} ${shared} "${archive}" "${library}")
  endforeach()
  set(${out_static} ${static} PARENT_SCOPE)
  set(${out_shared} ${shared} PARENT_SCOPE)
endfunction()

# The file of the target that `keyword` was given, which must be an imported library of one `kind`.
function(
  _cudardc_twin_file
  out
  config
  target
  keyword
  kind
  pattern
)
  _cudardc_imported_property(path ${target} LOCATION ${config})
  if(NOT path MATCHES "${pattern}" OR NOT EXISTS "${path}")
    _cudardc_error(
      ""
      "cudardc_import was given \"${target}\" as ${keyword}, which is no imported ${kind} library\n"
      "with a file that exists.\n"
      "Give TARGET the package's static library, and SHARED the one with the same objects."
    )
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# The library must hold the archive's modules, and let another image register them.
function(_cudardc_check_twin_files static shared archive library)
  _cudardc_ids_in_archive(archived "${archive}")
  _cudardc_ids_in_image(held "${library}")
  list(SORT archived)
  list(SORT held)
  _cudardc_run(relocations "${CMAKE_READELF}" --wide --relocs "${library}")
  _cudardc_run(symbols "${CMAKE_READELF}" --wide --dyn-syms "${library}")
  set(fault "")
  if(NOT archived STREQUAL held)
    set(fault "it was not built from the same objects as \"${static}\"")
  elseif(NOT symbols MATCHES "UND __cuda(Register|InitModule)(FatBinary|Function|Var|[@\n])")
    set(fault "it holds a static cudart, and must be built with CUDA_RUNTIME_LIBRARY Shared")
  endif()
  foreach(id IN LISTS held)
    if(
      NOT relocations MATCHES "__cudaRegisterLinkedBinary${id}"
      OR NOT symbols MATCHES "__fatbinwrap${id}"
    )
      set(
        fault
        "it hides its registration, as -Bsymbolic, a version script or hidden visibility does"
      )
    endif()
  endforeach()
  if(NOT fault STREQUAL "")
    _cudardc_error(
      ""
      "\"${shared}\" cannot share its device code:\n${fault}.\n  ${library}\n"
      "Rebuild it, or drop SHARED and link only \"${static}\"."
    )
  endif()
endfunction()
