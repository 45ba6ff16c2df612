# The fallback and the property sheet of a library on Windows, whose linker cannot merge objects.

# Archives the device link as it is, so that it registers the consumer's own cudadevrt.
function(_cudardc_archive_windows_fallback modules)
  set(device_link "${link_folder}/${link_output}")
  _cudardc_read_sections(sections "${device_link}" 0)
  _cudardc_module_ids(ids registered "${device_link}" "${sections}" __nv_module_id)
  _cudardc_read_modules(device_runtime covered "${link_cudadevrt}")
  _cudardc_get("module/${device_runtime}" id fatbin)
  set(uses_cudadevrt FALSE)
  if(id IN_LIST registered)
    set(uses_cudadevrt TRUE)
    _cudardc_fatbin_fingerprint(fingerprint "${link_cudadevrt}" ${fatbin})
    list(APPEND modules "${id}|${fingerprint}|cudadevrt.lib")
  endif()

  list(GET registered 0 first)
  _cudardc_write_anchor("${job_folder}/anchor.c" ${first} "${modules}")
  _cudardc_link_or_copy("${device_link}" "${job_folder}/device_link.obj")
  get_filename_component(tools "${link_cl}" DIRECTORY)
  set(in_folder WORKING_DIRECTORY "${job_folder}")
  _cudardc_run(log "${link_cl}" -nologo -Zl -c anchor.c ${in_folder})
  _cudardc_run(
    log "${tools}/lib.exe" -nologo -out:${job_archive} anchor.obj device_link.obj ${in_folder}
  )
  if(NOT job_sheet STREQUAL "")
    _cudardc_finish_sheet(${uses_cudadevrt})
  endif()
endfunction()

# A library may call device functions that its consumer defines, and so cannot be linked alone. It
# gets an empty archive, which consumers with no nvcc refuse.
function(_cudardc_leave_out_fallback)
  _cudardc_take_problems(reasons)
  file(APPEND "${job_folder}/link.log" "${reasons}")
  _cudardc_warning(
    ""
    "\"${job_target}\" gets no fallback, so its consumers need CMake and nvcc. It could not be\n"
    "device-linked on its own, for the reason in\n  ${job_folder}/link.log"
  )
  file(WRITE "${job_folder}/${job_archive}" "!<arch>\n")
  if(NOT job_sheet STREQUAL "")
    _cudardc_finish_sheet(FALSE)
    file(READ "${job_folder}/sheet.props" text)
    set(
      reason
      "${job_target} has no ready-made device link. Build this project with CMake and nvcc."
    )
    string(REGEX REPLACE "<Target [^>]*>" "\\0<Error Text=\"CudaRdc: ${reason}\" />" text "${text}")
    file(WRITE "${job_folder}/sheet.props" "${text}")
  endif()
  _cudardc_rdc_inputs(inputs "${link_inputs}" "${link_library_folders}")
  _cudardc_state_of(state "${inputs}")
  file(WRITE "${job_folder}/state.txt" ${state})
endfunction()

# Writes the source of the archive's other member. That defines the link symbols, which pull the
# device link through one of its hooks, and says what the link was made from.
function(_cudardc_write_anchor path id modules)
  set(hook __cudaRegisterLinkedBinary${id})
  list(TRANSFORM job_link_symbols REPLACE ".+" "Hook* \\0 = ${hook}" OUTPUT_VARIABLE definitions)
  list(JOIN definitions ";\n" definitions)
  # As numbers, since MSVC limits the length of a string.
  string(HEX "${modules};" bytes)
  string(REGEX REPLACE ".." "0x\\0,\n" bytes "${bytes}")
  list(GET job_link_symbols 0 own_symbol)
  file(
    WRITE "${path}"
    "typedef void Hook(void);\nHook ${hook};\n${definitions};\n"
    "#pragma section(\".cudardc_made_from\", read)\n"
    "__declspec(allocate(\".cudardc_made_from\"))\n"
    "const unsigned char ${own_symbol}_made_from[] = {\n${bytes}0};\n"
  )
endfunction()

# Fills in what emit/property_sheet.cmake could not know.
function(_cudardc_finish_sheet uses_cudadevrt)
  file(READ "${job_sheet}" text)
  if(NOT uses_cudadevrt)
    string(REGEX REPLACE " *<!-- cudadevrt -->.*<!-- /cudadevrt -->\r?\n" "" text "${text}")
  endif()
  while(text MATCHES "<sha256 ([^>]+)>")
    set(marker "${CMAKE_MATCH_0}")
    file(SHA256 "${CMAKE_MATCH_1}" hash)
    string(REPLACE "${marker}" ${hash} text "${text}")
  endwhile()
  file(WRITE "${job_folder}/sheet.props" "${text}")
endfunction()
