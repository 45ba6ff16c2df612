# The spellings of an architecture.
#
# Inside CudaRdc, `architectures` are in nvcc's words: sm_90 for machine code, compute_90 for PTX
# and lto_90 for LTO IR. `names` are the bare 90 or 90a.

# Turns what a user typed into architectures. native, all and all-major pass through.
function(_cudardc_parse_architectures out out_misspelt text)
  set(architectures "")
  set(misspelt "")
  set(name "([1-9][0-9][0-9]?[af]?)")
  string(REGEX MATCHALL "[^ ,;\t\r\n]+" words "${text}")
  foreach(word IN LISTS words)
    string(TOLOWER "${word}" lower)
    string(REGEX REPLACE "([0-9])\\.([0-9])($|[^0-9])" "\\1\\2\\3" lower "${lower}")
    if(lower MATCHES "^(native|all|all[-_]major)$")
      string(REPLACE "_" "-" lower ${lower})
      list(APPEND architectures ${lower})
    elseif(lower MATCHES "^(sm[_-]?)?${name}(\\+ptx)?$")
      list(APPEND architectures sm_${CMAKE_MATCH_2} compute_${CMAKE_MATCH_2})
    elseif(lower MATCHES "^(sm[_-]?)?${name}-real$")
      list(APPEND architectures sm_${CMAKE_MATCH_2})
    elseif(lower MATCHES "^(sm[_-]?|compute[_-]?)?${name}-virtual$")
      list(APPEND architectures compute_${CMAKE_MATCH_2})
    elseif(lower MATCHES "^compute[_-]?${name}$")
      list(APPEND architectures compute_${CMAKE_MATCH_1})
    else()
      list(APPEND misspelt "${word}")
    endif()
  endforeach()
  if(words STREQUAL "")
    set(misspelt "${text}")
  endif()
  set(${out} "${architectures}" PARENT_SCOPE)
  set(${out_misspelt} "${misspelt}" PARENT_SCOPE)
endfunction()

# The names in `architectures`, lowest first: 80, 90, 90a.
function(_cudardc_architecture_names out architectures)
  list(TRANSFORM architectures REPLACE "^[a-z]+_" "")
  list(REMOVE_DUPLICATES architectures)
  list(SORT architectures COMPARE NATURAL)
  set(${out} "${architectures}" PARENT_SCOPE)
endfunction()

# "sm_80, sm_90".
function(_cudardc_describe_architectures out architectures)
  _cudardc_architecture_names(names "${architectures}")
  list(JOIN names ", sm_" text)
  set(${out} "sm_${text}" PARENT_SCOPE)
endfunction()

# `architectures` as a value of CUDA_ARCHITECTURES.
function(_cudardc_cmake_architectures out architectures)
  set(values "")
  _cudardc_architecture_names(names "${architectures}")
  foreach(name IN LISTS names)
    if(NOT "compute_${name}" IN_LIST architectures)
      list(APPEND values ${name}-real)
    elseif(NOT "sm_${name}" IN_LIST architectures)
      list(APPEND values ${name}-virtual)
    else()
      list(APPEND values ${name})
    endif()
  endforeach()
  set(${out} "${values}" PARENT_SCOPE)
endfunction()

# The nvcc options that generate `architectures`.
function(_cudardc_generate_code_options out architectures)
  list(TRANSFORM architectures REPLACE "^[a-z]+_(.+)$" "--generate-code=arch=compute_\\1,code=\\0")
  set(${out} "${architectures}" PARENT_SCOPE)
endfunction()
