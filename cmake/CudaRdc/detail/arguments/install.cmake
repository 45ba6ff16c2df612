# The arguments of cudardc_install.

# Checks that the caller's arg_* variables make one of the two forms.
function(_cudardc_check_install_form)
  if(arg_PACKAGE STREQUAL "" AND arg_EXPORT STREQUAL "")
    _cudardc_error(""
      "cudardc_install needs PACKAGE or EXPORT.\n"
      "Add PACKAGE <name>, or EXPORT <set> if the project writes its own config file."
    )
    return()
  endif()
  set(form PACKAGE)
  set(foreign EXPORT)
  if(arg_PACKAGE STREQUAL "")
    set(form EXPORT)
    set(
      foreign
      VERSION
      COMPATIBILITY
      NAMESPACE
      HEADERS
      DEPENDS
    )
  endif()
  foreach(keyword IN LISTS foreign)
    if(NOT arg_${keyword} STREQUAL "")
      _cudardc_error(""
        "cudardc_install cannot take ${keyword} together with ${form}.\nRemove one of them."
      )
    endif()
  endforeach()

  set(pattern_PACKAGE "[A-Za-z0-9_.+-]*")
  set(pattern_NAMESPACE "[A-Za-z0-9_.+:-]*")
  set(pattern_VERSION "([0-9]+(\\.[0-9]+)*)?")
  set(example_PACKAGE Quadtree)
  set(example_NAMESPACE Quadtree::)
  set(example_VERSION 1.2.0)
  foreach(keyword IN ITEMS PACKAGE NAMESPACE VERSION)
    if(NOT arg_${keyword} MATCHES "^${pattern_${keyword}}$")
      _cudardc_error(""
        "cudardc_install cannot use \"${arg_${keyword}}\" as its ${keyword}.\n"
        "Write it like ${example_${keyword}}."
      )
    endif()
  endforeach()
endfunction()

# Checks the caller's arg_COMPATIBILITY against the version files that this CMake can write.
function(_cudardc_check_compatibility)
  if(arg_COMPATIBILITY STREQUAL "" OR arg_PACKAGE STREQUAL "")
    return()
  endif()
  set(modes "AnyNewerVersion;SameMajorVersion;SameMinorVersion;ExactVersion")
  foreach(mode IN ITEMS SamePatchVersion SameFullVersion SemanticVersion)
    if(EXISTS "${CMAKE_ROOT}/Modules/BasicConfigVersion-${mode}.cmake.in")
      list(APPEND modes ${mode})
    endif()
  endforeach()
  _cudardc_get("package/${arg_PACKAGE}" version compatibility)
  if(NOT arg_COMPATIBILITY IN_LIST modes)
    list(JOIN modes ", " modes)
    _cudardc_error(
      ""
      "cudardc_install cannot use \"${arg_COMPATIBILITY}\" as its COMPATIBILITY.\n"
      "Give it one of ${modes}."
    )
  elseif("${arg_VERSION}${version}" STREQUAL "")
    _cudardc_error(
      "" "cudardc_install was given COMPATIBILITY but no VERSION.\nAdd VERSION <v> to the call."
    )
  elseif(NOT compatibility MATCHES "^(${arg_COMPATIBILITY})?$")
    _cudardc_error(
      ""
      "two calls of cudardc_install disagree on the COMPATIBILITY of ${arg_PACKAGE}.\n"
      "Give ${arg_COMPATIBILITY} to the first call, which has ${compatibility}."
    )
  endif()
endfunction()

# Checks DEPENDS, and that the caller's arg_* variables agree with earlier calls for the package.
function(_cudardc_check_package)
  foreach(dependency IN LISTS arg_DEPENDS)
    if(NOT dependency MATCHES "^[A-Za-z_][A-Za-z0-9_.+-]*( +[A-Za-z0-9_.<+-]+)* *$")
      _cudardc_error(
        ""
        "cudardc_install was given \"${dependency}\" in DEPENDS.\n"
        "Write a package and its version inside one pair of quotes, as in \"Eigen3 3.4\"."
      )
    endif()
  endforeach()
  _cudardc_get("package/${arg_PACKAGE}" namespace version)
  if(
    NOT namespace STREQUAL ""
    AND NOT "${arg_NAMESPACE}|${arg_VERSION}" STREQUAL "${namespace}|${version}"
    AND NOT "${arg_NAMESPACE}|${arg_VERSION}" STREQUAL "${namespace}|"
  )
    _cudardc_error(
      ""
      "two calls of cudardc_install disagree on the VERSION or NAMESPACE of ${arg_PACKAGE}.\n"
      "Give each call the first one's: \"${version}\" and \"${namespace}\"."
    )
  endif()
endfunction()

# The targets behind `names`, each of which can be installed once.
function(_cudardc_installable_targets out names)
  set(types "STATIC_LIBRARY;SHARED_LIBRARY;MODULE_LIBRARY;OBJECT_LIBRARY;INTERFACE_LIBRARY")
  set(targets "")
  foreach(name IN LISTS names)
    _cudardc_built_target(target cudardc_install "${name}" ${types} EXECUTABLE)
    _cudardc_property(earlier "${target}" _CUDARDC_INSTALL_NAME)
    if(NOT earlier STREQUAL "")
      _cudardc_error(
        ""
        "cudardc_install was given \"${target}\" twice; it is already installed as ${earlier}.\n"
        "Install it once, and name that package in the DEPENDS of the other."
      )
    endif()
    list(APPEND targets ${target})
  endforeach()
  list(REMOVE_DUPLICATES targets)
  set(${out} "${targets}" PARENT_SCOPE)
endfunction()

# The full paths of HEADERS.
function(_cudardc_header_folders out folders)
  set(paths "")
  foreach(folder IN LISTS folders)
    _cudardc_source_path(
      path "${folder}" "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}"
    )
    if(NOT IS_DIRECTORY "${path}")
      _cudardc_error(
        ""
        "cudardc_install was given \"${folder}\" in HEADERS, which is not a folder.\n"
        "Name the folder whose contents belong in the prefix's include folder."
      )
    endif()
    list(APPEND paths "${path}")
  endforeach()
  set(${out} "${paths}" PARENT_SCOPE)
endfunction()
