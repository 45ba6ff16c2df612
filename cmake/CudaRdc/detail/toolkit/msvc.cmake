# Finds cl.exe for nvcc. Visual Studio needs no developer prompt, so PATH may have none, or x86's.

# The x64 cl.exe that goes with the project, or nothing. Gives MinGW for a project built with that.
function(_cudardc_find_cl out host_compiler)
  _cudardc_project_variable(is_mingw MINGW)
  if(is_mingw OR host_compiler MATCHES "(g\\+\\+|gcc)[^/\\\\]*$")
    set(${out} MinGW PARENT_SCOPE)
    return()
  endif()
  _cudardc_project_variable(cxx CMAKE_CXX_COMPILER)
  _cudardc_project_variable(c CMAKE_C_COMPILER)
  file(TO_CMAKE_PATH "${host_compiler}" host_compiler)
  set(folders "${host_compiler}" "${cxx}" "${c}")
  list(TRANSFORM folders REPLACE "/[Cc][Ll](\\.[Ee][Xx][Ee])?$" "")

  # With only the CUDA language, or with clang-cl, CMake has not looked for it.
  file(TO_CMAKE_PATH "$ENV{PATH}" path)
  file(TO_CMAKE_PATH "$ENV{VSINSTALLDIR}" from_prompt)
  string(REGEX REPLACE ",[a-z]+=.*" "" instance "${CMAKE_GENERATOR_INSTANCE}")
  string(REGEX REPLACE "/VC/Tools/Llvm/.*" "" around_clang "${cxx}")
  _cudardc_toolset_folders(of_generator "${instance}")
  _cudardc_toolset_folders(others "${from_prompt};${around_clang}")
  list(APPEND folders ${of_generator} ${path} ${others})
  list(FILTER folders EXCLUDE REGEX "/[Hh]ost[^/]+/([Xx]86|[Aa][Rr][Mm][^/]*)/?$|^$")
  set(${out} "" PARENT_SCOPE)
  foreach(folder IN LISTS folders)
    if(EXISTS "${folder}/cl.exe")
      set(${out} "${folder}/cl.exe" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# The folders of x64 compilers in `installations` of Visual Studio, the likeliest toolset first.
function(_cudardc_toolset_folders out installations)
  _cudardc_project_variable(used_by_nvcc CMAKE_CUDA_SIMULATE_VERSION)
  string(REGEX REPLACE "^19(\\.[0-9]+).*" "14\\1" used_by_nvcc "${used_by_nvcc}")
  set(folders "")
  foreach(root IN LISTS installations)
    foreach(version IN ITEMS ${CMAKE_VS_PLATFORM_TOOLSET_VERSION} ${used_by_nvcc} 14)
      file(GLOB found "${root}/VC/Tools/MSVC/${version}*/bin/Hostx64/x64")
      list(SORT found COMPARE NATURAL ORDER DESCENDING)
      list(APPEND folders ${found})
    endforeach()
  endforeach()
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()

# cmake-lint: disable=C0103

# Puts the folder of `cl` first on PATH, where nvcc wants it unless it runs vcvars64.bat itself.
function(_cudardc_put_cl_on_path cl)
  if(NOT cl STREQUAL "")
    get_filename_component(folder "${cl}" DIRECTORY)
    set(ENV{PATH} "${folder};$ENV{PATH}")
  endif()
endfunction()

# The steps that the nvcc command that follows would take. A dry run never runs vcvars64.bat.
function(_cudardc_dry_run out out_result)
  _cudardc_get(cuda cl)
  set(path "$ENV{PATH}")
  _cudardc_put_cl_on_path("${cl}")
  execute_process(
    COMMAND ${ARGN} -dryrun
    WORKING_DIRECTORY "${CMAKE_BINARY_DIR}"
    RESULT_VARIABLE result
    OUTPUT_VARIABLE steps
    ERROR_VARIABLE steps
  )
  set(ENV{PATH} "${path}")
  set(${out} "${steps}" PARENT_SCOPE)
  set(${out_result} "${result}" PARENT_SCOPE)
endfunction()
