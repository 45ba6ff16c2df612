# What a link takes and what it leaves out. The caller's own_name stands for its target.

# The members of a closure, each with the way to it from `roots`, as JSON and as text.
function(_cudardc_describe_closure out_json out_text key roots)
  _cudardc_get(closure/${key} config target linked_units embedded_inputs exported_inputs)
  _cudardc_owners_of(foreign "${embedded_inputs};${exported_inputs}")
  set(names ${linked_units} ${foreign})
  list(REMOVE_DUPLICATES names)
  set(members "")
  if(target IN_LIST names AND NOT target IN_LIST roots)
    list(REMOVE_ITEM names ${target})
    _cudardc_get_settings(${config} ${target} architectures)
    set(members "\n${own_name}\t${own_name}\t${architectures}\t")
  endif()
  _cudardc_closure_rows(rows ${config} "${roots}" "${names}")
  if(NOT target IN_LIST roots)
    string(REGEX REPLACE "\n([^\t]*)\t" "\n\\1\t${own_name} -> " rows "${rows}")
  endif()
  string(APPEND members "${rows}")

  set(row "\n([^\t]*)\t([^\t]*)\t([^\t]*)\t")
  string(REGEX REPLACE "${row}" "\n     takes \\2" lines "${members}")
  set(${out_text} "${lines}" PARENT_SCOPE)
  string(REPLACE "\\" "\\\\" members "${members}")
  string(REPLACE "\"" "\\\"" members "${members}")
  string(REPLACE " -> " ";" members "${members}")
  string(REPLACE ";" "\", \"" members "${members}")
  string(
    REGEX REPLACE
    "${row}"
    ",\n        {\"name\": \"\\1\", \"path\": [\"\\2\"], \"code\": [\"\\3\"]}"
    members
    "${members}"
  )
  string(REPLACE "[\"\"]" "[]" members "${members}")
  _cudardc_json_array(array "${members}")
  set(${out_json} "\n      \"closure\": ${array}," PARENT_SCOPE)
endfunction()

# A line for each of `names`, with its name, its path from `roots` and its code, each before a tab.
function(_cudardc_closure_rows out config roots names)
  # Many images have one closure, and a relay's own rows serve the image above it.
  _cudardc_get("relay/${config}/${roots}" loaded)
  string(SHA1 digest "${config}|${roots}|${names}")
  _cudardc_recall(rows is_known closure_rows/${digest})
  if(NOT is_known AND NOT loaded STREQUAL "")
    _cudardc_get(node/${config}/${roots} links implementation)
    list(REMOVE_ITEM links ${implementation})
    string(SHA1 below "${config}|${links}${implementation}|${names}")
    _cudardc_recall(rows is_known closure_rows/${below})
    string(REGEX REPLACE "\n([^\t]*)\t" "\n\\1\t${roots} -> " rows "${rows}")
  endif()
  if(NOT is_known)
    _cudardc_paths(paths ${config} "${roots}" "${names}")
    _cudardc_settings_of(all_settings ${config} "${names}")
    set(distinct "${all_settings}")
    list(REMOVE_DUPLICATES distinct)
    foreach(settings IN LISTS distinct)
      _cudardc_collect(code_${settings} settings/${config} architectures ${settings})
    endforeach()
    # The units come first, and only they have settings.
    foreach(name path settings IN ZIP_LISTS names paths all_settings)
      set("_cudardc_row/${name}" "\n${name}\t${path}\t${code_${settings}}\t")
    endforeach()
    list(TRANSFORM names PREPEND _cudardc_row/)
    _cudardc_values_of(rows "${names}")
    string(REPLACE ";\n" "\n" rows "${rows}")
    # A file that is no link item has no path but its name.
    string(REGEX REPLACE "\n([^\t]*)\t\t" "\n\\1\t\\1\t" rows "${rows}")
  endif()
  _cudardc_remember(closure_rows/${digest} "${rows}")
  set(${out} "${rows}" PARENT_SCOPE)
endfunction()

