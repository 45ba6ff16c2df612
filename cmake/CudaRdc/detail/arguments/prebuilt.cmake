# Reading the files that cudardc_import is given.

# The kind of a file, and the coverages (see toolkit/coverage.cmake) of its relocatable code, which
# must serve each architecture in `wanted`. There are none if it has no such code.
function(
  _cudardc_read_prebuilt
  out_kind
  out_coverages
  name
  path
  wanted
)
  _cudardc_prebuilt_kind(kind ${name} "${path}")
  _cudardc_return_on_error()
  set(coverages "")
  if(kind STREQUAL "ptx")
    file(STRINGS "${path}" directive REGEX "^[ \t]*\\.target[ \t]+sm_[0-9]+" LIMIT_COUNT 1)
    string(REGEX MATCH "[0-9]+[af]?" gpu "${directive}")
    set(coverages sm_${gpu},compute_${gpu})
  elseif(kind STREQUAL "cubin")
    _cudardc_read_cubin(gpu virtual "${path}")
    file(STRINGS "${path}" options REGEX "-arch sm_${gpu}[af]" LIMIT_COUNT 1)
    if(options MATCHES "sm_([0-9]+[af])")
      set(gpu "${CMAKE_MATCH_1}")
    endif()
    file(READ "${path}" elf_type OFFSET 16 LIMIT 1 HEX)
    if(elf_type MATCHES "^01")
      set(coverages sm_${gpu})
    endif()
  elseif(kind STREQUAL "fatbin")
    _cudardc_fatbin_coverage(coverages ${name} "${path}" fatbin)
  else()
    _cudardc_module_coverages(coverages ${name} "${path}")
  endif()
  _cudardc_recall(original is_packed "packed_from/${path}")
  if(is_packed)
    set(path "${original}")
  endif()

  _cudardc_architecture_names(gpus "${wanted}")
  foreach(gpu IN LISTS gpus)
    _cudardc_find_unserving(unserving "${coverages}" sm_${gpu})
    if(NOT unserving STREQUAL "")
      string(REPLACE "," ";" architectures ${unserving})
      _cudardc_describe_architectures(described "${architectures}")
      _cudardc_error(
        ""
        "\"${name}\" is imported for sm_${gpu}, but its file has code only for ${described}.\n"
        "  ${path}\n"
        "Rebuild the file for ${gpu}, or remove that from the ARCHITECTURES of \"${name}\"."
      )
    endif()
  endforeach()
  set(${out_kind} ${kind} PARENT_SCOPE)
  set(${out_coverages} "${coverages}" PARENT_SCOPE)
endfunction()

# The kind of a file by its first bytes: archive, object, cubin, fatbin, ltoir or ptx.
function(_cudardc_prebuilt_kind out name path)
  if(NOT EXISTS "${path}" OR IS_DIRECTORY "${path}")
    _cudardc_error(""
      "\"${name}\" imports \"${path}\", and there is no such file.\n"
      "Check the path, which is relative to the caller. The file must exist at configure time."
    )
    return()
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  file(READ "${path}" start LIMIT 20 HEX)
  if(start MATCHES "^213c(61726368|7468696e)3e0a")
    set(${out} archive PARENT_SCOPE)
  elseif(start MATCHES "^7f454c46.*be00$")
    set(${out} cubin PARENT_SCOPE)
  elseif(start MATCHES "^(7f454c46.*0100....$|6486|64aa|0000ffff)")
    set(${out} object PARENT_SCOPE)
  elseif(start MATCHES "^50ed55ba")
    set(${out} fatbin PARENT_SCOPE)
  elseif(start MATCHES "^ed434e7f")
    set(${out} ltoir PARENT_SCOPE)
  else()
    file(STRINGS "${path}" directive REGEX "^[ \t]*\\.target[ \t]+sm_[0-9]+" LIMIT_COUNT 1)
    if(directive STREQUAL "")
      _cudardc_error(""
        "\"${name}\" imports \"${path}\",\n"
        "which is not a static library, an object, PTX, a cubin, a fatbin or LTO IR.\n"
        "Give it one of those. A shared library has no relocatable code: link it directly."
      )
    endif()
    set(${out} ptx PARENT_SCOPE)
  endif()
endfunction()

