# Records: named groups of fields that outlive a function's scope. ../records.md declares them all.

# Sets one field.
function(_cudardc_set record field)
  set_property(GLOBAL PROPERTY "_cudardc/${record}/${field}" "${ARGN}")
endfunction()

# Appends to one field.
function(_cudardc_append record field)
  set_property(GLOBAL APPEND PROPERTY "_cudardc/${record}/${field}" ${ARGN})
endfunction()

# Sets each named field from the caller's variable of that name.
function(_cudardc_store _record)
  foreach(_field IN LISTS ARGN)
    set_property(GLOBAL PROPERTY "_cudardc/${_record}/${_field}" "${${_field}}")
  endforeach()
endfunction()

# Sets the caller's variable of each name from that field.
function(_cudardc_get _record)
  foreach(_field IN LISTS ARGN)
    # get_property unsets its variable for a missing field, which would uncover a cache entry.
    get_property(_cudardc_value GLOBAL PROPERTY "_cudardc/${_record}/${_field}")
    set(${_field} "${_cudardc_value}" PARENT_SCOPE)
  endforeach()
endfunction()

# The same for one field in half the time, for loops over every target. A macro evaluates its
# arguments twice, so the record must not be that of a link item, which can be any text.
macro(_cudardc_get_field record field)
  get_property(_cudardc_value GLOBAL PROPERTY "_cudardc/${record}/${field}")
  set(${field} "${_cudardc_value}")
endmacro()

# One field of the records <family>/<name> for each of `names`, joined into a list.
function(_cudardc_collect out family field names)
  set(values "")
  foreach(name IN LISTS names)
    get_property(_cudardc_value GLOBAL PROPERTY "_cudardc/${family}/${name}/${field}")
    list(APPEND values ${_cudardc_value})
  endforeach()
  set(${out} "${values}" PARENT_SCOPE)
endfunction()

# Appends `value` to that field of each of `names`.
function(_cudardc_append_to_each family field names value)
  foreach(name IN LISTS names)
    set_property(GLOBAL APPEND PROPERTY "_cudardc/${family}/${name}/${field}" "${value}")
  endforeach()
endfunction()

# Sets that field of each of `names` to the name itself.
function(_cudardc_mark_each family field names)
  foreach(name IN LISTS names)
    set_property(GLOBAL PROPERTY "_cudardc/${family}/${name}/${field}" "${name}")
  endforeach()
endfunction()

# Those of `names` in whose record that field is `value`.
function(
  _cudardc_names_with
  out
  family
  field
  value
  names
)
  set(found "")
  foreach(name IN LISTS names)
    get_property(_cudardc_value GLOBAL PROPERTY "_cudardc/${family}/${name}/${field}")
    if("${_cudardc_value}" STREQUAL value)
      list(APPEND found "${name}")
    endif()
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# Sets a field that is empty on every record of most projects.
function(_cudardc_set_sparse family field name value)
  if(NOT value STREQUAL "")
    set_property(GLOBAL PROPERTY "_cudardc/${family}/${name}/${field}" "${value}")
    set_property(GLOBAL PROPERTY "_cudardc/in_use/${family}/${field}" TRUE)
  endif()
endfunction()

# Collects such a field, at no cost where no record has it.
function(_cudardc_collect_sparse out family field names)
  get_property(is_in_use GLOBAL PROPERTY "_cudardc/in_use/${family}/${field}" SET)
  set(values "")
  if(is_in_use)
    _cudardc_collect(values "${family}" ${field} "${names}")
  endif()
  set(${out} "${values}" PARENT_SCOPE)
endfunction()

# The value that _cudardc_remember was given for `key`, and whether it was given one.
function(_cudardc_recall out out_is_known key)
  get_property(_cudardc_value GLOBAL PROPERTY "_cudardc/memory/${key}")
  get_property(is_known GLOBAL PROPERTY "_cudardc/memory/${key}" SET)
  set(${out} "${_cudardc_value}" PARENT_SCOPE)
  set(${out_is_known} ${is_known} PARENT_SCOPE)
endfunction()

# Keeps a result that is slow to work out.
function(_cudardc_remember key value)
  set_property(GLOBAL PROPERTY "_cudardc/memory/${key}" "${value}")
endfunction()

# Adds to such a result. Appending to a variable would copy all of it each time.
function(_cudardc_remember_more key text)
  set_property(GLOBAL APPEND_STRING PROPERTY "_cudardc/memory/${key}" "${text}")
endfunction()

# Whether `key` has not been given before.
function(_cudardc_is_new out key)
  get_property(was_seen GLOBAL PROPERTY "_cudardc/seen/${key}" SET)
  set_property(GLOBAL PROPERTY "_cudardc/seen/${key}" TRUE)
  string(COMPARE EQUAL ${was_seen} 0 is_new)
  set(${out} ${is_new} PARENT_SCOPE)
endfunction()

# Those of `names` that have not been given before for this `purpose`.
function(_cudardc_new_names out purpose names)
  set(new "")
  foreach(name IN LISTS names)
    get_property(was_seen GLOBAL PROPERTY "_cudardc/seen/${purpose}/${name}" SET)
    if(NOT was_seen)
      set_property(GLOBAL PROPERTY "_cudardc/seen/${purpose}/${name}" TRUE)
      list(APPEND new ${name})
    endif()
  endforeach()
  set(${out} "${new}" PARENT_SCOPE)
endfunction()
