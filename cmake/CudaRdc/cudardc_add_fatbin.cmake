#[=======================================================================[.rst:
cudardc_add_fatbin
------------------

Creates a device-linked module for the driver API, CuPy or PyCUDA::

  cudardc_add_fatbin(<name> FROM <target>... [OUTPUT <path>])

The target's ``CUDARDC_FILE`` property holds the file's path.
#]=======================================================================]
function(cudardc_add_fatbin)
  _cudardc_start_command(name words "${ARGN}")
  _cudardc_check_new_name(cudardc_add_fatbin "${name}")
  _cudardc_parse_arguments(cudardc_add_fatbin "${words}" "" OUTPUT FROM FROM)
  _cudardc_return_on_error()
  _cudardc_product_sources(sources cudardc_add_fatbin ${name} "${arg_FROM}")
  _cudardc_return_on_error()

  if(arg_OUTPUT STREQUAL "")
    set(arg_OUTPUT ${name}.fatbin)
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  cmake_path(GET arg_OUTPUT PARENT_PATH folder)
  cmake_path(GET arg_OUTPUT FILENAME file_name)
  get_property(multi GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(multi AND NOT arg_OUTPUT MATCHES "\\$<")
    string(APPEND folder "/$<CONFIG>")
  endif()

  # The planner names the module in a property. Where its link is no step of its own, two more
  # hold the link's command and inputs.
  set(link "$<GENEX_EVAL:$<TARGET_PROPERTY:${name},_CUDARDC_PRE_LINK>>")
  set(inputs "$<GENEX_EVAL:$<TARGET_PROPERTY:${name},_CUDARDC_FATBIN_INPUTS>>")
  set(module "$<GENEX_EVAL:$<TARGET_PROPERTY:${name},_CUDARDC_FATBIN>>")
  add_custom_command(
    OUTPUT "${folder}/${file_name}"
    COMMAND "$<OUTPUT_CONFIG:${link}>"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "$<OUTPUT_CONFIG:${folder}>"
    COMMAND
      "${CMAKE_COMMAND}" -E copy "$<OUTPUT_CONFIG:${module}>"
      "$<OUTPUT_CONFIG:${folder}/${file_name}>"
    DEPENDS "${module}" "${inputs}"
    COMMENT "Writing ${file_name}"
    COMMAND_EXPAND_LISTS
    VERBATIM
  )
  add_custom_target(${name} ALL DEPENDS "${folder}/${file_name}" COMMENT "")
  set_target_properties(
    ${name}
    PROPERTIES
      CUDARDC_FILE "${folder}/${file_name}"
      _CUDARDC_FATBIN_FROM "${sources}"
      _CUDARDC_RUNS_LINK TRUE
  )
endfunction()
