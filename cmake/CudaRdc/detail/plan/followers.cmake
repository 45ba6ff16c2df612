# Images that would get the same plan. The first is their leader, and is planned, checked and
# described for all. Each of the others is a follower, and has no records of its own.

# The text that is equal for two images only if their plans are, their names apart. Nothing for an
# image that must be planned alone. Keeps the last image's way through the relays in the caller's
# `resolved` and `resolution`, as neighbours often link the same libraries.
function(_cudardc_image_signature out config image)
  _cudardc_get(node/${config}/${image} type marked implementation)
  _cudardc_get_field(unit/${config}/${image} settings)
  _cudardc_get_field(unit/${config}/${image} sources)
  _cudardc_get(holder/${config}/${image} image_inputs image_other_inputs exporter)
  _cudardc_image_properties(${image})
  set(text "${_cudardc_text}")
  if(NOT marked STREQUAL "")
    _cudardc_image_keywords(${image})
    string(APPEND text "${_cudardc_text}")
  endif()
  # An expression has a value for each target, and each module over an exporter is checked against
  # the others.
  if(text MATCHES "DEVICE_LINK.*\\$<" OR (type MATCHES "^MODULE" AND declared_exporters))
    set(${out} "" PARENT_SCOPE)
    return()
  endif()
  if(NOT implementation STREQUAL resolved)
    _cudardc_through_relays(handed_on loaded ${config} "${implementation}")
    set(resolution "${handed_on}|${loaded}")
    set(resolved "${implementation}" PARENT_SCOPE)
    set(resolution "${resolution}" PARENT_SCOPE)
  endif()
  if(NOT sources MATCHES "objects-of:")
    # Their kinds decide the linker's language.
    string(REGEX MATCHALL "\\.[A-Za-z0-9+]+;" sources "${sources};")
    list(REMOVE_DUPLICATES sources)
  endif()
  set(inputs "${image_inputs}|${image_other_inputs}")
  string(REPLACE "|${image}|$<FILTER:$<TARGET_OBJECTS:${image}>" "<own>" inputs "${inputs}")
  string(REPLACE "${image}" "<own>" roles "${marked}|${exporter}")
  string(SHA1 signature "${type}|${roles}|${resolution}|${settings}|${sources}|${inputs}${text}")
  set(${out} ${signature} PARENT_SCOPE)
endfunction()

# Sets the caller's variables that the function above reads. Says whether images may share a plan.
function(_cudardc_prepare_signatures out config)
  _cudardc_get(graph/${config} nodes declared_exporters)
  _cudardc_define_reader(
    _cudardc_image_properties
    BINARY_DIR LINK_OPTIONS LINK_FLAGS LINK_DIRECTORIES LINKER_LANGUAGE RULE_LAUNCH_LINK
    MANUALLY_ADDED_DEPENDENCIES POSITION_INDEPENDENT_CODE CUDA_ARCHITECTURES CUDA_RUNTIME_LIBRARY
    CUDARDC_ALLOW_MIXED_THRUST _CUDARDC_INSTALL_NAME
  )
  _cudardc_define_reader(
    _cudardc_image_keywords
    _CUDARDC_ARCHITECTURES _CUDARDC_ONLY_REACHED _CUDARDC_EXPORT_DEVICE_CODE _CUDARDC_EXCEPT
  )
  set(resolved "" PARENT_SCOPE)
  set(resolution "|" PARENT_SCOPE)
  set(declared_exporters "${declared_exporters}" PARENT_SCOPE)

  _cudardc_collect_sparse(options node/${config} device_link_options "${nodes}")
  # MSVC's C runtimes are judged for each image across the configurations.
  _cudardc_is_windows(is_windows)
  set(${out} TRUE PARENT_SCOPE)
  if(is_windows OR options MATCHES "\\$<")
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Makes `image` a follower if there is a leader with its signature, and says whether there is.
function(_cudardc_follow out config image signature)
  _cudardc_get_field(signature/${config}/${signature} leader)
  if(NOT leader STREQUAL "" AND NOT leader STREQUAL image AND NOT signature STREQUAL "")
    _cudardc_append(group/${config}/${leader} followers ${image})
    _cudardc_append(choice/${config} all_followers ${image})
    set(${out} TRUE PARENT_SCOPE)
  else()
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Sets a plan's `members`, and the name of each one's link.
function(_cudardc_plan_members key)
  _cudardc_get(closure/${key} kind config target)
  _cudardc_get(plan/${key} link_name is_private)
  set(followers "")
  if(kind STREQUAL "image")
    _cudardc_get(group/${config}/${target} followers)
  endif()
  set(members ${target} ${followers})
  list(TRANSFORM members REPLACE ".+" "${link_name}" OUTPUT_VARIABLE link_names)
  if(is_private)
    set(link_names ${link_name})
    foreach(follower IN LISTS followers)
      _cudardc_digest(digest ${link_name} ${follower})
      list(APPEND link_names link-${digest})
    endforeach()
  endif()
  _cudardc_store(plan/${key} members link_names)
endfunction()
