# The keywords that cudardc_install shares with install(TARGETS).
#
# Each value goes into the command's variable _cudardc_given/<group>/<option>. A group is a kind of
# artifact, FILE_SET/<name>, INCLUDES, or ALL for the options that stand before any of those.

# Takes those keywords out of `words`, and gives the rest. The command's `own` keywords end a group,
# and outside one they include DESTINATION and COMPONENT.
function(_cudardc_take_artifact_options out_rest words own)
  set(kinds "ARCHIVE;LIBRARY;RUNTIME;OBJECTS;FRAMEWORK;BUNDLE;PUBLIC_HEADER;PRIVATE_HEADER")
  list(APPEND kinds "RESOURCE;CXX_MODULES_BMI;INCLUDES")
  set(flags "OPTIONAL;EXCLUDE_FROM_ALL;NAMELINK_ONLY;NAMELINK_SKIP")
  set(singles "DESTINATION;COMPONENT;NAMELINK_COMPONENT")
  set(options ${flags} ${singles} PERMISSIONS CONFIGURATIONS)
  set(general "FILE_SET;RUNTIME_DEPENDENCY_SET;RUNTIME_DEPENDENCIES;RUNTIME_DEPENDENCY_TARGETS")
  set(keywords ${own} ${kinds} ${options} ${general})
  list(REMOVE_DUPLICATES keywords)

  set(rest "")
  set(given "")
  set(file_sets "")
  set(group ALL)
  set(open "")
  list(REMOVE_ITEM words "")
  foreach(word IN LISTS words)
    if(open STREQUAL "FILE_SET" AND NOT word IN_LIST options)
      # The default set of headers has the name of one of the command's keywords.
      set(group FILE_SET/${word})
      list(APPEND file_sets ${word})
      set(open "")
    elseif(word IN_LIST keywords)
      _cudardc_open_install_keyword(${word})
    else()
      _cudardc_take_install_value("${word}")
    endif()
    _cudardc_return_on_error()
  endforeach()
  if(open STREQUAL "FILE_SET")
    _cudardc_refuse_empty_keyword(cudardc_install FILE_SET)
  endif()

  _cudardc_check_artifact_options("${given}")
  foreach(name IN LISTS given)
    set(_cudardc_given/${name} "${_cudardc_given/${name}}" PARENT_SCOPE)
  endforeach()
  set(arg_file_sets "${file_sets}" PARENT_SCOPE)
  set(${out_rest} "${rest}" PARENT_SCOPE)
endfunction()

# Reads a keyword, in _cudardc_take_artifact_options' scope. `open` becomes what takes the next
# value: own/<keyword>, <group>/<option>, FILE_SET, or nothing.
function(_cudardc_open_install_keyword word)
  if(open STREQUAL "FILE_SET")
    _cudardc_refuse_empty_keyword(cudardc_install FILE_SET)
  endif()
  if(NOT word IN_LIST options)
    set(group ALL)
  elseif(group STREQUAL "INCLUDES" AND NOT word STREQUAL "DESTINATION")
    set(group ALL)
  endif()

  set(open "")
  if(word IN_LIST kinds)
    set(group ${word})
  elseif(word STREQUAL "FILE_SET")
    set(open FILE_SET)
  elseif(word IN_LIST own AND group STREQUAL "ALL")
    list(APPEND rest ${word})
    set(open own/${word})
  else()
    list(APPEND given ${group}/${word})
    if(word IN_LIST flags OR word STREQUAL "RUNTIME_DEPENDENCIES")
      set(_cudardc_given/${group}/${word} ${word} PARENT_SCOPE)
    endif()
    if(NOT word IN_LIST flags)
      set(open ${group}/${word})
    endif()
  endif()
  foreach(variable IN ITEMS group open rest given)
    set(${variable} "${${variable}}" PARENT_SCOPE)
  endforeach()
endfunction()

# Reads any other word, in the same scope.
function(_cudardc_take_install_value word)
  set(is_single FALSE)
  if(open MATCHES "(DESTINATION|COMPONENT|_SET|/(PACKAGE|EXPORT|VERSION|NAMESPACE|COMPATIBILITY))$")
    string(COMPARE NOTEQUAL "${open}" INCLUDES/DESTINATION is_single)
  endif()
  if(open STREQUAL "" AND group STREQUAL "ALL")
    # It may be one of the command's own keywords in another letter case.
    set(open own/)
  endif()
  if(is_single)
    set(open "" PARENT_SCOPE)
  elseif(NOT open MATCHES "^(own/(DEPENDS|HEADERS)|ALL/RUNTIME_DEPENDENCIES)$")
    _cudardc_check_value(cudardc_install "${word}" "${open}" "${keywords}")
  endif()

  if(open MATCHES "^own/")
    list(APPEND rest "${word}")
    set(rest "${rest}" PARENT_SCOPE)
  elseif(is_single)
    set(_cudardc_given/${open} "${word}" PARENT_SCOPE)
  else()
    list(APPEND _cudardc_given/${open} "${word}")
    set(_cudardc_given/${open} "${_cudardc_given/${open}}" PARENT_SCOPE)
  endif()
endfunction()

# Checks the options that were `given`, each as <group>/<option>.
function(_cudardc_check_artifact_options given)
  if("ALL/RUNTIME_DEPENDENCY_TARGETS" IN_LIST given)
    _cudardc_error(
      ""
      "cudardc_install exports its targets, which rules out RUNTIME_DEPENDENCY_TARGETS.\n"
      "Give that keyword to a call of install(TARGETS)."
    )
  elseif("ALL/RUNTIME_DEPENDENCIES" IN_LIST given AND "ALL/RUNTIME_DEPENDENCY_SET" IN_LIST given)
    _cudardc_error(
      ""
      "cudardc_install cannot take RUNTIME_DEPENDENCIES together with RUNTIME_DEPENDENCY_SET.\n"
      "Remove one of them."
    )
  endif()
  # install(TARGETS) lets these two be empty.
  list(FILTER given EXCLUDE REGEX "^(INCLUDES|CXX_MODULES_BMI)/DESTINATION$|_TARGETS$")
  foreach(name IN LISTS given)
    string(REGEX REPLACE "^ALL/(.*)" "\\1" spelling "${name}")
    string(REPLACE "/" " " spelling "${spelling}")
    if("${_cudardc_given/${name}}" STREQUAL "")
      _cudardc_refuse_empty_keyword(cudardc_install "${spelling}")
    elseif(name MATCHES "/NAMELINK_" AND NOT name MATCHES "^(ALL|LIBRARY)/")
      _cudardc_error(
        ""
        "cudardc_install was given ${spelling}, but only a shared library has a name link.\n"
        "Move that option behind LIBRARY."
      )
    endif()
  endforeach()
endfunction()
