# What link options and flags say.

# The options in one property that are meant for a device link alone.
function(_cudardc_device_link_options out configs target property)
  _cudardc_property(text ${target} ${property})
  set(options "")
  if(text MATCHES "DEVICE_LINK")
    _cudardc_evaluate(options "${text}" "${configs}" device_link)
    string(REPLACE "$<DEVICE_LINK:" "$<0:" others "${text}")
    _cudardc_evaluate(others "${others}" "${configs}" device_link)
    list(REMOVE_ITEM options "" ${others})
  endif()
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# The folders that a target's properties have -l search. `prefix` is INTERFACE_ or nothing.
function(_cudardc_link_folders out configs target prefix)
  _cudardc_evaluate_property(folders ${target} ${prefix}LINK_DIRECTORIES "${configs}" link)
  _cudardc_evaluate_property(options ${target} ${prefix}LINK_OPTIONS "${configs}" link)
  _cudardc_folders_in_flags(more "${options}")
  list(APPEND folders ${more})
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()

# The folders of the -L options among `flags`.
function(_cudardc_folders_in_flags out flags)
  # One link item may hold several flags.
  string(REGEX REPLACE " +(-[LlW])" ";\\1" flags ";${flags}")
  _cudardc_searched_folders(folders "${flags}")
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()

# The flags that an image's directory and its own properties give to the host's linker.
function(_cudardc_host_link_flags out config image)
  get_target_property(directory ${image} BINARY_DIR)
  get_target_property(type ${image} TYPE)
  string(REGEX MATCH "^EXE|^[A-Z]+" kind ${type})
  _cudardc_directory_flags(flags "${directory}" CMAKE_${kind}_LINKER_FLAGS ${config})
  _cudardc_property(legacy ${image} LINK_FLAGS)
  separate_arguments(legacy NATIVE_COMMAND "${legacy}")
  _cudardc_evaluate_property(options ${image} LINK_OPTIONS ${config} link)
  set(${out} "${flags};${legacy};${options}" PARENT_SCOPE)
endfunction()

# The items that lie between two flags, such as --whole-archive and --no-whole-archive, in the link
# lists of `names`.
function(
  _cudardc_items_between
  out
  config
  names
  opening
  closing
)
  set(found "")
  foreach(name IN LISTS names)
    _cudardc_get("node/${config}/${name}" configs)
    _cudardc_property(interface "${name}" INTERFACE_LINK_LIBRARIES)
    _cudardc_property(implementation "${name}" LINK_LIBRARIES)
    _cudardc_link_items(
      items "${implementation};${closing};${interface}" "${configs}" whole_archive
    )
    set(is_inside FALSE)
    foreach(item IN LISTS items)
      if(item MATCHES "${closing}$")
        set(is_inside FALSE)
      elseif(item MATCHES "${opening}$")
        set(is_inside TRUE)
      elseif(is_inside)
        _cudardc_real_name(item "${item}")
        list(APPEND found "${item}")
      endif()
    endforeach()
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# Where the host's linker looks for the -l items of `target`, in order.
function(
  _cudardc_library_search_path
  out
  config
  target
  link_items
  flags
)
  _cudardc_link_folders(folders ${config} ${target} "")
  _cudardc_collect_sparse(inherited node/${config} link_folders "${link_items}")
  _cudardc_folders_in_flags(from_flags "${flags};${link_items}")
  list(APPEND folders ${inherited} ${from_flags})
  foreach(language IN ITEMS CUDA CXX C)
    _cudardc_project_variable(implicit CMAKE_${language}_IMPLICIT_LINK_DIRECTORIES)
    list(APPEND folders ${implicit})
  endforeach()
  list(REMOVE_DUPLICATES folders)
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()
