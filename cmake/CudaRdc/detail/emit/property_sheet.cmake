# <target>.props, for Visual Studio projects with no CMake and no CUDA integration. It imports
# <target>-release.props or <target>-debug.props, so that one prefix can hold both.

# Generates one library's sheets for one configuration.
function(_cudardc_write_property_sheets config target)
  _cudardc_property(package ${target} _CUDARDC_INSTALL_PACKAGE)
  _cudardc_sheet_id(id ${target})
  _cudardc_sheet_flavour(flavour ${config})
  _cudardc_sheet_contents(text ${config} ${target})
  _cudardc_sheet_document(text "${text}")
  _cudardc_build_file(sheet package-${package}/${config}/${target}-${flavour}.props)
  _cudardc_get(plan/fallback/${config}/${target} link_name)
  set(finished "${sheet}")
  if(NOT link_name STREQUAL "")
    # The fallback's job finishes it.
    _cudardc_job_name(job fallback ${config} ${target})
    _cudardc_build_file(sheet ${job}/sheet.in)
    _cudardc_build_file(finished ${job}/sheet.props)
  endif()
  _cudardc_only_in(applies ${config} 1)
  file(GENERATE OUTPUT "${sheet}" CONTENT "${text}" CONDITION "$<BOOL:${applies}>")
  _cudardc_fill_property(${target} _CUDARDC_INSTALL_sheet ${config} "${finished}")

  set(choice CudaRdcSheet_${id})
  set(stem "$(MSBuildThisFileDirectory)${target}")
  set(has_debug "Exists('${stem}-debug.props')")
  _cudardc_sheet_document(
    text
    "  <PropertyGroup>
    <${choice}>${stem}-release.props</${choice}>
    <${choice} Condition=\"!Exists('$(${choice})')
      or '$(Configuration)' == 'Debug' and ${has_debug}
      or '$(UseDebugLibraries)' == 'true' and ${has_debug}\">${stem}-debug.props</${choice}>
  </PropertyGroup>
  <Import Project=\"$(${choice})\" Condition=\"'$(CudaRdcImported_${id})' == ''\" />\n"
  )
  _cudardc_build_file(entry package-${package}/${target}.props)
  _cudardc_write_file("${entry}" "${text}")
  set_property(TARGET ${target} PROPERTY _CUDARDC_INSTALL_props "${entry}")
endfunction()

# What a configuration's sheet holds.
function(_cudardc_sheet_contents out config target)
  _cudardc_sheet_id(id ${target})
  _cudardc_sheet_toolkit(toolkit properties ${id})
  _cudardc_sheet_property(properties CudaRdcImported_${id} true "")
  set(imports "")
  set(libraries "")
  _cudardc_installed_dependencies(with_sheets others ${config} ${target} CUDARDC_PACKAGE_PROPS)
  foreach(item IN LISTS target others)
    _cudardc_sheet_library(${config} "${item}")
  endforeach()
  foreach(item IN LISTS with_sheets)
    _cudardc_sheet_import(${config} ${item})
  endforeach()

  set(fallback "")
  _cudardc_get(plan/fallback/${config}/${target} link_name runtime adds_runtime)
  if(NOT link_name STREQUAL "")
    list(APPEND libraries "${toolkit}cudadevrt.lib")
    if(adds_runtime)
      _cudardc_cudart_file(cudart ${runtime})
      get_filename_component(cudart "${cudart}" NAME)
      list(APPEND libraries "${toolkit}${cudart}")
    endif()
    _cudardc_sheet_fallback(fallback ${config} ${target})
  endif()

  _cudardc_installed_usage(given_folders given_macros ${config} ${target})
  set(folders "")
  foreach(folder IN LISTS given_folders)
    _cudardc_sheet_path(folder ${target} "${folder}")
    list(APPEND folders "${folder}")
  endforeach()
  set(macros "")
  foreach(macro IN LISTS given_macros)
    _cudardc_sheet_text(macro "${macro}")
    list(APPEND macros "${macro}")
  endforeach()
  _cudardc_sheet_list(folders AdditionalIncludeDirectories "${folders}")
  _cudardc_sheet_list(macros PreprocessorDefinitions "${macros}")
  _cudardc_sheet_list(libraries AdditionalDependencies "${libraries}")
  set(
    ${out}
    "  <PropertyGroup>\n${properties}  </PropertyGroup>\n${imports}  <ItemDefinitionGroup>
    <ClCompile>\n${folders}${macros}    </ClCompile>
    <Link>\n${libraries}    </Link>
  </ItemDefinitionGroup>\n${fallback}"
    PARENT_SCOPE
  )
endfunction()

