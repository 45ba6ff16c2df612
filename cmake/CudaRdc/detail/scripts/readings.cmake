# Keeps what was read from an archive for the build folder's other links. Each program of a test
# suite would otherwise read every member again.
#
# A reading is a file that starts with the hash of the archive. Configuring removes them all, so
# that none outlives the release that wrote it.

# Gives a file's hash, and notes it for its readings.
function(_cudardc_hash_input out path)
  file(MD5 "${path}" hash)
  _cudardc_remember("content/${path}" ${hash})
  set(${out} ${hash} PARENT_SCOPE)
endfunction()

# Where the reading of `topic` is kept, and the hash that it must have. Nothing if there is none.
function(_cudardc_reading_file out out_hash topic path)
  _cudardc_recall(hash is_hashed "content/${path}")
  set(${out} "" PARENT_SCOPE)
  set(${out_hash} "${hash}" PARENT_SCOPE)
  if(is_hashed AND path MATCHES "\\.(a|lib)$")
    string(SHA1 name "${path}")
    set(${out} "${jobs_folder}/readings/${topic}-${name}" PARENT_SCOPE)
  endif()
endfunction()

# Gives the text that was kept for the archive as it is now, or nothing.
function(_cudardc_earlier_reading out topic path)
  _cudardc_reading_file(file hash ${topic} "${path}")
  set(${out} "" PARENT_SCOPE)
  if(EXISTS "${file}")
    file(READ "${file}" text)
    # The last word shows that the file is whole.
    if(text MATCHES "^${hash} (.*) end$")
      set(${out} "${CMAKE_MATCH_1}" PARENT_SCOPE)
    endif()
  endif()
endfunction()

# Keeps such a text.
function(_cudardc_keep_reading topic path text)
  _cudardc_reading_file(file hash ${topic} "${path}")
  if(NOT file STREQUAL "")
    # Windows refuses to replace a file that another link is reading, which costs only time.
    file(WRITE "${link_folder}/work/reading" "${hash} ${text} end")
    file(MAKE_DIRECTORY "${jobs_folder}/readings")
    file(RENAME "${link_folder}/work/reading" "${file}" RESULT result)
  endif()
endfunction()

# Gives the ids that a device link in the file covers, and for each of its modules the entry
# <id>|<member>|<sections>|<fatbin>|<fingerprint>|<architectures>, with commas inside a field.
function(_cudardc_describe_modules out out_covered path)
  _cudardc_earlier_reading(entries modules "${path}")
  if(entries STREQUAL "")
    _cudardc_read_modules(modules entries "${path}")
    foreach(module IN LISTS modules)
      _cudardc_get("module/${module}" id member sections fatbin)
      _cudardc_fatbin_fingerprint(fingerprint "${path}" ${fatbin})
      _cudardc_fatbin_architectures(architectures "${path}" ${fatbin})
      set(entry "${id}|${member}|${sections}|${fatbin}|${fingerprint}|${architectures}")
      string(REPLACE ";" "," entry "${entry}")
      list(APPEND entries "${entry}")
    endforeach()
    _cudardc_keep_reading(modules "${path}" "${entries}")
  endif()
  set(covered "${entries}")
  list(FILTER covered EXCLUDE REGEX "\\|")
  list(FILTER entries INCLUDE REGEX "\\|")
  set(${out} "${entries}" PARENT_SCOPE)
  set(${out_covered} "${covered}" PARENT_SCOPE)
endfunction()
