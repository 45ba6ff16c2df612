# The part of a property sheet that links the fallback, and stops a build in which it would fail.

# Gives that part, and adds to the caller's `properties`. The fallback is left out where the sheet
# of a library above covers this one.
function(_cudardc_sheet_fallback out config target)
  _cudardc_get(closure/fallback/${config}/${target} link_items units)
  _cudardc_property(name ${target} _CUDARDC_INSTALL_NAME)
  _cudardc_installed_folder(libdir ${config} ${target})
  _cudardc_sheet_id(id ${target})
  _cudardc_msvc_runtime(runtime ${config} ${target})
  set(tasks "")
  _cudardc_sheet_require_runtime(${name} "${runtime}")
  list(REMOVE_ITEM link_items ${target})
  foreach(item IN LISTS link_items)
    _cudardc_get("installed/${item}" link_symbol)
    _cudardc_property(imported_symbol "${item}" CUDARDC_PACKAGE_LINK_SYMBOL)
    if(NOT "${link_symbol}${imported_symbol}" STREQUAL "")
      _cudardc_sheet_id(item_id ${item})
      _cudardc_sheet_property(properties CudaRdcCovered_${item_id} true "")
    endif()
  endforeach()
  foreach(item IN LISTS units)
    _cudardc_get(node/${config}/${item} type)
    _cudardc_property(is_imported ${item} IMPORTED)
    _cudardc_sheet_id(item_id ${item})
    _cudardc_sheet_claim(${name} ${item_id} "hold the device code of ${item}")
    if(is_imported AND type STREQUAL "STATIC_LIBRARY")
      _cudardc_library_file(path ${config} ${item})
      set(fix "Rebuild and install ${name}.")
      _cudardc_sheet_require_file(${name} "$(CudaRdcLibrary_${item_id})" "${path}" "${fix}")
    endif()
  endforeach()

  _cudardc_get(cuda version cudadevrt)
  string(APPEND tasks "    <!-- cudadevrt -->\n")
  _cudardc_sheet_claim(${name} cudadevrt "use the device runtime, as a device-side launch does")
  set(fix "Install CUDA ${version}, and set CudaRdcToolkitDir to its folder.")
  _cudardc_sheet_require_file(${name} "${toolkit}cudadevrt.lib" "${cudadevrt}" "${fix}")
  string(APPEND tasks "    <!-- /cudadevrt -->\n")

  _cudardc_sheet_path(folder ${config} ${target} "${libdir}")
  _cudardc_companion_name(archive ${target} dlink)
  _cudardc_sheet_list(archive AdditionalDependencies "${folder}/${archive}")
  set(condition "Condition=\"'$(CudaRdcCovered_${id})' == ''\"")
  string(
    CONCAT text
    "  <ItemDefinitionGroup ${condition}>\n    <Link>\n${archive}    </Link>\n"
    "  </ItemDefinitionGroup>\n"
    "  <Target Name=\"CudaRdcCheck_${id}\" BeforeTargets=\"PrepareForBuild\" ${condition}>\n"
    "${tasks}  </Target>\n"
  )
  set(${out} "${text}" PARENT_SCOPE)
  set(properties "${properties}" PARENT_SCOPE)
endfunction()

# Adds an error to the caller's `tasks`.
function(_cudardc_sheet_error condition)
  list(JOIN ARGN "" text)
  string(APPEND tasks "    <Error Condition=\"${condition}\"\n      Text=\"CudaRdc: ${text}\" />\n")
  set(tasks "${tasks}" PARENT_SCOPE)
endfunction()

# Adds the tasks that refuse a second fallback over one thing.
function(_cudardc_sheet_claim name thing reason)
  set(claim CudaRdcLinked_${thing})
  _cudardc_sheet_error(
    "'$(${claim})' != ''"
    "the ready-made device links of $(${claim}) and ${name} both ${reason}, so they cannot be in "
    "one program. Put one of the libraries into a DLL, or build this project with CMake and nvcc."
  )
  string(
    APPEND tasks
    "    <PropertyGroup>\n      <${claim}>${name}</${claim}>\n    </PropertyGroup>\n"
  )
  set(tasks "${tasks}" PARENT_SCOPE)
endfunction()

# Adds the tasks that refuse a `file` other than the one at `path` when the fallback was made.
function(_cudardc_sheet_require_file name file path fix)
  _cudardc_sheet_error("!Exists('${file}')" "${name} needs ${file}, which is not there. ${fix}")
  string(
    APPEND tasks
    "    <GetFileHash Files=\"${file}\">\n"
    "      <Output TaskParameter=\"Hash\" PropertyName=\"CudaRdcHash\" />\n    </GetFileHash>\n"
  )
  _cudardc_sheet_error(
    "'$(CudaRdcHash)' != '<sha256 ${path}>'"
    "the ready-made device link of ${name} was made from another build of ${file}. ${fix}"
  )
  set(tasks "${tasks}" PARENT_SCOPE)
endfunction()

# Adds the task that refuses another C runtime than `flag`.
function(_cudardc_sheet_require_runtime name flag)
  set(setting_MT MultiThreaded)
  set(setting_MTd MultiThreadedDebug)
  set(setting_MD MultiThreadedDLL)
  set(setting_MDd MultiThreadedDebugDLL)
  set(chosen "%(ClCompile.RuntimeLibrary)")
  if(NOT flag STREQUAL "")
    _cudardc_sheet_error(
      "'${chosen}' != '' and '${chosen}' != '${setting_${flag}}'"
      "${name} was built for the C runtime ${setting_${flag}} (/${flag}), but this project uses "
      "${chosen}. Change its Runtime Library, or install a build of ${name} that matches."
    )
  endif()
  set(tasks "${tasks}" PARENT_SCOPE)
endfunction()
