# The arguments of cudardc_embed.

# The name becomes an identifier and the name of a header, whose letter case may not count.
function(_cudardc_check_embedded_name target name)
  _cudardc_get(project embeds)
  string(TOLOWER "${embeds}" taken)
  string(TOLOWER "${target}/${name}" key)
  if(NOT name MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
    _cudardc_error(
      ${target}
      "cudardc_embed was given the NAME \"${name}\", which is no C identifier.\n"
      "Use only letters, digits and _, and start with no digit."
    )
  elseif(key IN_LIST taken)
    _cudardc_error(
      ${target} "\"${target}\" embeds \"${name}\" twice.\nGive each call its own NAME."
    )
  endif()
endfunction()

# From the command's arguments, the full paths of the sources, or else the fatbin target.
function(_cudardc_embedded_input out_sources out_module target)
  set(sources "")
  set(module "")
  if("${arg_SOURCES}" STREQUAL "${arg_FROM}" OR (arg_SOURCES AND NOT arg_FROM STREQUAL ""))
    _cudardc_error(
      ${target}
      "cudardc_embed needs either SOURCES or FROM for \"${arg_NAME}\".\n"
      "Give it exactly one of them."
    )
  elseif(NOT arg_FROM STREQUAL "")
    _cudardc_embedded_module(module ${target} "${arg_FROM}")
  endif()
  foreach(source IN LISTS arg_SOURCES)
    string(REPLACE "\\" "/" source "${source}")
    _cudardc_source_path(
      path "${source}" "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}"
    )
    get_source_file_property(is_generated "${path}" GENERATED)
    if(IS_DIRECTORY "${path}" OR NOT (EXISTS "${path}" OR is_generated))
      _cudardc_error(
        ${target}
        "\"${target}\" embeds \"${source}\", and there is no such file.\n"
        "Check the path, which is relative to the caller. If a custom command writes the file,\n"
        "add that command first."
      )
    endif()
    list(APPEND sources "${path}")
  endforeach()
  list(REMOVE_DUPLICATES sources)
  set(${out_sources} "${sources}" PARENT_SCOPE)
  set(${out_module} "${module}" PARENT_SCOPE)
endfunction()

# The target behind FROM.
function(_cudardc_embedded_module out target given)
  _cudardc_existing_target(module cudardc_embed "${given}")
  _cudardc_return_on_error()
  _cudardc_property(libraries ${module} _CUDARDC_FATBIN_FROM)
  if(libraries STREQUAL "")
    _cudardc_error(
      ${target}
      "cudardc_embed was given FROM \"${given}\", which cudardc_add_fatbin did not create.\n"
      "Call cudardc_add_fatbin(<name> FROM ${given}), and embed that."
    )
  elseif(target IN_LIST libraries)
    _cudardc_error(
      ${target}
      "\"${target}\" cannot embed \"${given}\", which is made from \"${target}\" itself.\n"
      "Move the kernels into a library of their own."
    )
  elseif(NOT arg_ARCHITECTURES STREQUAL "")
    _cudardc_error(
      ${target}
      "cudardc_embed cannot take ARCHITECTURES together with FROM for \"${arg_NAME}\".\n"
      "Give them to the libraries that \"${given}\" is made from."
    )
  endif()
  set(${out} "${module}" PARENT_SCOPE)
endfunction()

# The language in which a target gets the bytes: one that it has already, since its compile options
# may suit no other.
function(_cudardc_language_of_sources out target)
  _cudardc_property(sources ${target} SOURCES)
  set(pattern_CXX "C|cc|cpp|cxx|c\\+\\+")
  set(pattern_C c)
  set(pattern_CUDA cu)
  set(used "")
  set(enabled "")
  foreach(language IN ITEMS CXX C CUDA)
    _cudardc_directory_variable(is_enabled ${target} CMAKE_${language}_COMPILER_LOADED)
    if(is_enabled AND sources MATCHES "\\.(${pattern_${language}})($|[;>])")
      list(APPEND used ${language})
    elseif(is_enabled)
      list(APPEND enabled ${language})
    endif()
  endforeach()
  list(APPEND used ${enabled})
  list(POP_FRONT used language)
  if("${language}" STREQUAL "")
    _cudardc_error(
      ${target}
      "\"${target}\" cannot embed anything in a directory with neither C, C++ nor CUDA.\n"
      "Add C to the LANGUAGES of project()."
    )
  endif()
  set(${out} "${language}" PARENT_SCOPE)
endfunction()
