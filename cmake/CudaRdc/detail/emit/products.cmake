# The rules for what is made of a device link other than an image.

# The command's own target copies the module to where it was asked for.
function(_cudardc_emit_fatbin key)
  _cudardc_get(closure/${key} config target)
  _cudardc_emit_device_link(module step ${key})
  _cudardc_fill_property(${target} _CUDARDC_FATBIN ${config} "${module}")
  if(step STREQUAL "")
    _cudardc_get(plan/${key} link_name dependencies)
    _cudardc_job_command(command link ${link_name})
    _cudardc_link_input_files(files ${key})
    _cudardc_fill_property(${target} _CUDARDC_PRE_LINK ${config} ${command})
    _cudardc_fill_property(${target} _CUDARDC_FATBIN_INPUTS ${config} ${files})
    _cudardc_producers(step "${files}")
    list(APPEND step ${dependencies})
  endif()
  if(NOT step STREQUAL "")
    add_dependencies(${target} ${step})
  endif()
endfunction()

# Merges the closure, its device link and the runtimes into a sealed library's one object.
function(_cudardc_emit_seal key)
  _cudardc_get(closure/${key} config target)
  _cudardc_get(plan/${key} contents whole_contents outside)
  _cudardc_cudart_file(cudart Static)
  _cudardc_property(exports ${target} _CUDARDC_SEAL_EXPORTS)
  _cudardc_job_name(job seal ${config} ${target})
  _cudardc_build_file(object ${job}/${target}.o)
  _cudardc_emit_merge(
    step
    ${key}
    "${object}"
    "${contents}"
    "Sealing ${target}"
    "contents;whole_contents;cudart;exports"
  )
  add_dependencies(${target} ${step})

  # The command made the library before the build type was certain.
  _cudardc_is_new(is_new seal/${target})
  if(is_new)
    set_property(TARGET ${target} PROPERTY SOURCES "")
  endif()
  set_source_files_properties(
    "${object}"
    TARGET_DIRECTORY ${target}
    PROPERTIES GENERATED TRUE EXTERNAL_OBJECT TRUE
  )
  _cudardc_append_property(${target} SOURCES ${config} "${object}")
  _cudardc_append_property(${target} INTERFACE_LINK_LIBRARIES ${config} ${outside})
endfunction()

# Builds a fallback and, for an exporter, the archive that its dependents' device links read, and
# offers both to cudardc_install's rules.
function(_cudardc_emit_fallback key)
  _cudardc_get(closure/${key} config target link_items exporters)
  _cudardc_collect(imported_symbols unit/${config} link_symbol "${link_items};${exporters}")
  _cudardc_collect(link_symbols installed link_symbol "${link_items};${exporters}")
  list(APPEND link_symbols ${imported_symbols})
  list(REMOVE_DUPLICATES link_symbols)
  _cudardc_job_name(job fallback ${config} ${target})
  _cudardc_build_file(folder ${job})
  _cudardc_by_system(archive dlink.a dlink.lib)
  set(outputs "${folder}/${archive}")
  _cudardc_append_property(${target} _CUDARDC_INSTALL_dlink ${config} "${outputs}")
  _cudardc_get(installed/${target} props)
  set(sheet "")
  if(NOT props STREQUAL "")
    set(sheet "${folder}/sheet.in")
  endif()

  _cudardc_get(closure/image/${config}/${target} embedded_inputs)
  list(FILTER embedded_inputs EXCLUDE REGEX "^bypassed\\|")
  _cudardc_input_files(contents "${embedded_inputs}")
  if(NOT contents STREQUAL "")
    list(APPEND outputs "${folder}/device.a")
    _cudardc_append_property(${target} _CUDARDC_INSTALL_device ${config} "${folder}/device.a")
  endif()
  set(builder cudardc_package_${target})
  _cudardc_is_visual_studio(is_visual_studio)
  if(is_visual_studio)
    # One project makes the fallbacks of all libraries.
    set(builder cudardc_packages)
    _cudardc_add_helper(${builder} ALL)
  endif()
  set(depends ${contents} ${sheet})
  _cudardc_is_windows(is_optional)
  _cudardc_get(installed/${target} may_be_unbuilt)
  set(library "$<TARGET_FILE:${target}>")
  _cudardc_companion_name(dlink_name ${target} dlink)
  _cudardc_companion_name(device_name ${target} device)
  set(fields "contents;link_symbols;archive;sheet;builder;is_optional;may_be_unbuilt")
  _cudardc_property(is_independent ${target} _CUDARDC_INDEPENDENT)
  list(APPEND fields library dlink_name device_name is_independent)
  _cudardc_emit_merge(step ${key} "${outputs}" "${depends}" "Archiving ${target}_dlink" "${fields}")
  if(NOT step STREQUAL builder)
    add_dependencies(${builder} ${step})
  endif()
endfunction()

# Adds a step that merges a plan's device link with other objects. `fields` are the caller's
# variables that its job also needs.
function(
  _cudardc_emit_merge
  out_step
  key
  outputs
  depends
  comment
  fields
)
  _cudardc_get(closure/${key} kind config target)
  _cudardc_get(plan/${key} link_name cudadevrt dependencies)
  _cudardc_emit_device_link(device_link link_step ${key})
  _cudardc_merging_linker(ld)
  set(nm "${CMAKE_NM}")
  set(objcopy "${CMAKE_OBJCOPY}")
  set(ar "${CMAKE_AR}")
  _cudardc_job_name(job ${kind} ${config} ${target})
  _cudardc_job_text(text job target link_name cudadevrt ld nm objcopy ar ${fields})
  _cudardc_write_jobs(${key} ${job} "${text}")
  string(REGEX REPLACE "^([a-z]+)-(.*)-([^-]*)$" "cudardc_\\1_\\2_\\3" step ${job})
  _cudardc_is_visual_studio(is_visual_studio)
  if(is_visual_studio)
    set(step ${builder})
  endif()
  if(link_step STREQUAL "")
    # The job runs the link itself.
    set(link_step "${dependencies}")
    _cudardc_link_input_files(device_link ${key})
  endif()
  _cudardc_add_step(
    ${step}
    ${config}
    ${kind}
    ${job}
    OUTPUT ${outputs}
    DEPENDS ${device_link} ${depends}
    AFTER ${link_step}
    COMMENT "${comment}"
  )
  set(${out_step} ${step} PARENT_SCOPE)
endfunction()
