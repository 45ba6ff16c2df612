# <target>.pc, for consumers with no CMake.

# Generates one library's file for one configuration.
function(_cudardc_write_pkg_config config target)
  _cudardc_property(package ${target} _CUDARDC_INSTALL_PACKAGE)
  _cudardc_property(home ${target} _CUDARDC_INSTALL_LIBDIR)
  _cudardc_installed_folder(libdir ${config} ${target})
  _cudardc_property(includedir ${target} _CUDARDC_INSTALL_INCLUDEDIR)
  _cudardc_get(package/${package} version)
  if(version STREQUAL "")
    set(version 0)
  endif()

  set(prefix "${CMAKE_INSTALL_PREFIX}")
  if(NOT IS_ABSOLUTE "${home}")
    file(RELATIVE_PATH up "/prefix/${home}/pkgconfig" /prefix)
    string(REGEX REPLACE "/$" "" prefix "\${pcfiledir}/${up}")
  endif()
  foreach(folder IN ITEMS libdir includedir)
    if(NOT IS_ABSOLUTE "${${folder}}")
      string(PREPEND ${folder} "\${prefix}/")
    endif()
  endforeach()
  _cudardc_pkg_config_toolkit_folders(cudalibdir cudaincludedir)

  _cudardc_pkg_config_own_libraries(libraries ${config} ${target} "\${libdir}")
  _cudardc_pkg_config_dependencies(requires others ${config} ${target})
  _cudardc_pkg_config_runtime(runtime ${config} ${target})
  list(APPEND libraries ${others} ${runtime})
  _cudardc_pkg_config_cflags(cflags ${config} ${target})
  foreach(
    words
    IN
    ITEMS prefix libdir includedir cudalibdir cudaincludedir requires libraries cflags
  )
    list(TRANSFORM ${words} REPLACE "[ \"'#\\\\]" "\\\\\\0")
    list(JOIN ${words} " " ${words})
  endforeach()

  string(
    CONCAT text
    "prefix=${prefix}\nlibdir=${libdir}\nincludedir=${includedir}\ncudalibdir=${cudalibdir}\n"
    "cudaincludedir=${cudaincludedir}\n\n"
    "Name: ${target}\nDescription: The ${target} library of ${package}\nVersion: ${version}\n"
    "Requires: ${requires}\nCflags: ${cflags}\nLibs: ${libraries}\n"
  )
  _cudardc_build_file(path package-${package}/${config}/${target}.pc)
  _cudardc_only_in(applies ${config} 1)
  file(GENERATE OUTPUT "${path}" CONTENT "${text}" CONDITION "$<BOOL:${applies}>")
  _cudardc_append_property(${target} _CUDARDC_INSTALL_pc ${config} "${path}")
endfunction()

# What a library links: the names of those with a file of their own, and flags for the others.
function(_cudardc_pkg_config_dependencies out_requires out_libraries config target)
  _cudardc_installed_dependencies(with_files others ${config} ${target} CUDARDC_PACKAGE_PKG_CONFIG)
  set(requires "")
  foreach(item IN LISTS with_files)
    _cudardc_property(file ${item} CUDARDC_PACKAGE_PKG_CONFIG)
    list(APPEND requires ${file})
  endforeach()

  set(givers "${target};${others}")
  _cudardc_installed_values(folders ${config} "${givers}" INTERFACE_LINK_DIRECTORIES link)
  set(libraries "")
  foreach(folder IN LISTS folders)
    _cudardc_pkg_config_folder(folder "${folder}")
    list(APPEND libraries "-L${folder}")
  endforeach()
  _cudardc_installed_values(options ${config} "${givers}" INTERFACE_LINK_OPTIONS link)
  _cudardc_option_words(options "${options}")
  list(APPEND libraries ${options})
  _cudardc_get(plan/fallback/${config}/${target} adds_runtime)
  set(cudart "(-l|[/:]lib)cudart(_static)?(\\.a|\\.so[.0-9]*)?(;|$)")
  foreach(item IN LISTS others)
    _cudardc_pkg_config_flags(flags ${config} "${item}")
    # Where the plan adds a cudart, it has overruled any other.
    if(NOT adds_runtime OR NOT flags MATCHES "${cudart}")
      list(APPEND libraries ${flags})
    endif()
  endforeach()
  set(${out_requires} "${requires}" PARENT_SCOPE)
  set(${out_libraries} "${libraries}" PARENT_SCOPE)
endfunction()

# The CUDA runtime and what it needs, where the library leaves them to its consumer.
function(_cudardc_pkg_config_runtime out config target)
  _cudardc_get(plan/fallback/${config}/${target} runtime adds_runtime)
  set(words "")
  if(adds_runtime AND runtime STREQUAL "Static")
    set(words "-L\${cudalibdir}" -lcudart_static)
  elseif(adds_runtime)
    _cudardc_cudart_file(cudart Shared)
    get_filename_component(name "${cudart}" NAME)
    set(words "-L\${cudalibdir}" -l:${name} "-Wl,-rpath,\${cudalibdir}")
  endif()
  _cudardc_get(node/${config}/${target} type)
  if(NOT runtime STREQUAL "" OR type STREQUAL "STATIC_LIBRARY")
    _cudardc_cxx_runtime(cxx)
    _cudardc_system_libraries(system)
    list(APPEND words ${cxx} ${system})
  endif()
  set(${out} "${words}" PARENT_SCOPE)
endfunction()

# The include folders, definitions and options that a consumer needs.
function(_cudardc_pkg_config_cflags out config target)
  _cudardc_installed_usage(folders macros options ${config} ${target})
  _cudardc_property(includedir ${target} _CUDARDC_INSTALL_INCLUDEDIR)
  list(REMOVE_ITEM folders "${includedir}")
  set(words "-I\${includedir}")
  foreach(folder IN LISTS folders)
    _cudardc_pkg_config_folder(folder "${folder}")
    list(APPEND words "-I${folder}")
  endforeach()
  list(REMOVE_DUPLICATES words)
  list(TRANSFORM macros REPLACE "^(-D)?(.+)" "-D\\2")
  _cudardc_option_words(options "${options}")
  list(APPEND words ${macros} ${options})
  set(${out} "${words}" PARENT_SCOPE)
endfunction()
