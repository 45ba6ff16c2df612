#[=======================================================================[.rst:
cudardc_embed
-------------

Puts device code into a target as bytes, for cuFFT's callbacks, nvJitLink or the driver API::

  cudardc_embed(<target> NAME <identifier> SOURCES <file>... [ARCHITECTURES <arch>...])
  cudardc_embed(<target> NAME <identifier> FROM <fatbin target>)

``SOURCES`` become unlinked LTO IR, and ``FROM`` takes the module of ``cudardc_add_fatbin``. The
generated ``<identifier>.h`` declares the array ``<identifier>`` and ``<identifier>_size``.
#]=======================================================================]
function(cudardc_embed)
  _cudardc_start_command(given words "${ARGN}")
  _cudardc_markable_target(target cudardc_embed "${given}")
  _cudardc_parse_arguments(cudardc_embed "${words}" "" "NAME;FROM" "SOURCES;ARCHITECTURES" NAME)
  _cudardc_return_on_error()
  _cudardc_check_embedded_name(${target} "${arg_NAME}")
  _cudardc_return_on_error()

  set(key ${target}/${arg_NAME})
  _cudardc_embedded_input(sources module ${target})
  _cudardc_architectures_argument(asked ${target} ARCHITECTURES "${arg_ARCHITECTURES}")
  _cudardc_language_of_sources(language ${target})
  _cudardc_return_on_error()
  # Two libraries of one program may embed different code under one name.
  _cudardc_digest(digest "${PROJECT_NAME}" ${key})
  _cudardc_by_system(symbol cudardc_${digest}_${arg_NAME} ${arg_NAME})
  _cudardc_store(embed/${key} sources module asked language symbol)
  _cudardc_append(project embeds ${key})
  _cudardc_add_embedding_rule(${key})
endfunction()
