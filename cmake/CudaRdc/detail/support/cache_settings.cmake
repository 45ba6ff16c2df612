# CUDARDC_CACHE_DIR and CUDARDC_CACHE_SIZE, which both the configure step and the build read.

# Gives the folder, or nothing for no cache; the limit in bytes; and what is wrong, or nothing.
function(
  _cudardc_parse_cache_settings
  out_folder
  out_limit
  out_fault
  folder
  size
)
  set(fault "")
  string(STRIP "${folder}" path)
  string(REPLACE "\\" "/" path "${path}")
  string(TOUPPER "${path}" upper)
  if(upper MATCHES "^(OFF|NO|FALSE|0)?$")
    set(path "")
  elseif(IS_ABSOLUTE "${path}" AND NOT path MATCHES ";")
    get_filename_component(path "${path}" ABSOLUTE)
  else()
    set(path "")
    set(fault "CUDARDC_CACHE_DIR is \"${folder}\".\n")
    string(APPEND fault "Give it one full path, since links run in many folders, or OFF.")
  endif()

  set(limit 2147483648)
  string(TOUPPER "${size}" upper)
  set(digits "([0-9][0-9]?[0-9]?[0-9]?[0-9]?[0-9]?)(\\.([0-9][0-9]?[0-9]?))?")
  if(upper MATCHES "^ *${digits} *([KMGT])(I?B)?[ \r]*$")
    set(shift_K 10)
    set(shift_M 20)
    set(shift_G 30)
    set(shift_T 40)
    string(SUBSTRING "${CMAKE_MATCH_3}000" 0 3 thousandths)
    set(shift ${shift_${CMAKE_MATCH_4}})
    math(EXPR limit "(${CMAKE_MATCH_1} << ${shift}) + (${thousandths} << ${shift}) / 1000")
  elseif(NOT upper MATCHES "^ *$")
    set(path "")
    set(fault "CUDARDC_CACHE_SIZE is \"${size}\".\nGive it a size with a unit, such as 500M or 2G.")
  endif()
  set(${out_folder} "${path}" PARENT_SCOPE)
  set(${out_limit} ${limit} PARENT_SCOPE)
  set(${out_fault} "${fault}" PARENT_SCOPE)
endfunction()
