# Runs the nvcc command of a device link, and explains its failure.

# Runs `command` over `files` in the link's folder. Gives its status and its messages.
function(_cudardc_run_nvcc out_result out_messages command files)
  if(files STREQUAL "")
    # nvcc wants an input, and takes nothing from this one unless it is called.
    set(files "${link_cudadevrt}")
  endif()
  set(text "")
  set(count 0)
  foreach(file IN LISTS files)
    math(EXPR count "${count} + 1")
    _cudardc_name_for_nvcc(name "${file}" ${count})
    string(APPEND text "\"${name}\"\n")
  endforeach()
  file(WRITE "${link_folder}/inputs.rsp" "${text}")
  set(nvvm "")
  if("-dlto" IN_LIST command)
    set(nvvm "${link_nvvm_stand_in}")
  endif()
  set(nvlink "")
  if(NOT "-cubin" IN_LIST command)
    set(nvlink "${link_nvlink_stand_in}")
  endif()
  _cudardc_redirect_nvcc(command "${command}" "" "${nvlink}" "${nvvm}")
  if("--use-local-env" IN_LIST command)
    _cudardc_put_cl_on_path("${link_cl}")
  endif()
  execute_process(
    COMMAND ${command} --options-file inputs.rsp
    WORKING_DIRECTORY "${link_folder}"
    RESULT_VARIABLE result
    OUTPUT_VARIABLE messages
    ERROR_VARIABLE messages
    OUTPUT_STRIP_TRAILING_WHITESPACE
    ERROR_STRIP_TRAILING_WHITESPACE
  )
  set(${out_result} "${result}" PARENT_SCOPE)
  set(${out_messages} "${messages}" PARENT_SCOPE)
endfunction()

# Shows what such a run has said, and stops the build if it has failed.
function(_cudardc_report_nvcc result messages inputs modules)
  if(job_is_optional)
    # MSBuild fails a step that prints an error, whatever its status.
    file(WRITE "${job_folder}/link.log" "${messages}\n")
  elseif(NOT messages STREQUAL "")
    message(NOTICE "${messages}")
  endif()
  if(result EQUAL 0)
    return()
  endif()
  _cudardc_blame_other_toolkit("${messages}" "${inputs}")
  _cudardc_return_on_error()
  _cudardc_blame_lto_ir("${messages}" "${modules}")
  _cudardc_return_on_error()
  _cudardc_undefined_symbols(symbols "${messages}")
  if(NOT symbols STREQUAL "")
    _cudardc_blame_keywords("${symbols}")
  endif()
  _cudardc_return_on_error()
  list(JOIN link_command " " command)
  _cudardc_error(
    ""
    "the device link of \"${link_target}\" failed (${result}), for the reason above.\n"
    "  cd \"${link_folder}\"\n  ${command} --options-file inputs.rsp"
  )
endfunction()

# The symbols that nvlink's `messages` call undefined.
function(_cudardc_undefined_symbols out messages)
  string(REGEX MATCHALL "Undefined reference to '[^']+" symbols "${messages}")
  list(TRANSFORM symbols REPLACE "^[^']*'(.*)" "\\1")
  list(REMOVE_DUPLICATES symbols)
  set(${out} "${symbols}" PARENT_SCOPE)
endfunction()

# Names the keywords that keep code out of this link, and so may be why `symbols` are undefined.
function(_cudardc_blame_keywords symbols)
  list(GET symbols 0 symbol)
  set(causes "")
  _cudardc_independent_definers(libraries "${symbols}")
  foreach(library IN LISTS libraries)
    string(
      APPEND causes
      "\nNo device code outside \"${library}\" can refer to it or to a library below it, because\n"
      "it is INDEPENDENT. If the symbol is defined there, remove INDEPENDENT from \"${library}\"."
    )
  endforeach()
  if(NOT link_independent_library STREQUAL "")
    string(
      APPEND causes
      "\n\"${link_independent_library}\" is INDEPENDENT, so it is device-linked with only the "
      "libraries that it\nlinks itself. Link it to the one that defines the symbol, or remove "
      "INDEPENDENT."
    )
  endif()
  if(NOT link_excepted STREQUAL "")
    list(TRANSFORM link_excepted REPLACE "^(.*)\\|(.*)$" "\\2 of \"\\1\"")
    list(JOIN link_excepted ", " files)
    string(
      APPEND causes
      "\nEXCEPT hides the device code of ${files} from other files.\n"
      "If the symbol is defined there, move it to another file, or take that file out of EXCEPT."
    )
  endif()
  if(NOT causes STREQUAL "")
    _cudardc_error(
      "" "the device link of \"${link_target}\" has no definition of ${symbol}.${causes}"
    )
  endif()
