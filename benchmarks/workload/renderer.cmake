# The library, built in each of the ways that ../run.py compares.
set(VARIANT cudardc_lto CACHE STRING "How to build the library: a name in ../suite/report.py")
if(NOT VARIANT MATCHES "^(cudardc|plain|tuned|whole_program|one_unit)(_|$)")
  message(FATAL_ERROR "\"${VARIANT}\" is not a VARIANT.")
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CUDA_STANDARD 17)
set(
  RENDERER_PARTS
  vector
  random
  shapes
  materials
  scene
  sampler
  exposure
  renderer
)

if(VARIANT MATCHES "^cudardc")
  include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/CudaRdc.cmake")
elseif(VARIANT MATCHES "^plain_lto")
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
endif()
if(VARIANT MATCHES "_lto_only")
  set(CUDARDC_LTO_ONLY ON)
endif()
if(VARIANT MATCHES "_trimmed")
  set(CUDARDC_TRIM_CUDADEVRT ON)
endif()
if(VARIANT MATCHES "_reached")
  set(CUDARDC_ONLY_REACHED ON)
endif()
if(VARIANT MATCHES "_compressed")
  string(APPEND CMAKE_CUDA_FLAGS " -Xfatbin=-compress-all")
endif()

# Gives `target` RDC, and LTO if the variant has it.
function(use_rdc target)
  if(VARIANT MATCHES "^cudardc")
    cudardc_enable(${target})
  else()
    set_property(TARGET ${target} PROPERTY CUDA_SEPARABLE_COMPILATION ON)
  endif()
  if(VARIANT MATCHES "^cudardc_lto")
    cudardc_enable(${target} LTO)
  elseif(VARIANT MATCHES "^tuned_lto")
    set_property(TARGET ${target} PROPERTY INTERPROCEDURAL_OPTIMIZATION ON)
  endif()
endfunction()

# Adds the library `name` of `type`, from the sources in `folder`.
function(add_renderer name type folder)
  set(parts ${RENDERER_PARTS})
  if(VARIANT MATCHES "^(whole_program|one_unit)$")
    set(parts all_in_one)
  endif()
  list(TRANSFORM parts REPLACE ".+" "${folder}/\\0.cu")
  add_library(${name} ${type} ${parts})
  target_include_directories(${name} PUBLIC "${folder}")

  if(VARIANT STREQUAL "whole_program")
    # The one whole-program mode that allows a device-side launch. Its link only adds cudadevrt.
    target_compile_options(${name} PRIVATE --extensible-whole-program)
  else()
    use_rdc(${name})
  endif()
  if(VARIANT MATCHES "^cudardc")
    cudardc_enable(${name} DYNAMIC_PARALLELISM)
  elseif(VARIANT MATCHES "^(tuned|whole_program)")
    set_property(TARGET ${name} PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS ON)
  endif()
  if(VARIANT MATCHES "_compile_as")
    string(REGEX MATCH "[0-9]+" oldest "${CMAKE_CUDA_ARCHITECTURES}")
    cudardc_enable(${name} COMPILE_AS ${oldest})
  elseif(VARIANT MATCHES "_independent")
    cudardc_enable(${name} INDEPENDENT)
  endif()
endfunction()
