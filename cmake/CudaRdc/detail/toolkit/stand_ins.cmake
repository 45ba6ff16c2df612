# Two stand-ins for parts of a Linux toolkit, each used only by a link that needs it: nvlink.sh
# for threads, and a folder where nvlink finds the libnvvm of a toolkit made of Python wheels.
#
# Their paths are relative to any folder in CudaRdc's part of the build tree, which keeps the build
# folder's own punctuation away from nvcc.

# `command`, changed so that nvcc uses the stand-ins that are given. nvcc.profile would overrule
# both, so its variables are set by hand. A wrapper around nvcc thus still does its own work.
function(
  _cudardc_redirect_nvcc
  out
  command
  flags
  nvlink
  nvvm
)
  if(NOT "${nvlink}${nvvm}" STREQUAL "")
    # The configure step has asked already. A build asks again, as its environment may differ.
    _cudardc_get(cuda steps)
    if(steps STREQUAL "")
      execute_process(
        COMMAND ${command} ${flags} -dlink -dryrun input.o
        ERROR_VARIABLE steps
      )
    endif()
    string(REGEX MATCHALL "#\\$ [A-Z][A-Z0-9_]*=[^\n]*" variables "${steps}")
    list(TRANSFORM variables REPLACE "^#\\$ (.*)" "\\1")
    # These come from the environment, and are shown in quotes.
    list(FILTER variables EXCLUDE REGEX "^NVCC_")
    if(NOT nvlink STREQUAL "")
      _cudardc_dry_run_value(path "${steps}" PATH)
      if(path STREQUAL "")
        set(path "$ENV{PATH}")
      endif()
      list(APPEND variables "cudardc_path=${path}" "PATH=${nvlink}:${path}")
    endif()
    if(NOT nvvm STREQUAL "")
      list(APPEND variables NVVMIR_LIBRARY_DIR=${nvvm}/libdevice)
    endif()
    list(INSERT command 1 --dont-use-profile)
    list(PREPEND command "${CMAKE_COMMAND}" -E env ${variables})
  endif()
  set(${out} "${command}" PARENT_SCOPE)
endfunction()

# The folder of nvlink.sh. Nothing on Windows, in a build folder that cannot hold programs, or where
# the compiler is a wrapper that defeats it.
function(_cudardc_nvlink_stand_in out)
  _cudardc_recall(stand_in is_known nvlink_stand_in)
  _cudardc_is_windows(is_windows)
  if(NOT is_known AND NOT is_windows)
    _cudardc_get(cuda folder_name)
    _cudardc_module_file(script detail/toolkit/nvlink.sh)
    _cudardc_build_file(copy ${folder_name}/nvlink)
    configure_file(
      "${script}"
      "${copy}"
      @ONLY
      NEWLINE_STYLE UNIX
      FILE_PERMISSIONS
        OWNER_READ
        OWNER_WRITE
        OWNER_EXECUTE
        GROUP_READ
        GROUP_EXECUTE
        WORLD_READ
        WORLD_EXECUTE
    )
    _cudardc_try_stand_in(output ../${folder_name} "" -Xnvlink=--identify)
    if(output MATCHES "CudaRdc's nvlink")
      set(stand_in ../${folder_name})
    endif()
    _cudardc_remember(nvlink_stand_in "${stand_in}")
  endif()
  set(${out} "${stand_in}" PARENT_SCOPE)
endfunction()

# libnvvm where nvlink does not look for it. Nothing if it is in its place, and NOTFOUND if the
# toolkit has none.
function(_cudardc_misplaced_nvvm out)
  _cudardc_get(cuda libdevice_dir bin)
  get_filename_component(of_wheels "${bin}/../lib/libnvvm.so.4" ABSOLUTE)
  get_filename_component(library "${libdevice_dir}/../lib64/libnvvm.so" ABSOLUTE)
  if(libdevice_dir STREQUAL "" OR EXISTS "${library}")
    set(library "")
  elseif(EXISTS "${library}.4")
    string(APPEND library .4)
  elseif(EXISTS "${of_wheels}")
    # In a cross build, the library folders are another processor's.
    set(library "${of_wheels}")
  else()
    _cudardc_toolkit_library(library libnvvm.so libnvvm.so.4)
    if(library STREQUAL "")
      set(library NOTFOUND)
    endif()
  endif()
  set(${out} "${library}" PARENT_SCOPE)
endfunction()

# The folder that holds that library as nvlink expects it. Nothing if none is needed or possible.
function(_cudardc_nvvm_stand_in out)
  _cudardc_recall(stand_in is_known nvvm_stand_in)
  if(NOT is_known)
    _cudardc_misplaced_nvvm(library)
    if(library)
      _cudardc_get(cuda folder_name)
      _cudardc_build_file(folder ${folder_name}/nvvm/lib64)
      file(MAKE_DIRECTORY "${folder}")
      if(NOT EXISTS "${folder}/libnvvm.so")
        file(CREATE_LINK "${library}" "${folder}/libnvvm.so" SYMBOLIC COPY_ON_ERROR)
      endif()
      _cudardc_try_stand_in(output "" ../${folder_name}/nvvm "-dlto;-dryrun")
      if(output MATCHES "-nvvmpath=[^ ]*${folder_name}")
        set(stand_in ../${folder_name}/nvvm)
      endif()
    endif()
    _cudardc_remember(nvvm_stand_in "${stand_in}")
  endif()
  set(${out} "${stand_in}" PARENT_SCOPE)
endfunction()

# What nvcc prints for a device link with stand-ins.
function(_cudardc_try_stand_in out nvlink nvvm options)
  _cudardc_get(cuda command folder_name)
  _cudardc_probe_flags(flags)
  _cudardc_redirect_nvcc(command "${command}" "${flags}" "${nvlink}" "${nvvm}")
  _cudardc_build_file(folder ${folder_name})
  execute_process(
    COMMAND ${command} ${flags} -dlink ${options} input.o
    WORKING_DIRECTORY "${folder}"
    OUTPUT_VARIABLE output
    ERROR_VARIABLE output
  )
  set(${out} "${output}" PARENT_SCOPE)
endfunction()
