# Static libraries that only archive objects which are made elsewhere.

# The language that archives them in the current directory, or nothing.
function(_cudardc_archiving_language out)
  set(${out} "" PARENT_SCOPE)
  foreach(language IN ITEMS Fortran CUDA C CXX)
    if(CMAKE_${language}_COMPILER_LOADED)
      set(${out} ${language} PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# Creates one, of the objects that follow.
function(_cudardc_add_object_archive name)
  _cudardc_archiving_language(language)
  set(sources "${ARGN}")
  if(sources STREQUAL "")
    # CMake wants a source.
    set(extension_CXX cpp)
    set(extension_C c)
    set(extension_CUDA cu)
    set(extension_Fortran f90)
    _cudardc_build_file(sources empty.${extension_${language}})
    if(language STREQUAL "Fortran")
      _cudardc_write_file("${sources}" "")
    else()
      _cudardc_write_file("${sources}" "typedef int cudardc_empty;\n")
    endif()
  else()
    set_source_files_properties(${sources} PROPERTIES EXTERNAL_OBJECT TRUE)
  endif()
  add_library(${name} STATIC ${sources})
  set_target_properties(
    ${name}
    PROPERTIES
      LINKER_LANGUAGE ${language}
      CUDA_SEPARABLE_COMPILATION OFF
      CUDA_RESOLVE_DEVICE_SYMBOLS OFF
  )
endfunction()

# Wraps PTX, a cubin or a fatbin in an object for the target `name`. Handed straight to a device
# link, it would not register.
function(
  _cudardc_wrap_device_code
  out
  name
  path
  kind
  architectures
)
  _cudardc_get(cuda command flags)
  _cudardc_generate_code_options(code_options "${architectures}")
  set(choice "${CMAKE_MSVC_RUNTIME_LIBRARY}")
  if(choice STREQUAL "")
    set(choice "MultiThreaded$<$<CONFIG:Debug>:Debug>DLL")
  endif()
  set(is_dll "$<IN_LIST:${choice},MultiThreadedDLL$<SEMICOLON>MultiThreadedDebugDLL>")
  set(is_debug "$<IN_LIST:${choice},MultiThreadedDebug$<SEMICOLON>MultiThreadedDebugDLL>")
  _cudardc_by_system(host_option -fPIC "-M$<IF:${is_dll},D,T>$<${is_debug}:d>")
  _cudardc_by_system(suffix .o .obj)
  _cudardc_digest(digest "${path}")
  _cudardc_build_file(folder import-${name})
  set(object "${digest}$<MAKE_C_IDENTIFIER:$<CONFIG>>${suffix}")
  if(kind STREQUAL "fatbin")
    _cudardc_write_module_source("${folder}/${digest}" "${path}")
    set(kind cpp)
    set(code_options -c)
  else()
    # nvcc tells a file's kind by its extension alone.
    configure_file("${path}" "${folder}/${digest}.${kind}" COPYONLY)
    list(APPEND code_options -dc)
  endif()
  add_custom_command(
    OUTPUT "${folder}/${object}"
    COMMAND
      ${command} ${flags} "$<OUTPUT_CONFIG:-Xcompiler=${host_option}>" ${code_options}
      ${digest}.${kind} -o "$<OUTPUT_CONFIG:${object}>"
    DEPENDS "${folder}/${digest}.${kind}"
    WORKING_DIRECTORY "${folder}"
    COMMENT "Wrapping ${path}"
    VERBATIM
  )
  set(${out} "${folder}/${object}" PARENT_SCOPE)
endfunction()
