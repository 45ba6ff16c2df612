# Runs one job at build time, and leaves its errors in `failure`:
#
#   cmake -P <build>/CMakeFiles/CudaRdc/run.cmake -- <action> <job>
#
# The job's file sets variables named job_*, or link_* for a device link.
cmake_minimum_required(VERSION 3.21...4.5)
set(
  modules
  "../support/cache_settings;../support/files;../support/problems;../support/records"
  "../gpu/names;../gpu/serving"
  "../binary/bytes;../binary/sections;../binary/fatbin;../binary/modules;../binary/symbols"
  "../toolkit/find;../toolkit/msvc;../toolkit/stand_ins"
  "readings;inputs;ceiling;reach;link;link_key;cache;nvcc;visibility;verify_link;verify_thrust"
  "verify_ptx;archive;image;launcher;verify_image;merge;independent;verify_independent"
  "seal;companions;windows_fallback"
)
foreach(module IN LISTS modules)
  include("${CMAKE_CURRENT_LIST_DIR}/${module}.cmake")
endforeach()

get_filename_component(jobs_folder "${CMAKE_SCRIPT_MODE_FILE}" DIRECTORY)
get_filename_component(jobs_folder "${jobs_folder}" ABSOLUTE)
set(action "${CMAKE_ARGV4}")
set(job "${CMAKE_ARGV5}")
if(action MATCHES "^(launch|archive)$")
  _cudardc_read_launch(job host_link host_inputs)
elseif(action STREQUAL "link")
  set(job_link_name ${job})
endif()
set(job_folder "${jobs_folder}/${job}")
if(NOT job STREQUAL "")
  include("${job_folder}/job.cmake")
endif()
if(job_link_name)
  set(link_folder "${jobs_folder}/${job_link_name}")
  include("${link_folder}/job.cmake")
endif()
if(DEFINED job_target)
  # Errors name the image that is being built, not the first of those that share its link.
  set(link_target ${job_target})
endif()

if(action STREQUAL "embed")
  # These few would slow down every other job.
  foreach(module IN ITEMS ../binary/c_source ../platform/system ../toolkit/flags embed)
    include("${CMAKE_CURRENT_LIST_DIR}/${module}.cmake")
  endforeach()
  _cudardc_embed()
elseif(action STREQUAL "link")
  _cudardc_update_link("")
  # The build tool judges by the time, also where the device code was found unchanged.
  file(TOUCH_NOCREATE "${link_folder}/${link_output}")
elseif(action STREQUAL "before")
  _cudardc_before_host_link("")
elseif(action STREQUAL "after")
  _cudardc_after_host_link()
elseif(action STREQUAL "launch")
  _cudardc_launch_host_link("${host_link}" "${host_inputs}")
elseif(action STREQUAL "archive")
  _cudardc_run_archive_command("${host_link}")
elseif(action STREQUAL "seal")
  _cudardc_seal()
elseif(action STREQUAL "independent")
  _cudardc_update_independent()
  file(TOUCH_NOCREATE "${job_folder}/independent.o")
elseif(action STREQUAL "fallback")
  _cudardc_archive_companions()
elseif(job MATCHES "^image-")
  _cudardc_verify_image()
else()
  _cudardc_check_companions()
endif()

set(failure "")
_cudardc_get(problems keys)
foreach(key IN LISTS keys)
  _cudardc_get(problem/${key} severity text)
  _cudardc_format_message(text "${text}")
  if(severity STREQUAL "error")
    string(APPEND failure "${text}\n")
  elseif(severity STREQUAL "note")
    string(STRIP "${text}" text)
    message(STATUS "${text}")
  else()
    message(WARNING "${text}")
  endif()
endforeach()
