# CMake reads binary files as hex digits. Offsets and sizes here count bytes.

# The little-endian number of `size` bytes at `offset`; 0 past the end.
function(_cudardc_hex_number out hex offset size)
  math(EXPR start "${offset} * 2")
  math(EXPR length "${size} * 2")
  string(REPEAT 0 ${start} padding)
  string(SUBSTRING "${hex}${padding}" ${start} ${length} digits)
  string(REGEX MATCHALL ".." bytes "${digits}")
  list(REVERSE bytes)
  list(JOIN bytes "" digits)
  math(EXPR number "0x0${digits}")
  set(${out} "${number}" PARENT_SCOPE)
endfunction()

# The strings in a part of a file, which reads <offset>+<size>. A zero byte or a semicolon ends
# each.
function(_cudardc_read_strings out path part)
  set(text "")
  if(part MATCHES "^([0-9]+)\\+([1-9][0-9]*)$")
    file(READ "${path}" hex OFFSET ${CMAKE_MATCH_1} LIMIT ${CMAKE_MATCH_2} HEX)
    # The JSON parser is the one command that turns many numbers into text.
    string(REGEX REPLACE "[0-9a-f][0-9a-f]" "\\\\u00\\0" escaped "${hex}")
    string(REPLACE "\\u0000" ";" escaped "${escaped}")
    string(STRIP "${escaped}" escaped)
    string(JSON text GET "[\"${escaped}\"]" 0)
    list(REMOVE_ITEM text "")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Whether such a part holds one of `texts`. file(STRINGS) would make a system call for each byte.
function(_cudardc_part_holds out path part texts)
  string(REGEX MATCH "^(.+)\\+(.+)$" matched ${part})
  file(READ "${path}" hex OFFSET ${CMAKE_MATCH_1} LIMIT ${CMAKE_MATCH_2} HEX)
  set(${out} FALSE PARENT_SCOPE)
  foreach(text IN LISTS texts)
    string(HEX "${text}" text)
    string(FIND "${hex}" ${text} position)
    if(NOT position EQUAL -1)
      set(${out} TRUE PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# Whether it holds a name that has all of `pieces`, in that order.
function(_cudardc_part_holds_name out path part pieces)
  string(REGEX MATCH "^(.+)\\+(.+)$" matched ${part})
  file(READ "${path}" hex OFFSET ${CMAKE_MATCH_1} LIMIT ${CMAKE_MATCH_2} HEX)
  string(HEX "${pieces}" pattern)
  string(REGEX REPLACE ".." "\\0 " pattern ${pattern})
  string(REPLACE "3b " "([3-7].)*" pattern "${pattern}")
  string(REPLACE " " "" pattern "${pattern}")
  set(${out} FALSE PARENT_SCOPE)
  if(hex MATCHES "${pattern}")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()
