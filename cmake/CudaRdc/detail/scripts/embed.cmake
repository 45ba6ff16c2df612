# Makes the source that holds the bytes of one call of cudardc_embed.

# Runs that job. A failure leaves no source behind.
function(_cudardc_embed)
  include("${job_folder}/usage.cmake")
  file(REMOVE "${job_source}")
  if(job_file STREQUAL "")
    set(job_file "${job_folder}/code.fatbin")
    _cudardc_compile_embedded_sources()
    _cudardc_return_on_error()
  endif()
  file(SIZE "${job_file}" size)
  _cudardc_by_system(hiding "__attribute__((visibility(\"hidden\"))) " "")
  set(variable "const size_t ${job_symbol}_size")
  string(
    CONCAT size_code
    "#include <stddef.h>\n#ifdef __cplusplus\nextern \"C\"\n#else\nextern\n#endif\n"
    "${hiding}${variable};\n${variable} = ${size};\n"
  )
  _cudardc_write_bytes_as_source(
    "${job_source}" "${job_file}" ${job_symbol} .rodata "${size_code}"
  )
endfunction()

# Compiles the sources to code.fatbin. cuFFT takes one module, so they are compiled as one file.
function(_cudardc_compile_embedded_sources)
  set(text "")
  foreach(source IN LISTS job_sources)
    # Not every Windows preprocessor takes a drive letter. On Linux, .. may leave a linked folder.
    file(RELATIVE_PATH relative "${job_folder}" "${source}")
    _cudardc_by_system(source "${source}" "${relative}")
    string(APPEND text "#include \"${source}\"\n")
  endforeach()
  file(WRITE "${job_folder}/code.cu" "${text}")
  _cudardc_embedded_compile_options(options)
  _cudardc_generate_code_options(code_options "${job_architectures}")
  if("--use-local-env" IN_LIST job_command)
    _cudardc_put_cl_on_path("${job_cl}")
  endif()
  file(REMOVE "${job_file}")
  execute_process(
    COMMAND
      ${job_command} ${options} ${code_options} -rdc=true -fatbin code.cu -o code.fatbin -MD -MT
      code -MF code.d
    WORKING_DIRECTORY "${job_folder}"
    RESULT_VARIABLE result
  )
  set(found "")
  if(result EQUAL 0 AND EXISTS "${job_file}")
    file(SIZE "${job_file}" size)
    _cudardc_fatbin_architectures(found "${job_file}" 0+${size})
    list(SORT found COMPARE NATURAL)
  endif()
  if(NOT result EQUAL 0)
    _cudardc_error(
      ""
      "the SOURCES of \"${job_name}\" in \"${job_target}\" do not compile (${result}), for the "
      "reason above.\nThey are compiled as one file, with the target's options for CUDA."
    )
  elseif(NOT found STREQUAL job_architectures)
    list(JOIN job_architectures ", " planned)
    list(JOIN found ", " found)
    _cudardc_error(
      ""
      "\"${job_name}\" in \"${job_target}\" was planned as ${planned}, but nvcc made "
      "\"${found}\".\n"
      "Remove -arch and -gencode from NVCC_PREPEND_FLAGS, NVCC_APPEND_FLAGS and any wrapper."
    )
  else()
    _cudardc_write_depfile()
  endif()
endfunction()

# Rewrites nvcc's list of headers for the build tool, which wants the rule's own output and full
# paths.
function(_cudardc_write_depfile)
  foreach(name IN ITEMS folder source)
    string(REGEX REPLACE "[ #]" "\\\\\\0" ${name} "${job_${name}}")
    string(REPLACE "$" "$$" ${name} "${${name}}")
  endforeach()
  file(READ "${job_folder}/code.d" headers)
  string(REGEX REPLACE "^code *: *(\\./)?code\\.cu" "" headers "${headers}")
  string(REPLACE "\n    ." "\n    ${folder}/." headers "${headers}")
  file(WRITE "${job_folder}/headers.d" "${source}:${headers}")
endfunction()

# The options that the target's own CUDA sources would get, but for those that rule out LTO IR.
function(_cudardc_embedded_compile_options out)
  if(NOT job_language STREQUAL "CUDA")
    # An option that the host compiler gets too, such as -Werror, may mean something else to nvcc.
    include("${job_folder}/host_usage.cmake")
    list(FILTER host_options EXCLUDE REGEX "^-[DUI].")
    list(REMOVE_ITEM job_options "" ${host_options})
  endif()
  _cudardc_options_as_flags(options "${job_options}")
  _cudardc_link_flags_of(options "${job_flags};${options}")
  _cudardc_flag_pattern(debugging debugging)
  list(FILTER options EXCLUDE REGEX "${debugging}|^(-dlto|-rdc=.*|--relocatable-device-code=.*)$")

  string(REGEX MATCHALL "(cxx|cuda|;)_std_(17|2[0-9])" standards ";${job_standards}")
  if(standards MATCHES "_2" AND NOT options MATCHES "-std[=;]")
    list(APPEND options -std=c++20)
  elseif(standards MATCHES "_17" AND NOT options MATCHES "-std[=;]")
    list(APPEND options -std=c++17)
  endif()
  # nvcc would split an option at a comma.
  list(REMOVE_ITEM job_includes "")
  list(REMOVE_ITEM job_definitions "")
  list(TRANSFORM job_includes PREPEND -I)
  list(TRANSFORM job_definitions REPLACE "\\\\?," "\\\\,")
  list(TRANSFORM job_definitions PREPEND -D)
  list(REMOVE_ITEM options "")
  set(${out} ${job_definitions} ${job_includes} ${options} PARENT_SCOPE)
endfunction()
