# sccache runs nvcc's steps itself, one by one, and so fails on some of nvcc's options.

# Whether a target's CUDA sources are compiled through sccache.
function(_cudardc_uses_sccache out target)
  _cudardc_properties(${target} CUDA_COMPILER_LAUNCHER RULE_LAUNCH_COMPILE BINARY_DIR)
  get_directory_property(rule DIRECTORY "${_cudardc_BINARY_DIR}" RULE_LAUNCH_COMPILE)
  _cudardc_get(cuda nvcc)
  set(tools "${_cudardc_CUDA_COMPILER_LAUNCHER};${_cudardc_RULE_LAUNCH_COMPILE};${rule};${nvcc}")
  set(${out} FALSE PARENT_SCOPE)
  if(tools MATCHES "sccache[^/;]*([ ;]|$)")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# Sets `bypasses_sccache` where that cannot compile LTO IR. Some builds of sccache can.
function(_cudardc_plan_sccache config settings)
  _cudardc_get(settings/${config}/${settings} example compiles_lto)
  _cudardc_property(launcher ${example} CUDA_COMPILER_LAUNCHER)
  if(compiles_lto AND launcher MATCHES "sccache[^/;]*$" AND CMAKE_GENERATOR MATCHES "Ninja|Make")
    _cudardc_launcher_compiles_lto(works "${launcher}")
    if(NOT works)
      _cudardc_set(compile/${config}/${settings} bypasses_sccache TRUE)
    endif()
  endif()
endfunction()
