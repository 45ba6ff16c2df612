# The SHARED keyword of cudardc_import: a shared library that was built from an archive's objects.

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
    if(NOT relocations MATCHES "__cudaRegisterLinkedBinary${id}" OR NOT symbols MATCHES "__fatbinwrap${id}")
      set(fault "it hides its registration, as -Bsymbolic, a version script or hidden visibility does")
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

# Tells the planner that dependents of `shared` device-link its code from `static`.
function(_cudardc_record_twin shared archive code)
  _cudardc_store(twin/${shared} archive code)
endfunction()
