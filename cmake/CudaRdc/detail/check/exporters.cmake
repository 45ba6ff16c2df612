# Checks on images that share device code through EXPORT_DEVICE_CODE.
#
# The topmost image's device link covers all the libraries below it, and takes over their
# registration. That works only if each object is in one library and nothing else intervenes.

# Runs all of them.
function(_cudardc_check_exporters key)
  _cudardc_get(closure/${key} config target exporters embedded)
  _cudardc_get(node/${config}/${target} type)
  _cudardc_property(is_declared ${target} _CUDARDC_EXPORT_DEVICE_CODE)
  if(type STREQUAL "SHARED_LIBRARY")
    _cudardc_check_not_symbolic(${key})
  endif()
  if(exporters STREQUAL "")
    return()
  endif()

  if(type STREQUAL "SHARED_LIBRARY" AND NOT is_declared AND NOT embedded STREQUAL "")
    list(GET exporters 0 exporter)
    _cudardc_path(path ${key} ${exporter})
    _cudardc_error(
      "${target};${exporter}"
      "\"${target}\" keeps its device code to itself, but links \"${exporter}\", which shares its "
      "own.\n  ${path}\n"
      "Add cudardc_enable(${target} EXPORT_DEVICE_CODE), or take that keyword off \"${exporter}\"."
    )
  elseif(type STREQUAL "MODULE_LIBRARY")
    _cudardc_check_only_module(${key})
  endif()
  _cudardc_check_one_home(${key})
endfunction()

# An object inside two of the images would register twice.
function(_cudardc_check_one_home key)
  _cudardc_get(closure/${key} config target exporters)
  foreach(home IN LISTS exporters ITEMS ${target})
    _cudardc_get(closure/image/${config}/${home} embedded embedded_inputs)
    list(FILTER embedded_inputs INCLUDE REGEX "^foreign\\|[^|]*\\|/")
    _cudardc_input_files(files "${embedded_inputs}")
    foreach(part IN LISTS embedded files)
      set(earlier "_cudardc_home/${part}")
      if(DEFINED "${earlier}" AND (part IN_LIST embedded OR EXISTS "${part}"))
        _cudardc_error(
          "${${earlier}};${home}"
          "\"${target}\" would hold the device code of \"${part}\" twice: it is linked into both\n"
          "\"${${earlier}}\" and \"${home}\", which share their device code.\n"
          "Link it PRIVATE into one of them only, or make it a SHARED library with "
          "EXPORT_DEVICE_CODE."
        )
      endif()
      set("_cudardc_home/${part}" ${home})
    endforeach()
  endforeach()
endfunction()

# A library registers once, when it is loaded, so only the first module to load it could use it.
function(_cudardc_check_only_module key)
  _cudardc_get(closure/${key} config target exporters)
  foreach(exporter IN LISTS exporters)
    _cudardc_recall(module is_taken module_over/${config}/${exporter})
    if(is_taken)
      _cudardc_error(
        "${module};${target}"
        "the modules \"${module}\" and \"${target}\" both share the device code of "
        "\"${exporter}\",\nand only the first to be loaded could run.\n"
        "Merge the modules, or drop EXPORT_DEVICE_CODE if they call only its host functions, or\n"
        "build \"${exporter}\" STATIC so that each has its own."
      )
    endif()
    _cudardc_remember(module_over/${config}/${exporter} ${target})
  endforeach()
endfunction()

# -Bsymbolic binds a library to its own registration, which no dependent can then take over.
function(_cudardc_check_not_symbolic key)
  _cudardc_get(closure/${key} config target link_items)
  _cudardc_host_link_flags(flags ${config} ${target})
  foreach(item IN LISTS link_items)
    _cudardc_evaluate_property(options "${item}" INTERFACE_LINK_OPTIONS ${config} link)
    list(APPEND flags "${item}" ${options})
  endforeach()
  if(flags MATCHES "-Bsymbolic[a-z-]*")
    _cudardc_error(
      ${target}
      "\"${target}\" shares device code, which ${CMAKE_MATCH_0} would prevent.\n"
      "Remove that flag from its link options, CMAKE_SHARED_LINKER_FLAGS or LDFLAGS."
    )
  endif()
endfunction()

# An installed exporter comes with an archive for its dependents' device links.
function(_cudardc_check_exported_archives key)
  _cudardc_get(closure/${key} exported_inputs)
  list(FILTER exported_inputs INCLUDE REGEX "^unit\\|[^|]*\\|.*_device\\.a$")
  foreach(input IN LISTS exported_inputs)
    string(REGEX MATCH "^unit\\|([^|]*)\\|(.*)" matched "${input}")
    if(NOT EXISTS "${CMAKE_MATCH_2}")
      _cudardc_error(
        ${CMAKE_MATCH_1}
        "\"${CMAKE_MATCH_1}\" shares its device code, but the archive that holds it is missing:\n"
        "  ${CMAKE_MATCH_2}\n"
        "Install the package with cudardc_install. In a build tree, build all targets first."
      )
    endif()
  endforeach()
endfunction()
