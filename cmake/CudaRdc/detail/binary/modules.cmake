# Reads the modules in objects and archives. A module is the relocatable device code of one source.

# Whether a file holds a module. For an archive only the index is read, so this is quick.
function(_cudardc_holds_rdc out path)
  _cudardc_index_holds(holds "${path}" __fatbinwrap)
  if(holds STREQUAL "")
    _cudardc_read_modules(modules linked "${path}")
    string(COMPARE NOTEQUAL "${modules}" "" holds)
  endif()
  set(${out} ${holds} PARENT_SCOPE)
endfunction()

# The same for a device link.
function(_cudardc_holds_device_link out path)
  _cudardc_index_holds(holds "${path}" __cudaRegisterLinkedBinary)
  if(holds STREQUAL "")
    _cudardc_read_modules(modules linked "${path}")
    string(COMPARE NOTEQUAL "${linked}" "" holds)
  endif()
  set(${out} ${holds} PARENT_SCOPE)
endfunction()

# Whether an archive defines a symbol with one of `text` in its name. Nothing if it has no index.
function(_cudardc_index_holds out path text)
  file(READ "${path}" start LIMIT 10 HEX)
  set(holds "")
  # "!<arch>" or "!<thin>", and then the index as the first member.
  if(start MATCHES "^213c........3e0a2f(20|53)")
    _cudardc_read_strings(size "${path}" 56+10)
    string(STRIP "${size}" size)
    _cudardc_part_holds(holds "${path}" 68+${size} "${text}")
  endif()
  set(${out} "${holds}" PARENT_SCOPE)
endfunction()

# Gives the modules of a file, and the ids of those that a device link inside it covers. A module
# is the name of a record.
function(_cudardc_read_modules out out_linked path)
  set(modules "")
  set(linked "")
  _cudardc_thin_members(files "${path}")
  foreach(file IN LISTS files)
    if(EXISTS "${file}")
      _cudardc_read_modules(found covered "${file}")
      list(APPEND modules ${found})
      list(APPEND linked ${covered})
    endif()
  endforeach()
  _cudardc_read_members(members "${path}")
  foreach(member IN LISTS members)
    string(REGEX MATCH "^[0-9]+" start ${member})
    _cudardc_read_sections(sections "${path}" ${start})
    _cudardc_module_ids(ids covered "${path}" "${sections}" __nv_module_id)
    list(APPEND linked ${covered})
    _cudardc_parts_named(parts "${sections}" __nv_relfatbin)
    _cudardc_find_fatbins(fatbins "${path}" "${parts}")
    foreach(id fatbin IN ZIP_LISTS ids fatbins)
      if(id AND fatbin)
        _cudardc_add_module(modules)
      endif()
    endforeach()
  endforeach()
  set(${out} "${modules}" PARENT_SCOPE)
  set(${out_linked} "${linked}" PARENT_SCOPE)
endfunction()

# Makes a module of the caller's id, path, member, sections and fatbin, and appends it to `list`.
function(_cudardc_add_module list)
  _cudardc_store("module/${path}@${fatbin}" id path member sections fatbin)
  set(${list} ${${list}} "${path}@${fatbin}" PARENT_SCOPE)
endfunction()

# The ids of the modules in an archive; none if it is not there.
function(_cudardc_ids_in_archive out path)
  _cudardc_recall(ids is_known "ids/${path}")
  if(NOT is_known AND EXISTS "${path}")
    _cudardc_read_modules(modules linked "${path}")
    _cudardc_collect(ids module id "${modules}")
    _cudardc_remember("ids/${path}" "${ids}")
  endif()
  set(${out} "${ids}" PARENT_SCOPE)
endfunction()

# The same for a shared library, cudadevrt's module apart.
function(_cudardc_ids_in_image out path)
  _cudardc_recall(ids is_known "ids/${path}")
  if(NOT is_known)
    _cudardc_read_sections(sections "${path}" 0)
    _cudardc_module_ids(ids linked "${path}" "${sections}" __nv_module_id)
    list(FILTER ids EXCLUDE REGEX "_cuda_device_runtime_")
    _cudardc_remember("ids/${path}" "${ids}")
  endif()
  set(${out} "${ids}" PARENT_SCOPE)
