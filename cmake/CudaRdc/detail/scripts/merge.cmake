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
