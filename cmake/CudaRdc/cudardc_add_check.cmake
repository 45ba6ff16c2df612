#[=======================================================================[.rst:
cudardc_add_check
-----------------

Adds the test ``cudardc_check.<target>``, which runs ``cudardc check`` on the built target::

  cudardc_add_check(<target> [GPUS <arch>...])

The test needs no GPU. It is skipped, saying why, where the ``cudardc`` program is not installed.
#]=======================================================================]
function(cudardc_add_check)
  _cudardc_start_command(name words "${ARGN}")
  set(types EXECUTABLE SHARED_LIBRARY MODULE_LIBRARY STATIC_LIBRARY)
  _cudardc_built_target(target cudardc_add_check "${name}" ${types})
  _cudardc_parse_arguments(cudardc_add_check "${words}" "" "" GPUS "")
  _cudardc_return_on_error()
  _cudardc_architectures_argument(architectures ${target} GPUS "${arg_GPUS}")
  _cudardc_expand_argument(architectures ${target} GPUS "${architectures}")
  _cudardc_return_on_error()
  string(REGEX MATCHALL "[0-9]+" gpus "${architectures}")
  list(REMOVE_DUPLICATES gpus)
  list(TRANSFORM gpus PREPEND --gpu=)

  set(test cudardc_check.${target})
  _cudardc_find_program(program)
  if(program)
    set_property(TARGET ${target} PROPERTY _CUDARDC_CHECK_OPTIONS "${gpus}")
    set(options "$<GENEX_EVAL:$<TARGET_PROPERTY:${target},_CUDARDC_CHECK_OPTIONS>>")
    add_test(
      NAME ${test}
      COMMAND "${program}" check "$<JOIN:${options};$<TARGET_FILE:${target}>,;>"
      COMMAND_EXPAND_LISTS
    )
  else()
    set(reason "Skipped: the cudardc program was not found. Set CUDARDC_PROGRAM to its path.")
    add_test(NAME ${test} COMMAND "${CMAKE_COMMAND}" -E echo "${reason}")
    set_tests_properties(${test} PROPERTIES SKIP_REGULAR_EXPRESSION "^Skipped")
  endif()
endfunction()

# The cudardc program: the one that the user names, that is being built, or that is installed.
function(_cudardc_find_program out)
  if(CUDARDC_PROGRAM)
    set(${out} "${CUDARDC_PROGRAM}" PARENT_SCOPE)
  elseif(TARGET CudaRdc::cudardc)
    set(${out} "$<TARGET_FILE:CudaRdc::cudardc>" PARENT_SCOPE)
  else()
    find_program(_cudardc_program cudardc NO_CACHE)
    set(${out} "${_cudardc_program}" PARENT_SCOPE)
  endif()
endfunction()
