# A project's own config file includes CudaRdc/CudaRdc.cmake beside itself. To let that file serve
# the build tree too, each copy of it there gets the modules.

# Notes where a call of cudardc_install may have its config file in the build tree.
function(_cudardc_offer_build_tree destination)
  _cudardc_append(project export_roots "${CMAKE_CURRENT_BINARY_DIR}" "${PROJECT_BINARY_DIR}")
  if(NOT IS_ABSOLUTE "${destination}" AND NOT destination MATCHES "\\$<|\\.\\.")
    # A file from file(GENERATE) is not there to be found yet.
    _cudardc_append(project export_mirrors "${PROJECT_BINARY_DIR}/${destination}")
  endif()
endfunction()

# Copies the modules to all those places.
function(_cudardc_equip_build_tree)
  _cudardc_get(project export_roots export_mirrors)
  if(export_roots STREQUAL "")
    return()
  endif()
  _cudardc_find_config_folders(folders "${CMAKE_BINARY_DIR};${export_roots}")
  if(NOT CMAKE_BINARY_DIR STREQUAL CMAKE_SOURCE_DIR)
    list(APPEND folders ${export_mirrors})
  endif()
  list(REMOVE_DUPLICATES folders)
  _cudardc_module_file(modules .)
  foreach(folder IN LISTS folders)
    _cudardc_digest(digest "${folder}")
    _cudardc_build_file(stamp copies/${digest}.stamp)
    # Any other copy belongs to a package that was installed into the build tree.
    if(EXISTS "${stamp}" OR NOT EXISTS "${folder}/CudaRdc/CudaRdc.cmake")
      _cudardc_write_file("${stamp}" "${folder}\n")
      # A file that only forwards would break a project that installs this folder as a whole.
      file(
        COPY "${modules}.cmake" "${modules}"
        DESTINATION "${folder}/CudaRdc"
        NO_SOURCE_PERMISSIONS
      )
    endif()
  endforeach()
endfunction()

# The folders at most four levels below `roots` whose config file includes the modules.
function(_cudardc_find_config_folders out roots)
  list(REMOVE_DUPLICATES roots)
  set(files "")
  foreach(root IN LISTS roots)
    string(REGEX REPLACE "[[*?]" "[\\0]" pattern "${root}")
    foreach(depth RANGE 4)
      file(GLOB found "${pattern}/*[Cc]onfig.cmake")
      list(APPEND files ${found})
      string(APPEND pattern "/*")
    endforeach()
  endforeach()
  list(REMOVE_DUPLICATES files)

  set(folders "")
  foreach(path IN LISTS files)
    file(RELATIVE_PATH inside "${CMAKE_BINARY_DIR}" "${path}")
    # FetchContent keeps sources in <name>-src.
    if(EXISTS "${path}" AND NOT inside MATCHES "(^|/)CMakeFiles/|-src/")
      file(STRINGS "${path}" includes REGEX "CudaRdc/CudaRdc\\.cmake" LIMIT_COUNT 1)
      if(NOT includes STREQUAL "")
        get_filename_component(folder "${path}" DIRECTORY)
        list(APPEND folders "${folder}")
      endif()
    endif()
  endforeach()
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()
