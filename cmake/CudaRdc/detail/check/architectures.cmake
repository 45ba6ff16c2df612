# Reports gaps among the architectures of a closure.

# Checks one link.
function(_cudardc_check_architectures key)
  _cudardc_get(closure/${key} config target)
  _cudardc_get(plan/${key} settings coverages required rejected dropped)
  _cudardc_check_architecture_words(${target} ARCHITECTURES "${rejected}")
  _cudardc_collect(rejected settings/${config} rejected "${settings}")
  # A unit with an error of its own would only add confusing ones.
  if(NOT rejected STREQUAL "" OR coverages STREQUAL "")
    return()
  endif()
  _cudardc_architecture_names(names "${required}")
  foreach(name IN LISTS names)
    _cudardc_find_unserving(unserving "${coverages}" sm_${name})
    if(NOT unserving STREQUAL "")
      _cudardc_describe_gap(unit gap ${key} ${unserving} ${name})
      _cudardc_error(
        "${unit};${target}"
        "\"${target}\" is built for sm_${name}, but ${gap}\n"
        "Add ${name} to the ARCHITECTURES of \"${unit}\", or remove it from \"${target}\"."
      )
    endif()
  endforeach()
  foreach(name IN LISTS dropped)
    _cudardc_check_dropped_architecture(${key} ${name})
  endforeach()
endfunction()

# A pure host that loses an architecture gets a warning, and one that has none left an error.
function(_cudardc_check_dropped_architecture key name)
  _cudardc_get(closure/${key} target)
  _cudardc_get(plan/${key} coverages linked)
  _cudardc_get(cuda version)
  _cudardc_find_unserving(unserving "${coverages}" sm_${name})
  if(unserving STREQUAL "" AND linked STREQUAL "")
    _cudardc_common_architectures(common "${coverages}")
    _cudardc_describe_architectures(described "${common}")
    _cudardc_error(
      ${target}
      "\"${target}\" links code for ${described} only, which nvcc ${version} does not have.\n"
      "Rebuild that code for a newer architecture, or link with the toolkit that built it."
    )
  elseif(unserving STREQUAL "")
    _cudardc_warning(
      ${target}
      "\"${target}\" will not run on sm_${name}, which nvcc ${version} does not have.\n"
      "To keep it, link with an older toolkit."
    )
  else()
    list(FILTER coverages INCLUDE REGEX "_${name}(,|$)")
    list(GET coverages 0 offering)
    _cudardc_unit_with_coverage(rich ${key} ${offering})
    _cudardc_describe_gap(poor gap ${key} ${unserving} ${name})
    set(detail "\"${rich}\" is built for sm_${name}, but ${gap}\n")
    string(
      APPEND detail
      "Add ${name} to the ARCHITECTURES of \"${poor}\", or remove it from \"${rich}\"."
    )
    if(linked STREQUAL "")
      _cudardc_error(
        "${poor};${rich}"
        "the libraries of \"${target}\" have no architecture in common.\n${detail}"
      )
    else()
      _cudardc_warning("${poor};${rich}" "\"${target}\" will not run on sm_${name}.\n${detail}")
    endif()
  endif()
endfunction()

# The unit behind a gap, and two lines that say what it has and how it is reached.
function(
  _cudardc_describe_gap
  out_unit
  out_text
  key
  coverage
  name
)
  _cudardc_unit_with_coverage(unit ${key} ${coverage})
  _cudardc_get(closure/${key} config)
  _cudardc_get_settings(${config} ${unit} architectures)
  _cudardc_path(path ${key} ${unit})
  _cudardc_describe_architectures(described "${architectures}")
  set(text "\"${unit}\" has code only for ${described}.")
  _cudardc_serves(serves "${architectures}" sm_${name})
  if(serves)
    set(text "\"${unit}\" launches kernels from kernels, which needs WITH_FALLBACK there.")
  endif()
  set(${out_unit} "${unit}" PARENT_SCOPE)
  set(${out_text} "${text}\n  ${path}" PARENT_SCOPE)
endfunction()

# The first unit of a closure that has `wanted` as its coverage.
function(_cudardc_unit_with_coverage out key wanted)
  _cudardc_get(closure/${key} config units)
  foreach(unit IN LISTS units)
    _cudardc_get_settings(${config} ${unit} coverage)
    if(coverage STREQUAL wanted)
      set(${out} "${unit}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()
