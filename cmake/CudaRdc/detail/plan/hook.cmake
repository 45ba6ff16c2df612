# How CudaRdc gets to run before and after an image's host link.

# Build steps can be attached only while a directory is being read. For one that ended before
# CudaRdc was loaded, Ninja and Make have launchers.
function(_cudardc_plan_hook key)
  _cudardc_get(closure/${key} target)
  _cudardc_get(plan/${key} linker_language)
  _cudardc_get(project seen_directories)
  get_target_property(directory ${target} BINARY_DIR)
  set(reason "its directory was read before CudaRdc was loaded")
  if(directory STREQUAL CMAKE_BINARY_DIR OR directory IN_LIST seen_directories)
    set(hook PRE_LINK)
    set(reason "CudaRdc was loaded before its directory ended")
  elseif(NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    set(hook none)
  else()
    # Ours must be the outermost launcher, so that the project's own still get the linker's command.
    _cudardc_rule_launcher(outermost ${target})
    _cudardc_is_windows(is_windows)
    set(hook RULE_LAUNCH_LINK)
    if(outermost STREQUAL "" AND NOT is_windows AND linker_language MATCHES "^(C|CXX)$")
      set(hook ${linker_language}_LINKER_LAUNCHER)
    endif()
  endif()
  _cudardc_store(plan/${key} hook)
  _cudardc_set(reason/${key} hook "${reason}")
endfunction()

# The RULE_LAUNCH_LINK that is in effect for a target.
function(_cudardc_rule_launcher out target)
  _cudardc_property(launcher ${target} RULE_LAUNCH_LINK)
  if(launcher STREQUAL "")
    # Reading a directory's property also looks in those above it, and globally.
    get_target_property(directory ${target} BINARY_DIR)
    get_directory_property(launcher DIRECTORY "${directory}" RULE_LAUNCH_LINK)
  endif()
  set(${out} "${launcher}" PARENT_SCOPE)
endfunction()
