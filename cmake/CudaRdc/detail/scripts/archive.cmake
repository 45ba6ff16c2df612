# The launcher of an archive that keeps CMake's device link under the switch. The project's own
# images do not use that link, so its failure must not stop their build.

# Runs one command of the archive's rule. An empty object takes the place of a link that nvlink
# refuses: plain CMake could not have built the archive, so no consumer relies on that link.
function(_cudardc_run_archive_command command)
  _cudardc_run_launched(result "${command} OUTPUT_VARIABLE output ERROR_VARIABLE output")
  if(
    NOT result EQUAL 0
    AND output MATCHES "nvlink (error|fatal)"
    AND command MATCHES "\\[-o\\]=+\\] \\[=+\\[([^]]*cmake_device_link\\.[a-z]+)\\]"
  )
    set(object "${CMAKE_MATCH_1}")
    include("${jobs_folder}/archives/job.cmake")
    file(WRITE "${object}.log" "${output}")
    file(WRITE "${object}.c" "typedef int cudardc_empty;\n")
    _cudardc_run(log ${job_command} -c "${object}.c" -o "${object}")
    message(
      STATUS
      "CudaRdc: this archive cannot be device-linked on its own, so its consumers must do that. "
      "The reason is in ${object}.log"
    )
    return()
  endif()
  if(NOT output STREQUAL "")
    message(NOTICE "${output}")
  endif()
  if(NOT result EQUAL 0)
    _cudardc_error("" "the command failed (${result}), for the reason above.")
  endif()
endfunction()
