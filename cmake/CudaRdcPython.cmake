#[=======================================================================[.rst:
CudaRdcPython
-------------

Builds with the nvcc of NVIDIA's Python wheels, if the project's Python has them::

  project(Extension LANGUAGES CXX)
  include(CudaRdcPython)
  enable_language(CUDA)

It then sets ``CMAKE_CUDA_COMPILER`` and ``CUDAToolkit_ROOT`` as normal variables.
It changes nothing if ``CMAKE_CUDA_COMPILER`` or ``CUDACXX`` names a compiler, if the wheels are
not installed, or off Linux. This file needs no other file of CudaRdc.
#]=======================================================================]

if(CMAKE_VERSION VERSION_LESS 3.21)
  message(FATAL_ERROR "CudaRdcPython needs CMake 3.21 or later, and this is ${CMAKE_VERSION}.")
endif()

cmake_policy(PUSH)
cmake_policy(VERSION 3.21...4.5)

# The interpreter that the project builds for, or else the first on PATH.
function(_cudardc_python_interpreter out)
  set(candidates ${Python_EXECUTABLE} ${Python3_EXECUTABLE} ${PYTHON_EXECUTABLE})
  if(NOT candidates)
    find_program(
      _cudardc_python
      NAMES python3 python
      NAMES_PER_DIR
      PATHS
      ENV PATH
      NO_CACHE
      NO_DEFAULT_PATH
      NO_CMAKE_FIND_ROOT_PATH
    )
    set(candidates "${_cudardc_python}")
  endif()
  list(GET candidates 0 python)
  set(${out} "${python}" PARENT_SCOPE)
endfunction()

# Gives NVIDIA's packages as <name>==<version>, and the folders that they may have unpacked into.
# Both are in Python's order of search, so pip's isolated environment is all that shows in one.
function(_cudardc_python_ask out_packages out_folders python)
  set(
    program
    [[
import importlib.metadata, os, sys
for package in importlib.metadata.distributions():
    name = (package.metadata.get("Name") or "").lower().replace("_", "-")
    if name.startswith("nvidia-"):
        print(f"package {name}=={package.version}")
for folder in filter(None, sys.path):
    print("folder", os.path.abspath(os.path.join(folder, "nvidia")))
]]
  )
  execute_process(
    COMMAND "${python}" -c "${program}"
    RESULT_VARIABLE result
    OUTPUT_VARIABLE output
    ERROR_VARIABLE errors
  )
  if(NOT result EQUAL 0)
    message(
      FATAL_ERROR
      " CudaRdc: \"${python}\" could not list its packages (${result}).\n ${errors}\n"
      " Set Python_EXECUTABLE to Python 3.8 or later, or name an nvcc in CUDACXX."
    )
  endif()
  foreach(kind IN ITEMS package folder)
    string(REGEX MATCHALL "\n${kind} [^\n]+" lines "\n${output}")
    list(TRANSFORM lines REPLACE "^\n${kind} " "")
    set(${out_${kind}s} "${lines}" PARENT_SCOPE)
  endforeach()
endfunction()

