# What can be learnt of a toolkit only by building something with it.

# The entries of cudadevrt's fatbin, in _cudardc_read_fatbin's form.
function(_cudardc_cudadevrt_entries out)
  _cudardc_get(cuda cudadevrt)
  _cudardc_recall(entries is_known "entries/${cudadevrt}")
  if(NOT is_known AND EXISTS "${cudadevrt}")
    _cudardc_read_modules(modules linked "${cudadevrt}")
    _cudardc_collect(fatbin module fatbin "${modules}")
    _cudardc_read_fatbin(entries "${cudadevrt}" ${fatbin})
    _cudardc_remember("entries/${cudadevrt}" "${entries}")
  endif()
  set(${out} "${entries}" PARENT_SCOPE)
endfunction()

# The numbers in `architectures` that have no device-side launch.
function(_cudardc_without_device_launch out architectures)
  _cudardc_cudadevrt_entries(entries)
  _cudardc_get(cuda command)
  string(REGEX MATCHALL "[0-9]+" numbers "${architectures}")
  list(REMOVE_DUPLICATES numbers)
  set(source "__global__ void child() {}\n__global__ void parent() { child<<<1, 1>>>(); }\n")
  set(lacking "")
  foreach(number IN LISTS numbers)
    if(NOT entries MATCHES "sm_${number}@")
      _cudardc_try_link(works "${source}" sm_${number} "${command}")
      if(NOT works)
        list(APPEND lacking ${number})
      endif()
    endif()
  endforeach()
  set(${out} "${lacking}" PARENT_SCOPE)
endfunction()

# Whether LTO keeps the features of an architecture such as 90a. Some releases compile its LTO IR
# for plain sm_90.
function(_cudardc_lto_keeps_features out name)
  _cudardc_recall(works is_known lto_keeps_features/${name})
  if(is_known)
    set(${out} ${works} PARENT_SCOPE)
    return()
  endif()
  _cudardc_get(cuda command flags)
  _cudardc_nvvm_stand_in(nvvm)
  _cudardc_redirect_nvcc(command "${command}" "${flags}" "" "${nvvm}")
  set(instruction "asm volatile(\"setmaxnreg.inc.sync.aligned.u32 240;\");")
  set(source "__global__ void __launch_bounds__(128, 1) kernel() { ${instruction} }\n")
  _cudardc_try_link(works "${source}" lto_${name} "${command};-dlto")
  _cudardc_remember(lto_keeps_features/${name} ${works})
  set(${out} ${works} PARENT_SCOPE)
endfunction()

# The project's flags, but for those that debug device code.
function(_cudardc_probe_flags out)
  _cudardc_get(cuda flags)
  _cudardc_flag_pattern(debugging debugging)
  list(FILTER flags EXCLUDE REGEX "${debugging}")
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Whether a compiler launcher gets an object with LTO IR out of nvcc.
function(_cudardc_launcher_compiles_lto out launcher)
  _cudardc_recall(works is_known "launcher_compiles_lto/${launcher}")
  if(NOT is_known)
    _cudardc_get(cuda command folder_name default)
    _cudardc_probe_flags(flags)
    _cudardc_build_file(folder ${folder_name})
    file(WRITE "${folder}/launched.cu" "__global__ void kernel() {}\n")
    _cudardc_generate_code_options(options "compute_${default};lto_${default}")
    execute_process(
      COMMAND
        "${CMAKE_COMMAND}" -E env ${launcher} ${command} ${flags} ${options} -rdc=true -c
        launched.cu -o launched.obj
      WORKING_DIRECTORY "${folder}"
      RESULT_VARIABLE result
      OUTPUT_QUIET
      ERROR_QUIET
    )
    string(COMPARE EQUAL "${result}" 0 works)
    _cudardc_remember("launcher_compiles_lto/${launcher}" ${works})
  endif()
  set(${out} ${works} PARENT_SCOPE)
endfunction()

# The program that prints the architectures of this machine's GPUs. Early releases of CUDA 11
# have none, so it is built. A program that is not there finds no GPU.
function(_cudardc_device_query out)
  _cudardc_get(cuda bin command flags folder_name)
  _cudardc_by_system(suffix "" .exe)
  set(program "${bin}/__nvcc_device_query${suffix}")
  if(NOT EXISTS "${program}")
    _cudardc_build_file(folder ${folder_name})
    set(program "${folder}/device_query${suffix}")
  endif()
  if(NOT EXISTS "${program}" AND NOT CMAKE_CROSSCOMPILING)
    _cudardc_module_file(source detail/toolkit/device_query.cpp)
    configure_file("${source}" "${folder}/device_query.cpp" COPYONLY)
    execute_process(
      COMMAND ${command} ${flags} device_query.cpp -o device_query${suffix}
      WORKING_DIRECTORY "${folder}"
      OUTPUT_QUIET
      ERROR_QUIET
    )
  endif()
  set(${out} "${program}" PARENT_SCOPE)
endfunction()

# Whether `source`, compiled for one architecture, gets through the command `linker`.
function(_cudardc_try_link out source architecture linker)
  _cudardc_get(cuda command folder_name)
  _cudardc_build_file(folder ${folder_name})
  set(verdict "${folder}/${architecture}.result")
  if(NOT EXISTS "${verdict}")
    file(WRITE "${folder}/probe.cu" "${source}")
    _cudardc_probe_flags(flags)
    _cudardc_generate_code_options(option ${architecture})
    _cudardc_run(
      log ${command} ${flags} ${option} -dc probe.cu -o probe.obj WORKING_DIRECTORY "${folder}"
    )
    _cudardc_known_options(keeping -Xnvlink=--ignore-host-info)
    string(REPLACE lto_ sm_ architecture ${architecture})
    list(
      APPEND linker
      ${flags}
      -arch=${architecture}
      -dlink
      -cubin
      ${keeping}
    )
    execute_process(
      COMMAND ${linker} probe.obj -o probe.cubin
      WORKING_DIRECTORY "${folder}"
      RESULT_VARIABLE result
      OUTPUT_QUIET
      ERROR_QUIET
    )
    file(WRITE "${verdict}" "${result}")
  endif()
  file(READ "${verdict}" result)
  string(COMPARE EQUAL "${result}" 0 works)
  set(${out} "${works}" PARENT_SCOPE)
endfunction()