endfunction()

# Splits a section of ids into those of modules, and those that a device link defines.
function(
  _cudardc_module_ids
  out
  out_linked
  path
  sections
  name
)
  _cudardc_strings_named(ids "${path}" "${sections}" ${name})
  set(linked "${ids}")
  # An unoptimised whole-program object keeps the macro's own name there.
  list(FILTER ids EXCLUDE REGEX "^(def |__NV_MODULE_ID$)")
  list(FILTER linked INCLUDE REGEX "^def ")
  list(TRANSFORM linked REPLACE "^def (.*)" "\\1")
  set(${out} "${ids}" PARENT_SCOPE)
  set(${out_linked} "${linked}" PARENT_SCOPE)
endfunction()

# The source's name that nvcc has put into an id, with other punctuation than the last dot lost.
function(_cudardc_module_source out id)
  if(id MATCHES "^_[0-9]+_(tmpxft_[0-9a-f]+_[0-9]+_[0-9]+_)?(.+)_cpp1_ii_")
    # Early releases of CUDA 11 name the preprocessed file, which may be named after the object.
    string(REGEX REPLACE "_compute_[0-9]+$" "" id "${CMAKE_MATCH_2}")
    if(id MATCHES "^(.+)_([a-z]+)_o$")
      set(id "${CMAKE_MATCH_1}.${CMAKE_MATCH_2}")
    else()
      string(APPEND id .cu)
    endif()
  elseif(id MATCHES "^_[0-9a-f]+_([0-9]+)_(.+)")
    string(SUBSTRING "${CMAKE_MATCH_2}" 0 ${CMAKE_MATCH_1} id)
    string(REGEX REPLACE "_([^_]+)$" ".\\1" id "${id}")
  endif()
  set(${out} "${id}" PARENT_SCOPE)
endfunction()

# The folders that the `words` of a link command have -l search.
function(_cudardc_searched_folders out words)
  string(REPLACE ";-L;" ";-L" words ";${words}")
  list(FILTER words INCLUDE REGEX "^(-L|[-/]LIBPATH:).")
  list(TRANSFORM words REPLACE "^(-L|[-/]LIBPATH:) *\"?([^\"]*)\"?$" "\\2")
  set(${out} "${words}" PARENT_SCOPE)
endfunction()

# The archive that the host's linker takes for -l<name> or -l:<file>. That is nothing if it takes a
# shared library, and NOTFOUND if it finds neither.
function(_cudardc_find_archive out option folders)
  string(REGEX REPLACE "^-l(.*)" "\\1" name "${option}")
  set(files lib${name}.so lib${name}.a ${name}.lib)
  if(name MATCHES "^:(.*)")
    set(files "${CMAKE_MATCH_1}")
  endif()
  foreach(folder IN LISTS folders)
    foreach(file IN LISTS files)
      if(EXISTS "${folder}/${file}")
        string(REGEX REPLACE "^.*\\.so[.0-9]*$" "" path "${folder}/${file}")
        set(${out} "${path}" PARENT_SCOPE)
        return()
      endif()
    endforeach()
  endforeach()
  set(${out} NOTFOUND PARENT_SCOPE)
endfunction()

# Whether a file is one of NVIDIA's static libraries.
function(_cudardc_is_nvidias out path)
  set(names "cu(blas|blasLt|fftw?|rand|solver|sparse|sparseLt|tensor|dss|dnn[a-z_]*)")
  set(pattern "/(lib)?(${names}|npp(c|s|i[a-z]+)|nvjpeg)_static(_nocallback)?\\.[a-z]+$")
  string(REGEX MATCH "${pattern}" matched "${path}")
  string(COMPARE NOTEQUAL "${matched}" "" is_nvidias)
  set(${out} ${is_nvidias} PARENT_SCOPE)
endfunction()