# The owners of the foreign ones among `inputs`.
function(_cudardc_owners_of out inputs)
  list(FILTER inputs INCLUDE REGEX "^foreign\\|")
  list(TRANSFORM inputs REPLACE "^foreign\\|([^|]*)\\|.*" "\\1")
  list(REMOVE_DUPLICATES inputs)
  set(${out} "${inputs}" PARENT_SCOPE)
endfunction()

# The architectures, sources and libraries that are no part of a link, each with the reason. Adds
# to the caller's `json` and `text`.
function(_cudardc_describe_left_out key)
  _cudardc_get(closure/${key} config target link_items exporters other_inputs independents)
  _cudardc_get(plan/${key} dropped gaps)
  set(items "")
  list(TRANSFORM dropped PREPEND sm_)
  _cudardc_add_left_out("${dropped}" "not every library of its closure, or not this nvcc, has it")
  list(TRANSFORM gaps REPLACE "^(.*)\\|(.*)$" "\\2 of \\1")
  _cudardc_add_left_out("${gaps}" "it has architectures of its own, and is left out for the others")
  _cudardc_get(choice/${config} candidates all_followers switched_images)
  _cudardc_get(graph/${config} relays)
  set(without_code "${link_items}")
  list(REMOVE_ITEM without_code "" ${candidates} ${all_followers} ${switched_images})
  set(separate "${link_items}")
  list(REMOVE_ITEM separate ${target} ${exporters} ${relays} ${without_code})
  _cudardc_add_left_out("${separate}" "a shared library keeps its device code to itself")
  _cudardc_add_left_out("${independents}" "it is INDEPENDENT, and has a device link of its own")
  _cudardc_get(closure/${key} linked_units)
  _cudardc_collect_sparse(excepted unit/${config} excepted "${linked_units}")
  list(TRANSFORM excepted REPLACE "^(.*)\\|(.*)$" "\\2 of \\1")
  _cudardc_add_left_out("${excepted}" "EXCEPT keeps it whole-program")
  _cudardc_whole_program_dependents(dependents ${key})
  string(
    CONCAT reason
    "its CUDA sources are not RDC, so it has its own copy of any extern __device__ variable; "
    "PUBLIC on the library makes them RDC"
  )
  _cudardc_add_left_out("${dependents}" "${reason}")
  _cudardc_owners_of(plain "${other_inputs}")
  list(REMOVE_ITEM plain "" ${dependents})
  _cudardc_add_left_out(
    "${plain}" "it is expected to add no relocatable device code, which the build verifies"
  )
  _cudardc_json_array(array "${items}")
  set(json "${json}\n      \"left_out\": ${array}" PARENT_SCOPE)
  set(text "${text}" PARENT_SCOPE)
endfunction()

# The targets of a link whose whole-program CUDA sources may see the headers of its RDC.
function(_cudardc_whole_program_dependents out key)
  _cudardc_get(closure/${key} config target link_items)
  _cudardc_collect_sparse(names unit/${config} whole_program "${target};${link_items}")
  list(REMOVE_DUPLICATES names)
  set(dependents "")
  foreach(name IN LISTS names)
    _cudardc_get(node/${config}/${name} implementation)
    _cudardc_collect(below holder/${config} reaches_rdc "${implementation}")
    _cudardc_collect(objects unit/${config} settings "${implementation}")
    if(NOT "${below}${objects}" STREQUAL "")
      list(APPEND dependents ${name})
    endif()
  endforeach()
  set(${out} "${dependents}" PARENT_SCOPE)
endfunction()

# Adds `names` to the caller's `items` and `text`.
function(_cudardc_add_left_out names reason)
  if(NOT names STREQUAL "")
    string(REPLACE ";${target};" ";${own_name};" names ";${names};")
    list(REMOVE_ITEM names "")
    list(JOIN names ", " joined)
    set(text "${text}\n     leaves out ${joined} (${reason})" PARENT_SCOPE)
    string(REGEX REPLACE "[\"\\\\]" "\\\\\\0" names "${names}")
    list(TRANSFORM names REPLACE ".+" ",\n        {\"name\": \"\\0\", \"reason\": \"${reason}\"}")
    list(JOIN names "" joined)
    set(items "${items}${joined}" PARENT_SCOPE)
  endif()
endfunction()