# The folder of the toolkit's libraries, and the properties that find it. The user's choice comes
# first, then the release that built the library, as NVIDIA's installer names it or where it was.
function(_cudardc_sheet_toolkit out out_properties id)
  _cudardc_get(cuda version cudadevrt)
  string(REPLACE . _ version "${version}")
  string(REGEX MATCH "^(.*)/(lib(/x64)?)/[^/]*$" matched "${cudadevrt}")
  set(below "${CMAKE_MATCH_2}")
  _cudardc_sheet_text(root "${CMAKE_MATCH_1}")
  set(name CudaRdcToolkit_${id})
  set(lines "")
  _cudardc_sheet_property(lines ${name} "$(CudaRdcToolkitDir)" "")
  _cudardc_sheet_property(lines ${name} "$(CUDA_PATH_V${version})" "'$(${name})' == ''")
  _cudardc_sheet_property(lines ${name} "${root}" "'$(${name})' == '' and Exists('${root}')")
  _cudardc_sheet_property(lines ${name} "$(CUDA_PATH)" "'$(${name})' == ''")
  set(${out} "$(${name})/${below}/" PARENT_SCOPE)
  set(${out_properties} "${lines}" PARENT_SCOPE)
endfunction()

# Adds a link item with no sheet of its own to the caller's `libraries` and `properties`.
function(_cudardc_sheet_library config item)
  _cudardc_property(type "${item}" TYPE)
  _cudardc_property(is_imported "${item}" IMPORTED)
  _cudardc_property(libdir ${target} _CUDARDC_INSTALL_LIBDIR)
  _cudardc_sheet_id(item_id "${item}")
  set(name CudaRdcLibrary_${item_id})
  if(item MATCHES "^CUDA::(cu[a-zA-Z_]+|nv[a-zA-Z_]+|npp[a-z]+)$")
    string(REPLACE _driver "" library "${CMAKE_MATCH_1}")
    list(APPEND libraries "${toolkit}${library}.lib")
  elseif(type MATCHES "^(STATIC|SHARED|UNKNOWN)_LIBRARY$")
    if(is_imported)
      _cudardc_imported_property(path ${item} IMPLIB ${config})
      if(path STREQUAL "")
        _cudardc_imported_property(path ${item} LOCATION ${config})
      endif()
      _cudardc_sheet_find(${name} "${path}" "../")
    else()
      _cudardc_sheet_path(folder ${target} "${libdir}")
      _cudardc_sheet_property(properties ${name} "${folder}/$<TARGET_LINKER_FILE_NAME:${item}>" "")
    endif()
    list(APPEND libraries "$(${name})")
  elseif(item MATCHES "^\\\${prefix}/(.*)")
    _cudardc_sheet_path(path ${target} "${CMAKE_MATCH_1}")
    list(APPEND libraries "${path}")
  elseif(type STREQUAL "" AND NOT item MATCHES "::|\\$<")
    string(REGEX REPLACE "^(-l)?([A-Za-z0-9_][A-Za-z0-9_+-]*)$" "\\2.lib" item "${item}")
    _cudardc_sheet_text(item "${item}")
    list(APPEND libraries "${item}")
  endif()
  set(libraries "${libraries}" PARENT_SCOPE)
  set(properties "${properties}" PARENT_SCOPE)
endfunction()

# Adds the sheet of a library that CudaRdc installs to the caller's `imports` and `properties`.
function(_cudardc_sheet_import config item)
  _cudardc_sheet_id(item_id ${item})
  _cudardc_property(stem ${item} CUDARDC_PACKAGE_PROPS)
  _cudardc_property(is_imported ${item} IMPORTED)
  _cudardc_sheet_flavour(flavour ${config})
  set(sheet "$(MSBuildThisFileDirectory)${stem}-${flavour}.props")
  if(is_imported)
    _cudardc_imported_configuration(imported_config ${item} ${config})
    _cudardc_sheet_flavour(flavour "${imported_config}")
    _cudardc_imported_property(library ${item} IMPLIB ${config})
    if(library STREQUAL "")
      _cudardc_imported_property(library ${item} LOCATION ${config})
    endif()
    get_filename_component(folder "${library}" DIRECTORY)
    _cudardc_sheet_find(CudaRdcSheet_${item_id} "${folder}/msbuild/${stem}-${flavour}.props" "")
    set(sheet "$(CudaRdcSheet_${item_id})")
  endif()
  set(condition "'$(CudaRdcImported_${item_id})' == ''")
  set(imports "${imports}  <Import Project=\"${sheet}\" Condition=\"${condition}\" />\n" PARENT_SCOPE)
  set(properties "${properties}" PARENT_SCOPE)
endfunction()

# Adds to the caller's `properties` one that names another package's file: the user's choice, a
# file of that name in our own prefix, or `path`.
function(_cudardc_sheet_find name path up)
  get_filename_component(file "${path}" NAME)
  _cudardc_sheet_text(path "${path}")
  _cudardc_sheet_text(file "${file}")
  set(beside "$(MSBuildThisFileDirectory)${up}${file}")
  set(is_unset "'$(${name})' == ''")
  _cudardc_sheet_property(properties ${name} "${beside}" "${is_unset} and Exists('${beside}')")
  _cudardc_sheet_property(properties ${name} "${path}" "${is_unset}")
  set(properties "${properties}" PARENT_SCOPE)
endfunction()
