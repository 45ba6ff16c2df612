# The header, the rule and the job of each call of cudardc_embed. Its key is <target>/<name>.

# The job's name, and its generated source. `config` may be an expression.
function(_cudardc_name_embedding out_job out_source key config)
  _cudardc_get(embed/${key} language)
  get_filename_component(name ${key} NAME)
  string(REPLACE / - job embed-${key})
  get_property(is_multi GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(is_multi)
    string(APPEND job "-${config}")
  endif()
  set(extension_CXX cpp)
  set(extension_C c)
  set(extension_CUDA cu)
  _cudardc_build_file(source "${job}/${name}_bytes.${extension_${language}}")
  set(${out_job} "${job}" PARENT_SCOPE)
  set(${out_source} "${source}" PARENT_SCOPE)
endfunction()

# Adds what can only be added from the caller's directory. The planner writes the job later.
function(_cudardc_add_embedding_rule key)
  _cudardc_get(embed/${key} sources module symbol)
  get_filename_component(target ${key} DIRECTORY)
  get_filename_component(name ${key} NAME)
  _cudardc_name_embedding(job source ${key} "$<CONFIG>")
  _cudardc_write_embedding_header(${target} ${name} ${symbol})

  _cudardc_build_file(folder "${job}")
  _cudardc_job_command(command embed "$<OUTPUT_CONFIG:${job}>")
  set(inputs ${sources} DEPFILE "${folder}/headers.d")
  if(NOT module STREQUAL "")
    _cudardc_property(inputs ${module} CUDARDC_FILE)
    add_dependencies(${target} ${module})
  endif()
  add_custom_command(
    OUTPUT "${source}"
    COMMAND ${command}
    DEPENDS "${folder}/job.cmake" "${folder}/usage.cmake" ${inputs}
    COMMENT "Embedding ${name} in ${target}"
    VERBATIM
  )
  target_sources(${target} PRIVATE "${source}")
  _cudardc_property(directory ${target} BINARY_DIR)
  if(NOT directory STREQUAL CMAKE_CURRENT_BINARY_DIR)
    # A rule reaches only the targets of its own directory.
    _cudardc_add_helper(cudardc_embed_${target}_${name} DEPENDS "${source}")
    add_dependencies(${target} cudardc_embed_${target}_${name})
    if(NOT module STREQUAL "")
      add_dependencies(cudardc_embed_${target}_${name} ${module})
    endif()
  endif()
endfunction()

# The header never changes with the bytes, so an edit of those compiles nothing else again.
function(_cudardc_write_embedding_header target name symbol)
  _cudardc_module_file(template detail/emit/embedded.h.in)
  _cudardc_build_file(folder include-${target})
  file(READ "${template}" text)
  string(CONFIGURE "${text}" text @ONLY)
  _cudardc_write_file("${folder}/${name}.h" "${text}")
  _cudardc_property(type ${target} TYPE)
  set(scope PRIVATE)
  if(type MATCHES "^(STATIC|OBJECT)_LIBRARY$")
    set(scope PUBLIC)
  endif()
  target_include_directories(${target} ${scope} "$<BUILD_INTERFACE:${folder}>")
endfunction()

# Writes every job.
function(_cudardc_emit_embeds configs)
  _cudardc_get(project embeds)
  foreach(key IN LISTS embeds)
    get_filename_component(target ${key} DIRECTORY)
    foreach(config IN LISTS configs)
      _cudardc_built_in(is_built ${config} ${target})
      if(NOT is_built STREQUAL "")
        _cudardc_emit_embedding(${key} ${target} ${config})
      endif()
    endforeach()
  endforeach()
endfunction()

# Writes what ../scripts/embed.cmake needs in one configuration.
function(_cudardc_emit_embedding key target config)
  _cudardc_get(embed/${key} sources module architectures language symbol)
  _cudardc_name_embedding(job source ${key} ${config})
  get_filename_component(name ${key} NAME)
  set(file "")
  set(command "")
  set(flags "")
  set(cl "")
  if(module STREQUAL "")
    _cudardc_get(cuda command flags cl)
    _cudardc_directory_variable(has_cuda ${target} CMAKE_CUDA_COMPILER_LOADED)
    _cudardc_property(directory ${target} BINARY_DIR)
    if(has_cuda)
      _cudardc_cuda_flags(flags "${directory}" ${config})
    endif()
    _cudardc_is_visual_studio(is_visual_studio)
    if(is_visual_studio)
      list(APPEND command --use-local-env)
    endif()
  else()
    _cudardc_property(file ${module} CUDARDC_FILE)
  endif()
  set(fields "target;name;symbol;source;language;sources;architectures;command;flags;cl")
  _cudardc_job_text(text job ${fields})
  # A script does not know which system is built for.
  string(APPEND text "set(CMAKE_SYSTEM_NAME ${CMAKE_SYSTEM_NAME})\n")
  _cudardc_build_file(folder ${job})
  _cudardc_write_file("${folder}/job.cmake" "${text}")
  _cudardc_write_embedding_usage("${folder}" ${target} ${config} ${language} "${file}")

  set(options "")
  _cudardc_directory_variable(compiler ${target} CMAKE_${language}_COMPILER_ID)
  if(compiler MATCHES "GNU|Clang|IntelLLVM" AND NOT CMAKE_SYSTEM_NAME STREQUAL "Windows")
    # An archive's index lacks the symbols that assembly code in an LTO object defines.
    set(options -fno-lto)
  endif()
  set_source_files_properties(
    "${source}"
    TARGET_DIRECTORY ${target}
    PROPERTIES
      GENERATED TRUE
      COMPILE_OPTIONS "${options}"
      SKIP_PRECOMPILE_HEADERS TRUE
      SKIP_UNITY_BUILD_INCLUSION TRUE
      SKIP_AUTOGEN TRUE
      SKIP_LINTING TRUE
  )
endfunction()

# Writes the part of a job that only CMake can evaluate: the target's usage requirements, as they
# are for CUDA if the project has that language.
function(
  _cudardc_write_embedding_usage
  folder
  target
  config
  language
  file
)
  set(includes "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
  set(definitions "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
  set(options "$<TARGET_PROPERTY:${target},COMPILE_OPTIONS>")
  set(standards "$<TARGET_PROPERTY:${target},COMPILE_FEATURES>")
  foreach(kind IN ITEMS CXX CUDA)
    string(APPEND standards ";_std_$<TARGET_PROPERTY:${target},${kind}_STANDARD>")
  endforeach()
  _cudardc_job_text(usage job file includes definitions options standards)
  _cudardc_job_text(host_usage host options)

  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  set(view ${language})
  if("CUDA" IN_LIST languages)
    set(view CUDA)
  endif()
  _cudardc_only_in(applies ${config} 1)
  file(
    GENERATE OUTPUT "${folder}/usage.cmake"
    CONTENT "${usage}"
    CONDITION "$<AND:$<BOOL:${applies}>,$<COMPILE_LANGUAGE:${view}>>"
    TARGET ${target}
  )
  file(
    GENERATE OUTPUT "${folder}/host_usage.cmake"
    CONTENT "${host_usage}"
    CONDITION "$<AND:$<BOOL:${applies}>,$<COMPILE_LANGUAGE:${language}>>"
    TARGET ${target}
  )
endfunction()
