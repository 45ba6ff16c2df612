# Compares what the host's linker really took with what the device link read. An image registers
# only if the two have the same modules, and neither linker notices if they are different builds.

# Verifies the job's image.
function(_cudardc_verify_image)
  set(sections "")
  if(EXISTS "${job_file}")
    _cudardc_read_sections(sections "${job_file}" 0)
  endif()
  set(linked_modules "")
  if(NOT job_link_name STREQUAL "")
    include("${link_folder}/linked.cmake")
  endif()
  if(sections STREQUAL "")
    # A static program with no device code has none of the sections that are read.
    if(job_link_name STREQUAL "" OR NOT linked_modules STREQUAL "")
      _cudardc_warn_unverified("moved or packed it")
    endif()
    return()
  endif()
  _cudardc_module_ids(ids registered "${job_file}" "${sections}" __nv_module_id)
  if("${job_link_name}${job_independent_links}" STREQUAL "")
    # Fallbacks on Linux have renamed that section. All say what they were made from in another.
    _cudardc_module_ids(private_ids private "${job_file}" "${sections}" .cudardc_module_id)
    list(APPEND registered ${private})
    _cudardc_strings_named(linked_modules "${job_file}" "${sections}" .cudardc_made_from)
  elseif(NOT job_link_name STREQUAL "")
    _cudardc_verify_linked_code("${sections}" "${link_folder}/${link_output}")
  endif()
  _cudardc_verify_independent_links(apart "${sections}")
  _cudardc_return_on_error()
  if(
    (
      NOT apart STREQUAL ""
      OR (job_has_modules AND job_link_name AND NOT linked_modules STREQUAL "")
    )
    AND NOT sections MATCHES "__nv_relfatbin"
  )
    _cudardc_warn_unverified("removed the section __nv_relfatbin")
    return()
  endif()
  list(TRANSFORM apart REPLACE "\\|.*" "" OUTPUT_VARIABLE apart_ids)
  list(APPEND registered ${apart_ids})
  list(APPEND apart ${linked_modules})
  _cudardc_verify_registration("${ids}" "${registered}")
  _cudardc_verify_fingerprints("${apart}" "${sections}")
  if(NOT "${job_readelf}" STREQUAL "")
    _cudardc_verify_visibility("${linked_modules}" "${ids}" "${sections}")
  endif()
endfunction()

# The warning for an image that the project's own step has changed.
function(_cudardc_warn_unverified change)
  _cudardc_warning(
    ""
    "\"${job_target}\" cannot be verified, because a step after its link has ${change}.\n"
    "Have that step work on a copy."
  )
endfunction()

# The image must hold the very device link in `object`, which the caller's linked_fatbin and
# linked_modules describe.
function(_cudardc_verify_linked_code sections object)
  _cudardc_parts_named(parts "${sections}" .nv_fatbin)
  _cudardc_find_fatbins(fatbins "${job_file}" "${parts}")
  string(REGEX MATCH "^[0-9]+" size ${linked_fatbin})
  list(FILTER fatbins INCLUDE REGEX "\\+${size}$")
  foreach(fatbin IN LISTS fatbins)
    _cudardc_fatbin_fingerprint(fingerprint "${job_file}" ${fatbin})
    if(fingerprint STREQUAL linked_fatbin)
      return()
    endif()
  endforeach()
  if(NOT linked_modules STREQUAL "")
    _cudardc_error(
      ""
      "\"${job_target}\" does not hold its device link as that stands now.\n"
      "Build \"${job_target}\" again. If this remains, remove the launcher or "
      "link rule that drops\n"
      "  ${object}"
    )
  endif()
endfunction()

# Each module of the image must be in exactly one of its device links.
function(_cudardc_verify_registration ids registered)
  foreach(id IN LISTS registered)
    string(APPEND _cudardc_links/${id} "+")
  endforeach()
  foreach(id IN LISTS ids)
    string(APPEND _cudardc_copies/${id} "+")
    if(NOT DEFINED _cudardc_links/${id})
      _cudardc_refuse_unplanned("a file on its link line" ${id})
    elseif(NOT "${_cudardc_links/${id}}${_cudardc_copies/${id}}" STREQUAL "++")
      _cudardc_module_source(source ${id})
      _cudardc_error(
        ""
        "\"${job_target}\" holds ${source} twice, or in two device links, and "
        "would not register it.\n"
        "Link that code once, and remove any other device link over it."
      )
    endif()
  endforeach()
endfunction()