# The coverages of the modules in an object or archive.
function(_cudardc_module_coverages out name path)
  _cudardc_read_modules(modules covered "${path}")
  if(NOT covered STREQUAL "")
    _cudardc_error(
      ""
      "\"${name}\" imports \"${path}\",\n"
      "which holds a device link. That hides its device code from any other.\n"
      "Link it directly, or rebuild it without CUDA_RESOLVE_DEVICE_SYMBOLS or nvcc -dlink."
    )
  endif()
  set(coverages "")
  foreach(module IN LISTS modules)
    _cudardc_get("module/${module}" path fatbin)
    file(SIZE "${path}" size)
    _cudardc_fatbin_architectures(architectures "${path}" ${fatbin})
    math(EXPR end "${fatbin}")
    if(end GREATER size OR architectures STREQUAL "")
      _cudardc_error("" "the device code in \"${path}\" is cut short or damaged.\nBuild it again.")
    endif()
    list(JOIN architectures "," coverage)
    list(APPEND coverages ${coverage})
  endforeach()
  list(REMOVE_DUPLICATES coverages)
  set(${out} "${coverages}" PARENT_SCOPE)
endfunction()

# The error for a file or target with nothing to link.
function(_cudardc_refuse_not_relocatable name what)
  _cudardc_error(""
    "\"${name}\" imports \"${what}\",\nwhich holds no relocatable device code.\n"
    "Compile it with nvcc -rdc=true, or link it directly with target_link_libraries."
  )
endfunction()

# The static libraries of an imported target and of those that it links, in all configurations.
function(_cudardc_imported_archives out target)
  _cudardc_directory_configurations(configs "${CMAKE_CURRENT_BINARY_DIR}")
  set(archives "")
  foreach(config IN LISTS configs)
    set(queue "${target}")
    set(seen "")
    while(NOT queue STREQUAL "")
      list(POP_FRONT queue item)
      _cudardc_real_name(item "${item}")
      if(NOT item IN_LIST seen)
        list(APPEND seen "${item}")
        _cudardc_foreign_archive(archive ${config} "${item}")
        _cudardc_property(text "${item}" INTERFACE_LINK_LIBRARIES)
        _cudardc_link_items(items "${text}" ${config} link)
        list(APPEND archives ${archive})
        list(APPEND queue ${items})
      endif()
    endwhile()
  endforeach()
  list(REMOVE_DUPLICATES archives)
  set(${out} "${archives}" PARENT_SCOPE)
endfunction()

# The static library behind a link item that CudaRdc knows nothing else of, or nothing.
function(_cudardc_foreign_archive out config item)
  _cudardc_property(imported "${item}" IMPORTED)
  _cudardc_property(format "${item}" CUDARDC_PACKAGE_FORMAT)
  _cudardc_property(type "${item}" TYPE)
  set(path "${item}")
  if(
    imported
    AND format STREQUAL ""
    AND type MATCHES "^(STATIC|UNKNOWN)"
    AND NOT item MATCHES "^CUDA::"
  )
    _cudardc_imported_property(path ${item} LOCATION ${config})
  endif()
  if(NOT IS_ABSOLUTE "${path}" OR NOT path MATCHES "\\.(a|lib)$")
    set(path "")
  elseif(path MATCHES "/(lib)?(cudart_static|cudadevrt|c|m|dl|rt|pthread)\\.(a|lib)$")
    set(path "")
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# The architectures that all the files have.
function(_cudardc_imported_code out name coverages wanted)
  # For a link, LTO IR serves what PTX does.
  string(REPLACE "lto_" "compute_" coverages "${coverages}")
  _cudardc_merged_architectures(architectures "${coverages}")
  if(NOT wanted STREQUAL "")
    set(offered "${architectures}")
    set(architectures "")
    foreach(entry IN LISTS wanted)
      _cudardc_serves(serves "${offered}" ${entry})
      if(serves)
        list(APPEND architectures ${entry})
      endif()
    endforeach()
  endif()
  if(architectures STREQUAL "")
    list(JOIN coverages "; " described)
    _cudardc_error(
      ""
      "the files of \"${name}\" have no architecture in common: ${described}.\n"
      "Build them all for the same architectures."
    )
  endif()
  set(${out} "${architectures}" PARENT_SCOPE)
endfunction()
