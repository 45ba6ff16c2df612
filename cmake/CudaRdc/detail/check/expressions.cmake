# An expression that could not be evaluated must not decide whether RDC code is linked.

# Checks those on one closure's link line, and among the sources of what it links.
function(_cudardc_check_expressions key)
  _cudardc_get(closure/${key} config target link_items)
  _cudardc_get(graph/${config} undecided)
  foreach(expression IN LISTS undecided)
    if(expression IN_LIST link_items)
      _cudardc_get("node/${config}/${expression}" guards archives dependents users)
      string(REGEX MATCH "[^;]+" holder "${dependents};${users}")
      string(REGEX REPLACE "\\$<TARGET_(LINKER_)?FILE:[^<>]+>" "" rest "${expression}")
      if(NOT rest MATCHES "\\$<")
        # A library's file adds nothing to a library that is also linked by name.
        list(REMOVE_ITEM guards ${link_items})
      endif()
      foreach(guarded IN LISTS guards)
        _cudardc_real_name(real ${guarded})
        if(NOT real IN_LIST archives)
          _cudardc_check_guarded(${key} ${holder} ${guarded} "${expression}")
        endif()
      endforeach()
    endif()
  endforeach()
  _cudardc_collect_sparse(entries holder/${config} undecided_objects "${target};${link_items}")
  foreach(entry IN LISTS entries)
    string(REGEX MATCH "^([^|]+)\\|([^|]+)\\|(.*)" matched "${entry}")
    _cudardc_check_guarded(${key} ${CMAKE_MATCH_1} ${CMAKE_MATCH_2} "${CMAKE_MATCH_3}")
  endforeach()
endfunction()

# Checks one target that `holder` names inside such an expression.
function(_cudardc_check_guarded key holder guarded expression)
  _cudardc_get(closure/${key} kind config)
  _cudardc_walk(behind ${config} "node.links;holder.carried" ${guarded})
  _cudardc_marks_among(marks_behind ${config} "${behind}")
  _cudardc_reached_marks(marks ${key})
  _cudardc_real_name(real ${guarded})
  _cudardc_get(node/${config}/${real} type)
  _cudardc_get(unit/${config}/${real} settings)
  _cudardc_get(holder/${config}/${real} reaches_rdc)
  if(type STREQUAL "OBJECT_LIBRARY")
    string(APPEND reaches_rdc "${settings}")
  endif()
  _cudardc_get(problems is_trial)
  if(
    NOT reaches_rdc STREQUAL ""
    AND (is_trial OR NOT "${kind}${marks}${marks_behind}" STREQUAL "image")
  )
    string(REGEX REPLACE "objects-of:([^>,]+)" "$<TARGET_OBJECTS:\\1>" expression "${expression}")
    _cudardc_error(
      ${holder}
      "\"${holder}\" links the device code of \"${guarded}\" through an expression that cannot be\n"
      "evaluated at configure time:\n  ${expression}\n"
      "Decide with if() instead, or with CONFIG, BOOL, PLATFORM_ID or a compiler's id."
    )
  endif()
endfunction()
