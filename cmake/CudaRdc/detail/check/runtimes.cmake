# One image has one cudart and, on Windows, one C runtime.

# All requests for a cudart must agree with the first, and the toolkit must have that one.
function(_cudardc_check_runtime key)
  _cudardc_get(closure/${key} kind config target)
  _cudardc_get(plan/${key} requests runtime adds_runtime overruled)
  foreach(request IN LISTS requests)
    string(REGEX MATCH "^([^:]*):(.*)" matched "${request}")
    set(wanted "${CMAKE_MATCH_1}")
    set(asker "${CMAKE_MATCH_2}")
    if(NOT wanted MATCHES "^(Static|Shared|None)$")
      _cudardc_check_runtime_word("${asker}" CUDA_RUNTIME_LIBRARY "${wanted}")
      return()
      # None agrees with a cudart that the project links itself.
    elseif(
      NOT wanted STREQUAL runtime
      AND (NOT wanted STREQUAL "None" OR (adds_runtime AND overruled STREQUAL ""))
    )
      list(GET requests 0 decisive)
      _cudardc_describe_request(decider one_side ${key} "${decisive}")
      _cudardc_describe_request(asker other_side ${key} "${request}")
      _cudardc_error(
        "${decider};${asker}"
        "\"${target}\" can have only one CUDA runtime.\n${one_side}${other_side}"
        "Make them agree, or remove one request: RUNTIME, CUDA_RUNTIME_LIBRARY (also set by\n"
        "CMAKE_CUDA_RUNTIME_LIBRARY), or a link to cudart. RUNTIME overrules a link that only\n"
        "imported targets make."
      )
      return()
    endif()
  endforeach()

  if(kind STREQUAL "seal")
    set(runtime Static)
    set(adds_runtime TRUE)
  endif()
  _cudardc_cudart_file(cudart "${runtime}")
  if(adds_runtime AND cudart STREQUAL "")
    _cudardc_get(cuda library_dirs)
    list(JOIN library_dirs ", " searched)
    _cudardc_error(
      ${target}
      "\"${target}\" needs the ${runtime} CUDA runtime, which is not in ${searched}.\n"
      "Install the toolkit's cudart development files, or choose the other RUNTIME."
    )
  endif()
endfunction()

# Who makes a request, and two lines that say so and how the image reaches it.
function(_cudardc_describe_request out_asker out_text key request)
  string(REGEX MATCH "^([^:]*):(.*)" matched "${request}")
  set(runtime "${CMAKE_MATCH_1}")
  set(asker "${CMAKE_MATCH_2}")
  _cudardc_get(closure/${key} config)
  _cudardc_get("node/${config}/${asker}" linked_runtime)
  _cudardc_get("holder/${config}/${asker}" exporter)
  _cudardc_path(path ${key} "${asker}")
  set(verb "asks for")
  if(NOT linked_runtime STREQUAL "")
    set(verb "is")
  elseif(NOT exporter STREQUAL "" AND runtime STREQUAL "Shared")
    set(verb "exports device code, which needs")
  endif()
  set(${out_asker} "${asker}" PARENT_SCOPE)
  set(${out_text} "\"${asker}\" ${verb} the ${runtime} runtime.\n  ${path}\n" PARENT_SCOPE)
endfunction()

# A C runtime that differs stops the configure step only if no configuration could be built.
function(_cudardc_check_c_runtime key)
  _cudardc_get(closure/${key} config target)
  _cudardc_get(plan/${key} refusal)
  if(refusal STREQUAL "")
    return()
  endif()
  _cudardc_get(project configs has_several_build_types)
  foreach(other IN LISTS configs)
    _cudardc_collect(other_refusal plan/image/${other} refusal ${target})
    if(other_refusal STREQUAL "" AND NOT has_several_build_types)
      _cudardc_note(${target} "\"${target}\" cannot be built in ${config}. That build says why.")
      return()
    endif()
  endforeach()
  _cudardc_error(${target} "${refusal}")
endfunction()
