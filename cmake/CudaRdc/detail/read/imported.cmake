# Imported targets. One that is not GLOBAL is out of sight when the planner runs at the top level,
# and promoting it would break a sibling directory that imports it too, so its properties are
# saved when its directory ends. _cudardc_property reads them back.

# The properties of docs/package-format.md, without their prefix CUDARDC_PACKAGE_.
function(_cudardc_package_properties out)
  set(names "FORMAT;NAME;KIND;CODE;SOURCES;SOURCE_CODE;DYNAMIC_PARALLELISM;LTO;RUNTIME")
  list(APPEND names "CUDA_FEATURES;CUDA_OPTIONS;TWINS;INDEPENDENT;COMPILE_AS")
  set(${out} "${names};OBJECTS;TOOLKIT;MSVC_RUNTIME;LINK_SYMBOL;PKG_CONFIG;PROPS" PARENT_SCOPE)
endfunction()

# The configurations that imported targets may be asked for, in upper case. The build type may yet
# be given its default.
function(_cudardc_likely_configurations out)
  _cudardc_directory_configurations(configs "${CMAKE_CURRENT_BINARY_DIR}")
  string(TOUPPER "${configs};DEBUG;RELEASE;RELWITHDEBINFO;MINSIZEREL" configs)
  list(REMOVE_DUPLICATES configs)
  set(${out} "${configs}" PARENT_SCOPE)
endfunction()

# Saves the imported targets of the directory that is ending.
function(_cudardc_save_imported_targets)
  get_directory_property(targets IMPORTED_TARGETS)
  if(targets STREQUAL "")
    return()
  endif()
  _cudardc_package_properties(properties)
  list(TRANSFORM properties PREPEND CUDARDC_PACKAGE_)
  set(
    usage
    "LINK_LIBRARIES;LINK_LIBRARIES_DIRECT;LINK_OPTIONS;LINK_DIRECTORIES;SOURCES;COMPILE_OPTIONS"
  )
  list(APPEND usage "LINK_LIBRARIES_DIRECT_EXCLUDE;INCLUDE_DIRECTORIES;COMPILE_DEFINITIONS")
  list(APPEND usage SOURCE_SETS)
  list(TRANSFORM usage PREPEND INTERFACE_)
  _cudardc_likely_configurations(configs)
  list(TRANSFORM configs PREPEND MAP_IMPORTED_CONFIG_ OUTPUT_VARIABLE mappings)
  list(
    APPEND properties
    ${usage}
    ${mappings}
    TYPE
    IMPORTED
    IMPORTED_CONFIGURATIONS
  )
  list(APPEND properties MANUALLY_ADDED_DEPENDENCIES)
  foreach(target IN LISTS targets)
    _cudardc_save_imported_target(${target} "${properties}" "${configs}")
  endforeach()
  _cudardc_save_local_aliases("${targets}")
endfunction()

# Saves those `properties` of one target, and its files.
function(_cudardc_save_imported_target target properties configs)
  _cudardc_properties(${target} IMPORTED_CONFIGURATIONS CUDARDC_PACKAGE_FORMAT)
  _cudardc_property(source_sets ${target} INTERFACE_SOURCE_SETS)
  list(TRANSFORM source_sets PREPEND SOURCE_SET_)
  list(APPEND properties ${source_sets})
  string(TOUPPER "${_cudardc_IMPORTED_CONFIGURATIONS};${configs}" suffixes)
  list(REMOVE_DUPLICATES suffixes)
  list(TRANSFORM suffixes PREPEND _)
  foreach(suffix IN ITEMS "" ${suffixes})
    foreach(
      name
      IN
      ITEMS LOCATION IMPLIB LIBNAME OBJECTS LINK_DEPENDENT_LIBRARIES LINK_INTERFACE_LIBRARIES
    )
      list(APPEND properties IMPORTED_${name}${suffix})
    endforeach()
  endforeach()
  foreach(property IN LISTS properties)
    get_property(_cudardc_value TARGET ${target} PROPERTY ${property})
    if(NOT "${_cudardc_value}" STREQUAL "")
      _cudardc_saved_property(earlier ${target} ${property})
      if(_cudardc_CUDARDC_PACKAGE_FORMAT AND property MATCHES "LOCATION" AND earlier)
        if(NOT earlier STREQUAL _cudardc_value)
          _cudardc_set(clash/${target} locations "${earlier}" "${_cudardc_value}")
        endif()
      endif()
      _cudardc_save_property(${target} ${property} "${_cudardc_value}")
    endif()
  endforeach()
endfunction()

