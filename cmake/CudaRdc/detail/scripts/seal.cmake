# Makes the one object of a sealed library.

# Merges the closure, its device link and the runtimes.
function(_cudardc_seal)
  file(REMOVE "${job_folder}/${job_target}.o")
  _cudardc_update_link("")
  _cudardc_exported_symbols(kept)
  _cudardc_return_on_error()
  list(TRANSFORM kept PREPEND --undefined= OUTPUT_VARIABLE inputs)
  list(APPEND inputs "${link_folder}/${link_output}")
  list(APPEND inputs --whole-archive ${job_whole_contents} --no-whole-archive)
  list(REMOVE_ITEM job_contents "" ${job_whole_contents})
  list(
    APPEND inputs
    --start-group
    ${job_contents}
    "${job_cudadevrt}"
    "${job_cudart}"
    --end-group
  )
  _cudardc_merge_privately(sealed.object "${kept}" ${inputs})

  # Its users cannot see into it, so it is verified like an image while its sections have their
  # names.
  set(job_file "${job_folder}/merged.object")
  _cudardc_verify_image()
  _cudardc_return_on_error()
  file(RENAME "${job_folder}/sealed.object" "${job_folder}/${job_target}.o")
endfunction()

# The symbols that match EXPORTS.
function(_cudardc_exported_symbols out)
  _cudardc_defined_symbols(symbols)
  _cudardc_defined_symbols(names --demangle)
  set(patterns "${job_exports}")
  list(TRANSFORM patterns REPLACE "[][]" "?")
  list(TRANSFORM patterns REPLACE "[$^.+|()\\\\]" "\\\\\\0")
  list(TRANSFORM patterns REPLACE "\\?" ".")
  list(TRANSFORM patterns REPLACE "\\*" ".*")

  set(kept "")
  set(unmatched "${job_exports}")
  set(examples "")
  foreach(symbol name IN ZIP_LISTS symbols names)
    if(symbol MATCHES "^(__fatbinwrap|__cuda|hostRef[A-Za-z]+Linkage$|DW\\.ref\\.)|__device_stub_")
      continue()
    endif()
    _cudardc_plain_name(plain "${name}")
    list(APPEND examples "${plain}")
    foreach(glob pattern IN ZIP_LISTS job_exports patterns)
      if(name MATCHES "^${pattern}$" OR plain MATCHES "^${pattern}$")
        list(APPEND kept "${symbol}")
        list(REMOVE_ITEM unmatched "${glob}")
      endif()
    endforeach()
  endforeach()

  if(NOT unmatched STREQUAL "")
    list(JOIN unmatched "\", \"" unmatched)
    list(FILTER examples EXCLUDE REGEX "^(std::|__|dim3::)")
    list(REMOVE_DUPLICATES examples)
    list(SUBLIST examples 0 8 examples)
    list(JOIN examples ", " examples)
    _cudardc_error(
""
      "no symbol of \"${job_target}\" matches the EXPORTS pattern \"${unmatched}\".\n"
      "Correct or remove it. Patterns match demangled names, such as: ${examples}"
    )
  endif()

  list(REMOVE_DUPLICATES kept)
  set(${out} "${kept}" PARENT_SCOPE)
endfunction()

# The global symbols that its contents define, one list element each, in the order of the files.
function(_cudardc_defined_symbols out)
  _cudardc_run(table "${job_nm}" -p -g --defined-only ${ARGN} ${job_contents})
  # Brackets would stop CMake from splitting the list.
  string(REGEX REPLACE "\\[abi:[a-z0-9]+\\]" "" table "${table}")
  string(REGEX REPLACE "[][;]" "?" table "${table}")
  string(REGEX MATCHALL "\n[0-9a-f]+ [A-Za-z] [^\n]+" symbols "\n${table}")
  list(TRANSFORM symbols REPLACE "^\n[0-9a-f]+ [A-Za-z] (.+)$" "\\1")
  set(${out} "${symbols}" PARENT_SCOPE)
endfunction()

# A demangled symbol as people think of it: foo::bar for "int foo::bar<int>(char) const", and
# foo::Shape for its vtable.
function(_cudardc_plain_name out name)
  string(REGEX REPLACE "operator.*" "operator" name "${name}")
  while(name MATCHES "<[^<>]*>")
    string(REGEX REPLACE "<[^<>]*>" "" name "${name}")
  endwhile()
  string(REGEX REPLACE "\\(.*" "" name "${name}")
  string(REGEX REPLACE ".* " "" name "${name}")
  set(${out} "${name}" PARENT_SCOPE)
endfunction()