endfunction()

# Names the input that another toolkit has compiled, if that is what nvlink's `errors` come to.
function(_cudardc_blame_other_toolkit errors inputs)
  set(signs "newer than toolkit|ABI version|size does not match|[Uu]ncompress failed")
  if(NOT errors MATCHES "[^\n]*(${signs}|Unsupported \\.version)[^\n]*")
    return()
  endif()
  set(line "${CMAKE_MATCH_0}")
  set(suspects "")
  foreach(input IN LISTS inputs)
    _cudardc_split_input(role owner path "${input}")
    get_filename_component(name "${path}" NAME)
    string(FIND "${line}" "${name}" position)
    if(NOT position EQUAL -1)
      set(suspects "${owner}")
      break()
    elseif(role STREQUAL "foreign")
      list(APPEND suspects "${owner}")
    endif()
  endforeach()
  if(NOT suspects STREQUAL "")
    list(REMOVE_DUPLICATES suspects)
    list(JOIN suspects "\" or \"" names)
    _cudardc_error(
      ""
      "\"${link_target}\" is linked with CUDA ${link_version}, which cannot read the "
      "device code of\n"
      "\"${names}\". That comes from a newer toolkit, or from CUDA 11.\n"
      "Use the toolkit that built it, or rebuild it with CUDA ${link_version}."
    )
  endif()
endfunction()

# Names the code that is only LTO IR, if nvlink's `errors` say that it cannot read some. They name
# no file.
function(_cudardc_blame_lto_ir errors modules)
  if(NOT errors MATCHES "elfLink nvvm error|parse [A-Z]|Unexpected end of file")
    return()
  endif()
  set(suspects "")
  foreach(module IN LISTS modules)
    _cudardc_lto_only_module(lto_only "${module}")
    if(NOT lto_only STREQUAL "")
      _cudardc_get("input/${module}" owner source)
      list(APPEND suspects "${source} of \"${owner}\"")
    endif()
  endforeach()
  if(NOT suspects STREQUAL "")
    list(JOIN suspects ",\nor " names)
    _cudardc_error(
      ""
      "\"${link_target}\" is linked with CUDA ${link_version}, which cannot read the LTO IR in\n"
      "${names}.\nThat comes from a newer toolkit, or is damaged. Use the toolkit that built it, "
      "or copy it again."
    )
  endif()
endfunction()

# A name of `file` that gets through nvcc, which also tells a file's kind by its extension.
function(_cudardc_name_for_nvcc out file number)
  get_filename_component(build_folder "${jobs_folder}/../.." ABSOLUTE)
  set(name "${file}")
  cmake_path(IS_PREFIX build_folder "${file}" NORMALIZE is_in_build)
  if(is_in_build)
    file(RELATIVE_PATH name "${link_folder}" "${file}")
  endif()
  _cudardc_suit_nvcc(is_plain "${name}")
  if(NOT is_plain OR NOT name MATCHES "\\.(a|lib|o|obj)$")
    get_filename_component(name "${file}" NAME)
    string(REGEX REPLACE "[^-A-Za-z0-9_.]" "_" name "${name}")
    set(name work/${number}-${name})
    if(NOT name MATCHES "\\.(a|lib|o|obj)$")
      string(APPEND name .a)
    endif()
    _cudardc_link_or_copy("${file}" "${link_folder}/${name}")
  endif()
  set(${out} "${name}" PARENT_SCOPE)
endfunction()