# An alias of such a target goes out of sight with it. CMake lists no aliases, so they are found
# where they are used.
function(_cudardc_save_local_aliases imported)
  set(targets "${imported}")
  set(pending "${CMAKE_CURRENT_BINARY_DIR}")
  while(NOT pending STREQUAL "")
    list(POP_FRONT pending directory)
    get_directory_property(built DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
    get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
    list(APPEND targets ${built})
    list(APPEND pending ${children})
  endwhile()
  set(text "")
  foreach(target IN LISTS targets)
    _cudardc_properties(${target} LINK_LIBRARIES INTERFACE_LINK_LIBRARIES)
    string(APPEND text ";${_cudardc_LINK_LIBRARIES};${_cudardc_INTERFACE_LINK_LIBRARIES}")
  endforeach()
  string(REGEX MATCHALL "[A-Za-z0-9_.+-]+(::[A-Za-z0-9_.+-]+)*" names "${text}")
  list(REMOVE_DUPLICATES names)
  foreach(name IN LISTS names)
    _cudardc_property(aliased "${name}" ALIASED_TARGET)
    if(aliased IN_LIST imported)
      _cudardc_save_property(${name} ALIASED_TARGET ${aliased})
      _cudardc_save_property(${name} TYPE ALIAS)
    endif()
  endforeach()
endfunction()

# The configuration of an imported target that CMake links into `config`, in upper case.
function(_cudardc_imported_configuration out target config)
  string(TOUPPER "${config}" config)
  _cudardc_property(candidates ${target} MAP_IMPORTED_CONFIG_${config})
  _cudardc_property(available ${target} IMPORTED_CONFIGURATIONS)
  _cudardc_property(plain ${target} IMPORTED_LOCATION)
  if(candidates STREQUAL "")
    set(candidates "${config}")
    if(plain STREQUAL "")
      list(APPEND candidates ${available})
    endif()
  endif()
  string(TOUPPER "${candidates}" candidates)
  set(${out} "" PARENT_SCOPE)
  foreach(candidate IN LISTS candidates)
    _cudardc_property(location ${target} IMPORTED_LOCATION_${candidate})
    _cudardc_property(objects ${target} IMPORTED_OBJECTS_${candidate})
    if(NOT "${location}${objects}" STREQUAL "")
      set(${out} "${candidate}" PARENT_SCOPE)
      return()
    elseif(candidate STREQUAL "" AND NOT plain STREQUAL "")
      return()
    endif()
  endforeach()
endfunction()

# What $<CONFIG:...> matches in an imported target's properties: `config`, and those it maps to.
function(_cudardc_matching_configurations out target config)
  string(TOUPPER "${config}" upper)
  _cudardc_property(others ${target} MAP_IMPORTED_CONFIG_${upper})
  _cudardc_imported_configuration(selected ${target} ${config})
  if(others STREQUAL "" AND CMAKE_VERSION VERSION_GREATER_EQUAL 3.26)
    set(others "${selected}")
    _cudardc_property(available ${target} IMPORTED_CONFIGURATIONS)
    if(selected STREQUAL "" AND NOT available STREQUAL "")
      # So CMake chooses for a target that has no file.
      list(GET available -1 others)
    endif()
  elseif(CMAKE_MINIMUM_REQUIRED_VERSION VERSION_GREATER_EQUAL 4.2 AND NOT selected STREQUAL "")
    # Policy CMP0199.
    set(others "${selected}")
  endif()
  set(${out} ${config} ${others} PARENT_SCOPE)
endfunction()

# IMPORTED_<name> of a target, for one configuration.
function(_cudardc_imported_property out target name config)
  _cudardc_imported_configuration(suffix ${target} ${config})
  _cudardc_property(value ${target} IMPORTED_${name}_${suffix})
  if(value STREQUAL "")
    _cudardc_property(value ${target} IMPORTED_${name})
  endif()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# The file that the linker takes for an imported library, which for a DLL is not its location.
function(_cudardc_imported_linker_file out target config)
  _cudardc_imported_property(path ${target} IMPLIB ${config})
  if(path STREQUAL "")
    _cudardc_imported_property(path ${target} LOCATION ${config})
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# A library's file, as a path or as an expression.
function(_cudardc_library_file out config target)
  _cudardc_property(is_imported ${target} IMPORTED)
  set(path "$<TARGET_FILE:${target}>")
  if(is_imported)
    _cudardc_imported_property(path ${target} LOCATION ${config})
  elseif(NOT TARGET ${target} AND target MATCHES "^CUDA::(.+)")
    # Found by a directory that was read before CudaRdc, so nothing of it was saved.
    _cudardc_toolkit_library(path lib${CMAKE_MATCH_1}.a)
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# The object files of an OBJECT library or any other target, as paths or as an expression.
function(_cudardc_object_files out config target)
  _cudardc_property(is_imported ${target} IMPORTED)
  # The filter drops precompiled headers.
  set(objects "$<FILTER:$<TARGET_OBJECTS:${target}>,EXCLUDE,[.][gp]ch$>")
  if(is_imported)
    _cudardc_imported_property(objects ${target} OBJECTS ${config})
  endif()
  set(${out} "${objects}" PARENT_SCOPE)
endfunction()

# The archive that goes with an imported library: libfoo_dlink.a or libfoo_device.a.
function(_cudardc_installed_companion out config target role)
  _cudardc_imported_property(library ${target} LOCATION ${config})
  string(REGEX REPLACE "\\.(a|so[.0-9]*)$" "_${role}.a" companion "${library}")
  string(REGEX REPLACE "\\.lib$" "_${role}.lib" companion "${companion}")
  string(REGEX REPLACE "/[^/]+$" "/.cudardc\\0" in_build_tree "${companion}")
  if(EXISTS "${in_build_tree}")
    set(companion "${in_build_tree}")
  endif()
  set(${out} "${companion}" PARENT_SCOPE)
endfunction()
