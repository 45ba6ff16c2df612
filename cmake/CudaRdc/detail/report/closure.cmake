# What a link takes and what it leaves out. Each function adds to the caller's `json` and `text`.

# The members of a closure, each with the way to it.
function(_cudardc_describe_closure key)
  _cudardc_get(closure/${key} config target roots units embedded_inputs exported_inputs)
  list(APPEND embedded_inputs ${exported_inputs})
  _cudardc_owners_of(foreign "${embedded_inputs}")
  set(names ${units} ${foreign})
  list(REMOVE_DUPLICATES names)
  # Many images have one closure.
  string(SHA1 digest "${config}|${roots}|${names}")
  _cudardc_recall(members is_known members/${digest})
  if(NOT is_known)
    _cudardc_paths(paths ${config} "${roots}" "${names}")
    foreach(name path IN ZIP_LISTS names paths)
      _cudardc_get_settings(${config} "${name}" architectures)
      if("${path}" STREQUAL "")
        set(path "${name}")
      endif()
      string(APPEND members "\n${name}\t${path}\t${architectures}\t")
    endforeach()
    _cudardc_remember(members/${digest} "${members}")
  endif()
  string(REGEX REPLACE "\n([^\t]*)\t" "\n\\1\t${target} -> " members "${members}")
  string(REPLACE "\t${target} -> ${target}\t" "\t${target}\t" members "${members}")
  string(REPLACE "\t${target} -> ${target} -> " "\t${target} -> " members "${members}")

  set(row "\n([^\t]*)\t([^\t]*)\t([^\t]*)\t")
  string(REGEX REPLACE "${row}" "\n     takes \\2" lines "${members}")
  set(text "${text}${lines}" PARENT_SCOPE)
  string(REGEX REPLACE "[\"\\\\]" "\\\\\\0" members "${members}")
  string(REGEX REPLACE " -> |;" "\", \"" members "${members}")
  string(
    REGEX REPLACE
    "${row}"
    ",\n        {\"name\": \"\\1\", \"path\": [\"\\2\"], \"code\": [\"\\3\"]}"
    members
    "${members}"
  )
  string(REPLACE "[\"\"]" "[]" members "${members}")
  _cudardc_json_array(array "${members}")
  set(json "${json}\n      \"closure\": ${array}," PARENT_SCOPE)
endfunction()

# The owners of the foreign ones among `inputs`.
function(_cudardc_owners_of out inputs)
  list(FILTER inputs INCLUDE REGEX "^foreign\\|")
  list(TRANSFORM inputs REPLACE "^foreign\\|([^|]*)\\|.*" "\\1")
  list(REMOVE_DUPLICATES inputs)
  set(${out} "${inputs}" PARENT_SCOPE)
endfunction()

# The architectures, sources and libraries that are no part of a link, each with the reason.
function(_cudardc_describe_left_out key)
  _cudardc_get(closure/${key} config target link_items exporters other_inputs)
  _cudardc_get(plan/${key} dropped gaps)
  set(items "")
  list(TRANSFORM dropped PREPEND sm_)
  _cudardc_add_left_out("${dropped}" "not every library of its closure, or not this nvcc, has it")
  list(TRANSFORM gaps REPLACE "^(.*)\\|(.*)$" "\\2 of \\1")
  _cudardc_add_left_out("${gaps}" "it has architectures of its own, and is left out for the others")
  _cudardc_collect(separate closure/image/${config} target "${link_items}")
  list(REMOVE_ITEM separate ${target} ${exporters})
  _cudardc_add_left_out("${separate}" "a shared library keeps its device code to itself")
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
    list(JOIN names ", " joined)
    set(text "${text}\n     leaves out ${joined} (${reason})" PARENT_SCOPE)
    string(REGEX REPLACE "[\"\\\\]" "\\\\\\0" names "${names}")
    list(TRANSFORM names REPLACE ".+" ",\n        {\"name\": \"\\0\", \"reason\": \"${reason}\"}")
    list(JOIN names "" joined)
    set(items "${items}${joined}" PARENT_SCOPE)
  endif()
endfunction()
