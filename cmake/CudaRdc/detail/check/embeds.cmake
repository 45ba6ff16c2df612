# Whether the SOURCES of cudardc_embed can be compiled.

# Checks each call.
function(_cudardc_check_embeds)
  _cudardc_get(project embeds)
  foreach(key IN LISTS embeds)
    _cudardc_get(embed/${key} sources rejected)
    get_filename_component(target ${key} DIRECTORY)
    if(NOT sources STREQUAL "")
      _cudardc_check_nvcc(has_nvcc ${target} "to compile the code that it embeds")
      _cudardc_check_architecture_words(${target} ARCHITECTURES "${rejected}")
    endif()
  endforeach()
endfunction()
