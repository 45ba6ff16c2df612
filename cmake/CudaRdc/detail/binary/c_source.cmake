# Turns a file into source code for C, C++ or CUDA, since CMake cannot write an object.

# Writes the source `path`, which defines `symbol` as the bytes of `file` in `section`, followed by
# a zero byte and by the code `rest`. On Linux the symbol is hidden, and `file` must stay.
function(
  _cudardc_write_bytes_as_source
  path
  file
  symbol
  section
  rest
)
  # A compiler cache does not see the file that the assembler reads.
  file(MD5 "${file}" hash)
  file(WRITE "${path}.part" "/* ${hash} */\n#ifndef __CUDA_ARCH__\n")
  _cudardc_is_windows(is_windows)
  if(is_windows)
    _cudardc_append_array("${path}.part" "${file}" ${symbol} "${section}")
  else()
    # Once for the assembler's string, and once for C's.
    string(REGEX REPLACE "[\\\\\"]" "\\\\\\0" file "${file}")
    string(REGEX REPLACE "[\\\\\"?]" "\\\\\\0" file "${file}")
    file(
      APPEND "${path}.part"
      "__asm__(\".pushsection ${section}, \\\"a\\\"\\n.balign 8\\n\"\n"
      "        \".globl ${symbol}\\n.hidden ${symbol}\\n${symbol}:\\n\"\n"
      "        \".incbin \\\"${file}\\\"\\n.byte 0\\n.balign 8\\n.popsection\");\n"
    )
  endif()
  file(APPEND "${path}.part" "${rest}#endif\n")
  file(RENAME "${path}.part" "${path}")
endfunction()

# MSVC has no such directive. It reads an array of 64-bit numbers far quicker than one of bytes.
function(_cudardc_append_array path file symbol section)
  set(placing "")
  if(NOT section STREQUAL ".rodata")
    file(APPEND "${path}" "#pragma section(\"${section}\", read)\n")
    set(placing "__declspec(allocate(\"${section}\")) ")
  endif()
  file(
    APPEND "${path}"
    "#ifdef __cplusplus\nextern \"C\"\n#endif\n${placing}const unsigned long long ${symbol}[] = {\n"
  )
  file(SIZE "${file}" size)
  string(REPEAT "(..)" 8 word)
  foreach(offset RANGE 0 ${size} 1048576)
    file(READ "${file}" hex OFFSET ${offset} LIMIT 1048576 HEX)
    string(LENGTH "${hex}" digits)
    if(digits LESS 2097152)
      math(EXPR missing "16 - ${digits} % 16")
      string(REPEAT 0 ${missing} zeros)
      string(APPEND hex ${zeros})
    endif()
    # A regular expression takes time in proportion to all the text that is left, so cut it first.
    foreach(start RANGE 0 ${digits} 8192)
      string(SUBSTRING "${hex}" ${start} 8192 piece)
      string(REGEX REPLACE "${word}" "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n" piece "${piece}")
      file(APPEND "${path}" "${piece}")
    endforeach()
  endforeach()
  file(APPEND "${path}" "};\n")
endfunction()
