# Keeps finished device links in CUDARDC_CACHE_DIR.
#
# An entry is one file, <key>-<size>-<checksum>-<stamps>.link, which appears by a rename and never
# changes. So builds need no lock, and whatever happens to an entry costs at most a link.

# Sets the caller's cache_folder, which is empty where there is no cache, and cache_limit.
function(_cudardc_read_cache_settings)
  include("${jobs_folder}/cache.cmake")
  foreach(name IN ITEMS DIR SIZE)
    set(given_${name} "${variable_${name}}")
    if(given_${name} STREQUAL "" AND DEFINED ENV{CUDARDC_CACHE_${name}})
      set(given_${name} "$ENV{CUDARDC_CACHE_${name}}")
    elseif(given_${name} STREQUAL "")
      set(given_${name} "${environment_${name}}")
    endif()
  endforeach()
  _cudardc_parse_cache_settings(folder limit fault "${given_DIR}" "${given_SIZE}")
  if(NOT fault STREQUAL "")
    _cudardc_error("" "${fault}")
  elseif(NOT folder STREQUAL "")
    # The folder may be that of other caches too.
    string(APPEND folder /cudardc-links-1)
  endif()
  set(cache_folder "${folder}" PARENT_SCOPE)
  set(cache_limit "${limit}" PARENT_SCOPE)
endfunction()

# The key of this link's entry, or nothing if it cannot have one.
function(_cudardc_cache_entry out code_key)
  set(${out} "" PARENT_SCOPE)
  _cudardc_read_cache_settings()
  if(NOT cache_folder STREQUAL "")
    _cudardc_command_key(command_key)
    if(NOT command_key STREQUAL "")
      string(SHA1 key "${code_key};${command_key}")
      set(${out} ${key} PARENT_SCOPE)
    endif()
  endif()
endfunction()

# The name that the file at `path` has as an entry.
function(_cudardc_entry_name out key path stamps)
  file(SIZE "${path}" size)
  file(SHA1 "${path}" hash)
  list(JOIN stamps _ stamps)
  string(SHA1 checksum "${key};${hash};${stamps}")
  string(SUBSTRING ${checksum} 0 16 checksum)
  set(${out} ${key}-${size}-${checksum}-${stamps}.link PARENT_SCOPE)
endfunction()

# Copies the entry for `key` to `output`, if there is one that is a whole link of `modules`. Says
# whether there was, and gives its stamps.
function(
  _cudardc_take_from_cache
  out
  out_stamps
  key
  output
  modules
)
  set(${out} FALSE PARENT_SCOPE)
  if(key STREQUAL "")
    return()
  endif()
  _cudardc_read_cache_settings()
  _cudardc_list_folder(names "${cache_folder}" "${key}-*.link")
  foreach(name IN LISTS names)
    # Only the copy is examined, since another build may remove the entry at any moment.
    file(COPY_FILE "${cache_folder}/${name}" "${output}" RESULT result)
    if(NOT result EQUAL 0)
      continue()
    endif()
    file(CHMOD "${output}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
    string(REGEX REPLACE "^.*-" "" stamps "${name}")
    string(REGEX MATCHALL "[0-9]+" stamps "${stamps}")
    _cudardc_entry_name(right_name ${key} "${output}" "${stamps}")
    set(fault "it is damaged")
    if(name STREQUAL right_name)
      _cudardc_start_trial()
      _cudardc_verify_output(fatbin registered "${output}" "${modules}")
      _cudardc_end_trial(fault)
    endif()
    if(fault STREQUAL "")
      # Its time says when it was last used. A cache that is read-only still serves.
      execute_process(
        COMMAND "${CMAKE_COMMAND}" -E touch_nocreate "${cache_folder}/${name}"
        ERROR_QUIET
      )
      message(STATUS "CudaRdc: the device link of \"${link_target}\" comes from the cache")
      set(${out} TRUE PARENT_SCOPE)
      set(${out_stamps} "${stamps}" PARENT_SCOPE)
      return()
    endif()
    message(STATUS "CudaRdc: dropping a damaged entry of the cache: ${cache_folder}/${name}")
    file(REMOVE "${output}" "${cache_folder}/${name}")
  endforeach()
endfunction()

# Adds a verified link. The build goes on where that is not possible.
function(_cudardc_add_to_cache key output stamps)
  _cudardc_read_cache_settings()
  file(SIZE "${output}" size)
  if(size GREATER cache_limit)
    return()
  endif()
  _cudardc_entry_name(name ${key} "${output}" "${stamps}")
  string(RANDOM LENGTH 16 unique)
  set(part "${cache_folder}/${unique}.part")
  if(NOT IS_DIRECTORY "${cache_folder}")
    execute_process(COMMAND "${CMAKE_COMMAND}" -E make_directory "${cache_folder}" ERROR_QUIET)
  endif()
  file(COPY_FILE "${output}" "${part}" RESULT result)
  if(result EQUAL 0)
    file(RENAME "${part}" "${cache_folder}/${name}" RESULT result)
  endif()
  if(result EQUAL 0)
    _cudardc_trim_cache(${name})
  else()
    file(REMOVE "${part}")
    _cudardc_warning(
      ""
      "the device link of \"${link_target}\" could not be kept in the cache: ${result}\n"
      "  ${cache_folder}\nMake that folder writable, or change CUDARDC_CACHE_DIR."
    )
  endif()
endfunction()

# Removes what interrupted builds have left, and the entries that were used longest ago until the
# rest fit the caller's cache_limit. The one called `newest` stays.
function(_cudardc_trim_cache newest)
  string(TIMESTAMP now %s)
  math(EXPR an_hour_ago "${now} - 3600")
  _cudardc_list_folder(parts "${cache_folder}" *.part)
  foreach(name IN LISTS parts)
    file(TIMESTAMP "${cache_folder}/${name}" modified %s)
    if(modified LESS an_hour_ago)
      file(REMOVE "${cache_folder}/${name}")
    endif()
  endforeach()

  set(pattern "^[0-9a-f]+-([0-9]+)-[0-9a-f]+-[0-9_]*\\.link$")
  _cudardc_list_folder(names "${cache_folder}" *.link)
  list(FILTER names INCLUDE REGEX "${pattern}")
  list(TRANSFORM names REPLACE "${pattern}" "+\\1" OUTPUT_VARIABLE sizes)
  string(CONCAT sum 0 ${sizes})
  math(EXPR total "${sum}")
  if(total LESS_EQUAL cache_limit)
    return()
  endif()
  list(REMOVE_ITEM names ${newest})
  set(by_age "")
  foreach(name IN LISTS names)
    file(TIMESTAMP "${cache_folder}/${name}" used %Y%m%d%H%M%S UTC)
    list(APPEND by_age "${used}/${name}")
  endforeach()
  list(SORT by_age)
  foreach(entry IN LISTS by_age)
    if(total GREATER cache_limit AND entry MATCHES "/([0-9a-f]+-([0-9]+)-.*)")
      math(EXPR total "${total} - ${CMAKE_MATCH_2}")
      file(REMOVE "${cache_folder}/${CMAKE_MATCH_1}")
    endif()
  endforeach()
endfunction()