# The release, such as 13.0, of the package `name` among `packages`, or nothing.
function(_cudardc_python_release out name packages)
  string(REGEX MATCH ";${name}==([0-9]+\\.[0-9]+)" matched ";${packages}")
  set(${out} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

# Stops unless the wheels make one whole toolkit. The compiler would take a missing piece from the
# machine's toolkit, and pip lets nvcc's wheel have companions of any release.
function(_cudardc_python_check_toolkit release packages python)
  string(REGEX MATCH "^[0-9]+" major "${release}")
  set(faults "")
  foreach(name IN ITEMS nvidia-cuda-runtime nvidia-cuda-crt nvidia-nvvm nvidia-cuda-cccl)
    _cudardc_python_release(found ${name} "${packages}")
    if(found STREQUAL "")
      string(APPEND faults "   ${name} is missing\n")
    elseif(name STREQUAL "nvidia-cuda-cccl" AND found MATCHES "^${major}\\.")
      # CCCL supports every toolkit of its major release.
      continue()
    elseif(NOT found STREQUAL release)
      string(APPEND faults "   ${name} is ${found}\n")
    endif()
  endforeach()
  if(NOT faults STREQUAL "")
    message(
      FATAL_ERROR
      " CudaRdc: \"${python}\" has nvidia-cuda-nvcc ${release}, but\n${faults}"
      " Require or install \"cuda-toolkit[nvcc,crt,nvvm,cudart,cccl]==${release}.*\",\n"
      " or name another nvcc in CUDACXX."
    )
  endif()
endfunction()

# Stops if this build folder has detected another toolkit, since CMake never detects one again.
function(_cudardc_python_check_build_folder release)
  set(earlier "$CACHE{_CUDARDC_PYTHON_NVCC_RELEASE}")
  if(NOT earlier STREQUAL "" AND NOT earlier STREQUAL release)
    if(release STREQUAL "")
      set(release none)
    endif()
    message(
      FATAL_ERROR
      " CudaRdc: this build folder uses nvcc ${earlier} from Python's wheels,"
      " and Python now has ${release}.\n"
      " Delete \"${CMAKE_BINARY_DIR}\", or install the wheels of ${earlier} again."
    )
  endif()
endfunction()

# Makes `link` point to `target`, unless an earlier folder has supplied that name.
function(_cudardc_python_link target link)
  if(NOT EXISTS "${link}")
    file(CREATE_LINK "${target}" "${link}" SYMBOLIC)
  endif()
endfunction()

# Lays the wheels' `roots` out as an ordinary toolkit, made of links. nvcc looks in lib64, and the
# linker for names with no version. The wheels have neither, so both would turn to the machine's.
function(_cudardc_python_lay_out toolkit roots)
  # pip unpacks the wheels into a new place for each build.
  file(REMOVE_RECURSE "${toolkit}")
  foreach(part IN ITEMS bin include lib nvvm)
    file(MAKE_DIRECTORY "${toolkit}/${part}")
    foreach(root IN LISTS roots)
      string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${root}/${part}")
      file(GLOB paths "${pattern}/*")
      foreach(path IN LISTS paths)
        get_filename_component(name "${path}" NAME)
        _cudardc_python_link("${path}" "${toolkit}/${part}/${name}")
        if(name MATCHES "^(lib.+\\.so)\\.[0-9.]+$")
          _cudardc_python_link("${name}" "${toolkit}/${part}/${CMAKE_MATCH_1}")
        endif()
      endforeach()
    endforeach()
  endforeach()
  _cudardc_python_link(lib "${toolkit}/lib64")
  # nvlink loads libnvvm from here for LTO.
  _cudardc_python_link(../lib "${toolkit}/nvvm/lib64")
endfunction()

# Gives the toolkit that Python's wheels make, or nothing if the project is to use another.
function(_cudardc_python_toolkit out)
  set(${out} "" PARENT_SCOPE)
  # Not under CMakeFiles: CMake drops such folders from the compiler's link directories.
  set(toolkit "${CMAKE_BINARY_DIR}/CudaRdcPython")
  set(named "${CMAKE_CUDA_COMPILER}")
  if(NOT named AND NOT DEFINED CACHE{_CUDARDC_PYTHON_NVCC_RELEASE})
    # Like CMake, read the environment only for a new build folder.
    set(named "$ENV{CUDACXX}")
  endif()
  if(named AND NOT named STREQUAL "${toolkit}/bin/nvcc")
    message(STATUS "CudaRdc: the CUDA compiler is already chosen, so no wheel's is used: ${named}")
    return()
  endif()

  set(packages "")
  _cudardc_python_interpreter(python)
  if(python)
    _cudardc_python_ask(packages roots "${python}")
  endif()
  _cudardc_python_release(release nvidia-cuda-nvcc "${packages}")
  _cudardc_python_check_build_folder("${release}")
  if(release STREQUAL "")
    set(reason "Python has no nvidia-cuda-nvcc")
    if(packages MATCHES "nvidia-cuda-nvcc-cu[0-9]+")
      set(reason "${CMAKE_MATCH_0} holds no nvcc")
    endif()
    message(STATUS "CudaRdc: ${reason}, so the machine's nvcc is used")
    return()
  endif()

  _cudardc_python_check_toolkit(${release} "${packages}" "${python}")
  string(REGEX MATCH "^[0-9]+" major "${release}")
  list(TRANSFORM roots APPEND /cu${major})
  _cudardc_python_lay_out("${toolkit}" "${roots}")
  if(NOT EXISTS "${toolkit}/bin/nvcc")
    message(
      FATAL_ERROR
      " CudaRdc: \"${python}\" has nvidia-cuda-nvcc, but no nvidia/cu${major}/bin/nvcc.\n"
      " Install that package again, or name another nvcc in CUDACXX."
    )
  endif()
  set(_CUDARDC_PYTHON_NVCC_RELEASE ${release} CACHE INTERNAL "The release of the wheels in use")
  file(READ_SYMLINK "${toolkit}/bin/nvcc" nvcc)
  message(STATUS "CudaRdc: using nvcc ${release} from Python's wheels: ${nvcc}")
  set(${out} "${toolkit}" PARENT_SCOPE)
endfunction()

# cmake-lint: disable=C0103

# Points the caller's directory at that toolkit.
function(_cudardc_python_choose_nvcc)
  get_property(was_in_time GLOBAL PROPERTY _cudardc_python_was_in_time)
  if(CMAKE_CUDA_COMPILER_LOADED)
    if(NOT was_in_time)
      message(
        WARNING
        " CudaRdc: CudaRdcPython cannot choose nvcc, because CUDA is already enabled.\n"
        " Remove CUDA from project(), and call enable_language(CUDA) after the include."
      )
    endif()
    return()
  endif()
  set_property(GLOBAL PROPERTY _cudardc_python_was_in_time TRUE)

  _cudardc_python_toolkit(toolkit)
  if(NOT toolkit STREQUAL "")
    set(CMAKE_CUDA_COMPILER "${toolkit}/bin/nvcc" PARENT_SCOPE)
    # find_package(CUDAToolkit) looks for libraries under both before it looks beside nvcc.
    set(CUDAToolkit_ROOT "${toolkit}" PARENT_SCOPE)
    set(ENV{CUDAToolkit_ROOT} "${toolkit}")
    if(toolkit MATCHES " ")
      # CMake cuts nvcc's library folder at the space, for targets that it links as C or C++.
      link_directories("${toolkit}/lib64")
    endif()
  endif()
endfunction()

if(CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
  _cudardc_python_choose_nvcc()
endif()
cmake_policy(POP)
