# The architectures that a command is given for `target`.

# Parses the value of `keyword`. native, all and all-major pass through.
function(_cudardc_architectures_argument out target keyword text)
  _cudardc_parse_architectures(architectures misspelt "${text}")
  _cudardc_check_architecture_words(${target} ${keyword} "${misspelt}")
  set(${out} "${architectures}" PARENT_SCOPE)
endfunction()

# Expands those three words, for a command that cannot wait for the planner.
function(_cudardc_expand_argument out target keyword architectures)
  if(architectures MATCHES "native|all")
    _cudardc_resolve_argument(architectures ${target} "to expand its ${keyword}" "${architectures}")
  endif()
  set(${out} "${architectures}" PARENT_SCOPE)
endfunction()

# Expands them, and checks that nvcc has all the others.
function(_cudardc_resolve_argument out target purpose architectures)
  _cudardc_find_toolkit()
  _cudardc_check_nvcc(has_nvcc ${target} "${purpose}")
  if(has_nvcc)
    _cudardc_resolve_parsed(architectures rejected "${architectures}")
    _cudardc_check_architecture_words(${target} ARCHITECTURES "${rejected}")
  endif()
  set(${out} "${architectures}" PARENT_SCOPE)
endfunction()
