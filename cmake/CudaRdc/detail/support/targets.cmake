# Reading targets and their directories.

# The project's targets on which `property` is set.
function(_cudardc_targets_with out property)
  _cudardc_recall(found is_known targets_with/${property})
  if(NOT is_known)
    _cudardc_get(project targets)
    foreach(target IN LISTS targets)
      get_property(is_set TARGET ${target} PROPERTY ${property} SET)
      if(is_set)
        list(APPEND found ${target})
      endif()
    endforeach()
    _cudardc_remember(targets_with/${property} "${found}")
  endif()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# A text that is equal for two targets of this project if those `properties` are.
function(_cudardc_properties_as_text out target properties)
  set(text "")
  foreach(property IN LISTS properties)
    get_property(_cudardc_value TARGET ${target} PROPERTY ${property})
    string(APPEND text "|${_cudardc_value}")
  endforeach()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# A target's property, or nothing. Also reads an imported target that is out of sight.
function(_cudardc_property out target property)
  if(TARGET "${target}")
    get_property(_cudardc_value TARGET "${target}" PROPERTY "${property}")
  else()
    get_property(_cudardc_value GLOBAL PROPERTY "_cudardc/imported/${target}/${property}")
  endif()
  set(${out} "${_cudardc_value}" PARENT_SCOPE)
endfunction()

# Saves a property for that.
function(_cudardc_save_property target property value)
  set_property(GLOBAL PROPERTY "_cudardc/imported/${target}/${property}" "${value}")
endfunction()

# What was saved, even while the target is in sight.
function(_cudardc_saved_property out target property)
  get_property(_cudardc_value GLOBAL PROPERTY "_cudardc/imported/${target}/${property}")
  set(${out} "${_cudardc_value}" PARENT_SCOPE)
endfunction()

# Reads several properties of a name that has a TYPE, each into _cudardc_<PROPERTY>. That is unset
# for a missing one, so quote it.
macro(_cudardc_properties target)
  if(TARGET ${target})
    foreach(_property IN ITEMS ${ARGN})
      get_property(_cudardc_${_property} TARGET ${target} PROPERTY ${_property})
    endforeach()
  else()
    foreach(_property IN ITEMS ${ARGN})
      _cudardc_property(_cudardc_${_property} ${target} ${_property})
    endforeach()
  endif()
endmacro()

# Defines the macro `name`(<target>), which does that for the properties that follow, on a target
# that is in sight. It also joins them into _cudardc_text. With its commands written out it takes
# half the time of a loop, which counts where it runs for every target.
function(_cudardc_define_reader name)
  set(read "get_property(_cudardc_\\1 TARGET \${target} PROPERTY \\1)\n")
  string(REGEX REPLACE "([^;]+);" "${read}" reads "${ARGN};")
  string(REGEX REPLACE "([^;]+);" "|\${_cudardc_\\1}" text "${ARGN};")
  cmake_language(
    EVAL CODE "macro(${name} target)\n${reads}set(_cudardc_text \"${text}\")\nendmacro()"
  )
endfunction()

# The name behind an alias, or the name itself.
function(_cudardc_real_name out name)
  _cudardc_property(aliased "${name}" ALIASED_TARGET)
  if(NOT aliased STREQUAL "")
    set(name "${aliased}")
  endif()
  set(${out} "${name}" PARENT_SCOPE)
endfunction()

# A variable as it stood at the end of a target's directory.
function(_cudardc_directory_variable out target variable)
  get_target_property(directory ${target} BINARY_DIR)
  get_directory_property(value DIRECTORY "${directory}" DEFINITION ${variable})
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# A variable from the first directory that has it: the top level may not enable every language.
function(_cudardc_project_variable out variable)
  _cudardc_recall(value is_known "variable/${variable}")
  if(NOT is_known)
    set(value "${${variable}}")
    _cudardc_get(project directories)
    foreach(directory IN LISTS directories)
      if(value STREQUAL "")
        get_directory_property(value DIRECTORY "${directory}" DEFINITION ${variable})
        _cudardc_remember("variable/${variable}" "${value}")
      endif()
    endforeach()
  endif()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# A source's full path. CMake looks for a generated one in the build tree.
function(_cudardc_source_path out source source_dir binary_dir)
  get_filename_component(path "${source}" ABSOLUTE BASE_DIR "${source_dir}")
  if(NOT EXISTS "${path}")
    get_filename_component(path "${source}" ABSOLUTE BASE_DIR "${binary_dir}")
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()
