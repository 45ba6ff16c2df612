# The keywords of the public commands, in the one form from which gersemi learns them.
# cmake-lint: disable=C0111

function(cudardc_enable target)
  cmake_parse_arguments(
    arg
    "DYNAMIC_PARALLELISM;WITH_FALLBACK;LTO;PUBLIC;EXPORT_DEVICE_CODE;INDEPENDENT;ONLY_REACHED"
    "RUNTIME;COMPILE_AS"
    "ARCHITECTURES;EXCEPT"
    ${ARGN}
  )
endfunction()

function(cudardc_set_source_architectures target)
  cmake_parse_arguments(arg "" "" "SOURCES;ARCHITECTURES" ${ARGN})
endfunction()

function(cudardc_embed target)
  cmake_parse_arguments(arg "" "NAME;FROM" "SOURCES;ARCHITECTURES" ${ARGN})
endfunction()

function(cudardc_install)
  cmake_parse_arguments(
    arg
    ""
    "PACKAGE;EXPORT;VERSION;COMPATIBILITY;NAMESPACE;COMPONENT;DESTINATION"
    "TARGETS;HEADERS;DEPENDS"
    ${ARGN}
  )
endfunction()
