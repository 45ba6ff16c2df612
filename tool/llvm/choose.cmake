# A broken LLVM package raises errors that CMake cannot catch, not even in try_compile(). So
# another CMake process loads the package first, and links a small program with it.

# Writes this build's settings as an initial cache, so that the trial finds the same LLVM.
function(_cudardc_write_trial_cache file)
  get_cmake_property(names CACHE_VARIABLES)
  set(text "")
  foreach(name IN LISTS names ITEMS CMAKE_GENERATOR_INSTANCE)
    get_property(type CACHE "${name}" PROPERTY TYPE)
    if(name STREQUAL "CMAKE_GENERATOR_INSTANCE" OR NOT type MATCHES "^(INTERNAL|STATIC)$")
      string(APPEND text "set([==[${name}]==] [==[${${name}}]==] CACHE STRING [[]])\n")
    endif()
  endforeach()
  file(WRITE "${file}" "${text}")
endfunction()

# Configures and builds the trial in `folder`, and adds the output to trial.log there.
function(_cudardc_try_llvm out_works folder linkage)
  set(generator -G "${CMAKE_GENERATOR}")
  if(CMAKE_GENERATOR_PLATFORM)
    list(APPEND generator -A "${CMAKE_GENERATOR_PLATFORM}")
  endif()
  if(CMAKE_GENERATOR_TOOLSET)
    list(APPEND generator -T "${CMAKE_GENERATOR_TOOLSET}")
  endif()
  execute_process(
    COMMAND
      "${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/trial" -B "${folder}" ${generator}
      -C "${folder}/settings.cmake" -DLINKAGE=${linkage}
    RESULT_VARIABLE status
    OUTPUT_VARIABLE output
    ERROR_VARIABLE output
  )
  file(APPEND "${folder}/trial.log" "==== Linking LLVM ${linkage}\n${output}")
  if(status EQUAL 0)
    execute_process(
      COMMAND "${CMAKE_COMMAND}" --build "${folder}" --config Release --target trial
      RESULT_VARIABLE status
      OUTPUT_VARIABLE output
      ERROR_VARIABLE output
    )
    file(APPEND "${folder}/trial.log" "${output}")
  endif()
  string(COMPARE EQUAL "${status}" 0 works)
  set(${out_works} ${works} PARENT_SCOPE)
endfunction()

# Gives what a successful trial depends on. The time tells when the package has been replaced.
function(_cudardc_describe_llvm out)
  file(TIMESTAMP "${LLVM_DIR}/LLVMConfig.cmake" time UTC)
  set(${out} "${LLVM_DIR}|${time}|${CUDARDC_SHARED_LLVM}" PARENT_SCOPE)
endfunction()

# Gives static or shared and sets LLVM_DIR, or gives no linkage and the reason.
function(_cudardc_choose_llvm out_linkage out_problem)
  set(${out_linkage} "" PARENT_SCOPE)
  set(needs "It needs the development files of LLVM 14 or later (Debian: llvm-dev)")
  set(${out_problem} "${needs}; set LLVM_DIR if they are installed." PARENT_SCOPE)
  if(CMAKE_DISABLE_FIND_PACKAGE_LLVM)
    return()
  endif()
  _cudardc_describe_llvm(description)
  if(description STREQUAL "${_CUDARDC_LLVM_TRIED}")
    set(${out_linkage} ${_CUDARDC_LLVM_LINKAGE} PARENT_SCOPE)
    return()
  endif()

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/llvm-trial")
  file(REMOVE_RECURSE "${folder}")
  _cudardc_write_trial_cache("${folder}/settings.cmake")
  # Static comes first, so that a wheel or an archive runs where LLVM is not installed.
  set(linkages static shared)
  if(CUDARDC_SHARED_LLVM)
    set(linkages shared)
  endif()
  foreach(linkage IN LISTS linkages)
    _cudardc_try_llvm(works "${folder}" ${linkage})
    if(EXISTS "${folder}/CMakeCache.txt")
      load_cache("${folder}" READ_WITH_PREFIX trial_ LLVM_DIR _TOO_OLD_OR_ABSENT)
    endif()
    if(trial__TOO_OLD_OR_ABSENT)
      return()
    elseif(works)
      set(LLVM_DIR "${trial_LLVM_DIR}" CACHE PATH "The folder that holds LLVMConfig.cmake" FORCE)
      _cudardc_describe_llvm(description)
      set(_CUDARDC_LLVM_TRIED "${description}" CACHE INTERNAL "")
      set(_CUDARDC_LLVM_LINKAGE ${linkage} CACHE INTERNAL "")
      set(${out_linkage} ${linkage} PARENT_SCOPE)
      return()
    endif()
  endforeach()
  string(
    CONCAT problem
    "A small program does not build with the LLVM in \"${trial_LLVM_DIR}\". Install what "
    "${folder}/trial.log says is missing, or set LLVM_DIR to another LLVM."
  )
  set(${out_problem} "${problem}" PARENT_SCOPE)
endfunction()
