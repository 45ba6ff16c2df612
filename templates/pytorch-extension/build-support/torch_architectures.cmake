# Turns TORCH_CUDA_ARCH_LIST, a variable or else an environment variable, into CudaRdc's spelling.
# Gives nothing if it is not set.
function(read_torch_architectures out)
  set(text "$ENV{TORCH_CUDA_ARCH_LIST}")
  if(DEFINED TORCH_CUDA_ARCH_LIST)
    set(text "${TORCH_CUDA_ARCH_LIST}")
  endif()

  # What PyTorch means by each name.
  set(
    names
    "Maxwell=5.0-real 5.2"
    "Maxwell+Tegra=5.3-real"
    "Pascal=6.0-real 6.1"
    "Volta=7.0"
    "Volta+Tegra=7.2-real"
    "Turing=7.5"
    "Ampere=8.0-real 8.6"
    "Ampere+Tegra=8.7-real"
    "Ada=8.9"
    "Hopper=9.0"
    "Blackwell=10.0-real 10.3-real 12.0-real 12.1"
    "Blackwell+Tegra=11.0-real"
    "native=native"
    "Auto=native"
    "Common=all-major"
    "All=all"
  )
  list(TRANSFORM names REPLACE ".*=" "" OUTPUT_VARIABLE meanings)
  list(TRANSFORM names REPLACE "=.*" "")

  set(architectures "")
  string(REGEX MATCHALL "[^ ,;\t\n]+" words "${text}")
  foreach(word IN LISTS words)
    list(FIND names "${word}" index)
    if(index GREATER_EQUAL 0)
      list(GET meanings ${index} meaning)
      string(REPLACE " " ";" meaning "${meaning}")
      list(APPEND architectures ${meaning})
    elseif(word MATCHES "^[1-9][0-9]?\\.[0-9][af]?$")
      # To PyTorch a bare version is machine code alone. To CudaRdc it would be PTX as well.
      list(APPEND architectures ${word}-real)
    elseif(word MATCHES "^([1-9][0-9]?\\.[0-9][af]?)\\+PTX$")
      list(APPEND architectures ${CMAKE_MATCH_1})
    else()
      list(JOIN names ", " names)
      message(
        FATAL_ERROR
        " TORCH_CUDA_ARCH_LIST holds \"${word}\", which is no architecture.\n"
        " Write versions such as 8.6, 9.0a or 9.0+PTX, or any of these names:\n   ${names}"
      )
    endif()
  endforeach()
  set(${out} "${architectures}" PARENT_SCOPE)
endfunction()