# The image or one of its exporters must hold each of the `modules` as the device link read it.
function(_cudardc_verify_fingerprints modules sections)
  foreach(file IN LISTS job_file job_exporter_files)
    if(NOT file STREQUAL job_file)
      _cudardc_read_sections(sections "${file}" 0)
    endif()
    _cudardc_parts_named(parts "${sections}" __nv_relfatbin)
    _cudardc_find_fatbins(fatbins "${file}" "${parts}")
    foreach(fatbin IN LISTS fatbins)
      _cudardc_fatbin_fingerprint(fingerprint "${file}" ${fatbin})
      set(_cudardc_held/${fingerprint} "")
    endforeach()
  endforeach()
  foreach(module IN LISTS modules)
    string(REGEX MATCH "^([^|]*)\\|([^|]*)\\|(.*)" matched "${module}")
    set(owner "${CMAKE_MATCH_3}")
    if(NOT DEFINED _cudardc_held/${CMAKE_MATCH_2})
      _cudardc_module_source(source ${CMAKE_MATCH_1})
      set(
        fix
        "Build all targets again. If this remains, a library of the same sources comes first on\n"
      )
      string(APPEND fix "the link line: remove one of the two.")
      if("${job_link_name}${job_independent_links}" STREQUAL "")
        set(fix "Rebuild the packages that depend on \"${owner}\", or install nvcc.")
      endif()
      _cudardc_error(
        ""
        "\"${job_target}\" would mix two builds of ${source}: its device code "
        "comes from \"${owner}\",\n"
        "and its host code from another build or another library.\n${fix}"
      )
    endif()
  endforeach()
endfunction()

# Registration symbols must be hidden, except between images that share device code.
function(_cudardc_verify_visibility modules own_ids sections)
  set(visible "")
  _cudardc_parts_named(names "${sections}" .dynstr)
  foreach(part IN LISTS names)
    # Most images name none, and need no tool to be run.
    _cudardc_part_holds(has_any "${job_file}" ${part} "__cudaRegisterLinkedBinary;__fatbinwrap")
    if(has_any)
      _cudardc_symbols_in(visible --dyn-syms)
    endif()
  endforeach()
  set(is_exporter FALSE)
  if(job_interposes AND job_type STREQUAL "SHARED_LIBRARY")
    set(is_exporter TRUE)
    # A call that a dependent can take over has a relocation.
    _cudardc_symbols_in(relocated --relocs)
  endif()
  foreach(module IN LISTS modules)
    string(REGEX MATCH "^([^|]*)\\|[^|]*\\|(.*)" matched "${module}")
    set(id ${CMAKE_MATCH_1})
    set(owner "${CMAKE_MATCH_2}")
    set(hook __cudaRegisterLinkedBinary${id})
    if(NOT job_interposes)
      if(job_link_name AND (hook IN_LIST visible OR __fatbinwrap${id} IN_LIST visible))
        _cudardc_error(
          ""
          "\"${job_target}\" exports the registration of \"${owner}\", so "
          "another image could take it over.\n"
          "Remove the wrapper or flag that keeps -include from nvcc's host compiler."
        )
      endif()
    elseif(id IN_LIST own_ids)
      if(is_exporter AND (NOT hook IN_LIST relocated OR NOT __fatbinwrap${id} IN_LIST visible))
        _cudardc_refuse_hidden_hook("${owner}")
      endif()
      # A shared library with no device code of its own only passes the registration on.
    elseif(NOT hook IN_LIST visible AND (job_has_modules OR NOT is_exporter))
      _cudardc_refuse_hidden_hook("${owner}")
    endif()
  endforeach()
endfunction()

# The registration symbols in one of the image's tables.
function(_cudardc_symbols_in out table)
  _cudardc_run(text "${job_readelf}" --wide ${table} "${job_file}")
  string(REGEX MATCHALL "(__cudaRegisterLinkedBinary|__fatbinwrap)[A-Za-z0-9_]+" symbols "${text}")
  set(${out} "${symbols}" PARENT_SCOPE)
endfunction()

# The error for a registration that another image has to reach, and cannot.
function(_cudardc_refuse_hidden_hook owner)
  _cudardc_error(
    ""
    "\"${job_target}\" shares the device code of \"${owner}\", but keeps its "
    "registration to itself.\n"
    "Link it without -Bsymbolic or --exclude-libs, and let any version script export\n"
    "__cudaRegisterLinkedBinary* and __fatbinwrap*."
  )
endfunction()
