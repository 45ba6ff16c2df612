# The options of the tests that cudardc_add_check has added.

# Tells each what the project has declared to be deliberate.
function(_cudardc_emit_checks config)
  _cudardc_targets_with(targets _CUDARDC_CHECK_OPTIONS)
  _cudardc_built_in(targets ${config} "${targets}")
  foreach(target IN LISTS targets)
    # The check also reads the shared libraries that the target loads.
    _cudardc_walk(reached ${config} "node.links;node.implementation;holder.carried" ${target})
    _cudardc_collect(options unit/${config} gap_sources "${reached}")
    list(TRANSFORM options REPLACE "^.*\\|" --allow-gap=)
    _cudardc_collect(images unit/${config} image "${reached}")
    foreach(image IN LISTS images)
      get_target_property(override ${image} CUDARDC_ALLOW_MIXED_THRUST)
      if(override AND NOT --allow-mixed-thrust IN_LIST options)
        list(APPEND options --allow-mixed-thrust)
      endif()
    endforeach()
    _cudardc_append_property(${target} _CUDARDC_CHECK_OPTIONS ${config} ${options})
  endforeach()
endfunction()
