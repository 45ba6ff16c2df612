# Makes an object of an imported fatbin, like the one that nvcc makes of a source. Every device
# link, check and package can then treat the fatbin as it does any other relocatable code.

# Packs files of LTO IR, one for each architecture, into a fatbin that is named like the first.
function(_cudardc_make_lto_fatbin out name library paths)
  _cudardc_build_file(folder import-${name}/${library})
  set(images "")
  foreach(path IN LISTS paths)
    _cudardc_read_lto_ir(architecture "${path}")
    string(REPLACE lto_ "" gpu ${architecture})
    # fatbinary splits a path at commas.
    configure_file("${path}" "${folder}/${gpu}.ltoir" COPYONLY NO_SOURCE_PERMISSIONS)
    list(APPEND images --image3=kind=nvvm,sm=${gpu},file=${gpu}.ltoir)
  endforeach()
  list(REMOVE_DUPLICATES images)
  _cudardc_toolkit_program(fatbinary fatbinary)
  _cudardc_run(
    log "${fatbinary}" -64 --device-c ${images} --create=packed WORKING_DIRECTORY "${folder}"
  )
  list(GET paths 0 first)
  get_filename_component(file_name "${first}" NAME)
  file(MAKE_DIRECTORY "${folder}/fatbin")
  file(COPY_FILE "${folder}/packed" "${folder}/fatbin/${file_name}" ONLY_IF_DIFFERENT)
  # Messages name the user's file.
  _cudardc_remember("packed_from/${folder}/fatbin/${file_name}" "${first}")
  set(${out} "${folder}/fatbin/${file_name}" PARENT_SCOPE)
endfunction()

# Writes <stem>.cpp, which holds the fatbin at `path` and registers it at start-up.
function(_cudardc_write_module_source stem path)
  file(MD5 "${path}" hash)
  set(first_line "")
  if(EXISTS "${stem}.cpp")
    file(STRINGS "${stem}.cpp" first_line LIMIT_COUNT 1)
  endif()
  configure_file("${path}" "${stem}.fatbin" COPYONLY NO_SOURCE_PERMISSIONS)
  if(first_line MATCHES "${hash}")
    return()
  endif()

  # The id has nvcc's form. Equal files get one id, so that a link takes only one of them.
  get_filename_component(file_name "${path}" NAME)
  string(REGEX REPLACE "[^A-Za-z0-9]" _ file_name "${file_name}")
  string(LENGTH ${file_name} length)
  string(SUBSTRING ${hash} 0 8 head)
  string(SUBSTRING ${hash} 8 8 tail)
  set(id _${head}_${length}_${file_name}_${tail})
  _cudardc_module_file(template detail/emit/module_source.cpp.in)
  file(READ "${template}" registration)
  string(REPLACE @id@ ${id} registration "${registration}")
  _cudardc_write_bytes_as_source(
    "${stem}.cpp" "${stem}.fatbin" cudardc_fatbin${id} __nv_relfatbin "${registration}"
  )
endfunction()
