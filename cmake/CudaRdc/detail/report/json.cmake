# CMake 3.21 can read JSON, but cannot encode text for it.

# `text` as a JSON string.
function(_cudardc_json_string out text)
  string(REGEX REPLACE "[\"\\\\]" "\\\\\\0" text "${text}")
  string(REPLACE "\n" "\\n" text "${text}")
  string(REPLACE "\r" "\\r" text "${text}")
  string(REPLACE "\t" "\\t" text "${text}")
  set(${out} "\"${text}\"" PARENT_SCOPE)
endfunction()

# A list as an array of strings.
function(_cudardc_json_list out items)
  set(text "")
  if(NOT items STREQUAL "")
    _cudardc_json_string(text "${items}")
    string(REPLACE ";" "\", \"" text "${text}")
  endif()
  set(${out} "[${text}]" PARENT_SCOPE)
endfunction()

# The array of `elements`, each of which starts with a comma.
function(_cudardc_json_array out elements)
  if(NOT elements STREQUAL "")
    string(SUBSTRING "${elements}" 1 -1 elements)
  endif()
  set(${out} "[${elements}]" PARENT_SCOPE)
endfunction()
