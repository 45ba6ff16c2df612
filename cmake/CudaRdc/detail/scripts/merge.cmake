# Merges objects, in the job's folder.

# Merges the inputs that follow into one object in which only `symbols` stay global.
function(_cudardc_merge_privately output symbols)
  set(in_folder WORKING_DIRECTORY "${job_folder}")
  list(TRANSFORM ARGN REPLACE "[\"\\\\]" "\\\\\\0" OUTPUT_VARIABLE arguments)
  list(JOIN arguments "\"\n\"" arguments)
  file(WRITE "${job_folder}/merge.rsp" "\"${arguments}\"\n")
  # Section groups are dissolved, or a later link could swap a local symbol's group for its own.
  _cudardc_run(
    log "${job_ld}" -r -d --force-group-allocation -z noexecstack @merge.rsp -o merged.object
    ${in_folder}
  )

  list(JOIN symbols "\n" symbols)
  file(WRITE "${job_folder}/global.txt" "${symbols}\n")
  # objcopy leaves STB_GNU_UNIQUE symbols global, unless they are made weak first.
  _cudardc_run(table "${job_nm}" -P --defined-only merged.object ${in_folder})
  string(REGEX MATCHALL "[^\n ]+ u " unique "${table}")
  list(TRANSFORM unique REPLACE " u $" "\n")
  file(WRITE "${job_folder}/unique.txt" "# unique symbols\n" ${unique})
  _cudardc_run(log "${job_objcopy}" --weaken-symbols=unique.txt merged.object ${in_folder})
  # Under their own names, these sections would make a later nvlink skip the modules.
  set(renamings __nv_relfatbin=.cudardc_fatbin __nv_module_id=.cudardc_module_id)
  list(TRANSFORM renamings PREPEND --rename-section=)
  _cudardc_run(
    log "${job_objcopy}" --keep-global-symbols=global.txt ${renamings} merged.object ${output}
    ${in_folder}
  )
endfunction()

# Merges the job's device link of `modules` with a private cudadevrt, so that it can stand beside
# other links in one image. The object also defines `link_symbols`.
function(_cudardc_merge_device_link output modules link_symbols is_independent)
  set(device_link "${link_folder}/${link_output}")
  _cudardc_run(table "${job_nm}" -P -g --defined-only "${device_link}")
  string(REGEX MATCHALL "__cudaRegisterLinkedBinary_[^ ]+" hooks "${table}")
  list(FILTER hooks EXCLUDE REGEX "_cuda_device_runtime_")
  list(TRANSFORM link_symbols REPLACE ".+" "--defsym=\\0=0" OUTPUT_VARIABLE definitions)
  _cudardc_merge_privately(
    ${output} "${hooks};${link_symbols}" ${definitions} "${device_link}" "${job_cudadevrt}"
  )

  # With these, a consumer can tell that a library below has been replaced since.
  _cudardc_without_folders(modules "${modules}")
  file(WRITE "${job_folder}/made_from.txt" "${modules};")
  set(additions --add-section .cudardc_made_from=made_from.txt)
  if(is_independent)
    _cudardc_inline_device_variables(variables)
    file(WRITE "${job_folder}/variables.txt" "${variables};")
    list(APPEND additions --add-section .cudardc_variables=variables.txt)
  endif()
  _cudardc_run(log "${job_objcopy}" ${additions} ${output} WORKING_DIRECTORY "${job_folder}")
endfunction()

# A link's `modules`, with only the file's name where an owner is a path.
function(_cudardc_without_folders out modules)
  list(TRANSFORM modules REPLACE "\\|[^|]*/([^|]*)$" "|\\1")
  set(${out} "${modules}" PARENT_SCOPE)
endfunction()
