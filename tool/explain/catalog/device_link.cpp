#include "explain/catalog/catalog.h"

namespace cudardc::explain {

Chapter deviceLinkChapter() {
  Chapter chapter = {"Linking device code", {}};

  chapter.entries.push_back({
      Kind::DeviceSymbolUndefined,
      "device-symbol-undefined",
      {"nvlink error : Undefined reference to '_Z5twicei' in 'kernel.cu.o'"},
      "Device code in {file|an object} uses {symbol|a function or variable}, and the device link "
      "saw no definition. The defining file is not in the link, is not relocatable device code, "
      "lacks this architecture or is in a shared library; or the definition lacks `__device__`.",
      "Call `cudardc_enable(<library>)` on the target with the definition, and link it with "
      "`target_link_libraries`.",
      "Make the library with the definition STATIC, set `CUDA_SEPARABLE_COMPILATION ON` and the "
      "same `CUDA_ARCHITECTURES` on it, link it, and rebuild from clean.",
      "Compile the defining file with `-rdc=true` and the same `-arch`, and pass its object to the "
      "device link.",
  });

  chapter.entries.push_back({
      Kind::DeviceCodeInSharedLib,
      "device-code-in-shared-lib",
      {"Linking CUDA shared library libgpu.so\nnvlink error : Undefined reference to '_Z5twicei' "
       "in 'kernel.cu.o'"},
      "If {file|a shared library} defines {symbol|the device function}, nvlink cannot see it "
      "there: it reads objects and static libraries, and ignores shared ones.",
      "Call `cudardc_enable(<library> EXPORT_DEVICE_CODE)`; on Windows make the library STATIC.",
      "Make the library `STATIC`, with `CUDA_SEPARABLE_COMPILATION ON`.",
      "Pass the library's objects, or an archive of them, to the device link.",
  });

  chapter.entries.push_back({
      Kind::ArchMismatch,
      "arch-mismatch",
      {"nvlink warning : SM Arch ('sm_75') not found in 'kernel.cu.o'"},
      "The device link is for {value|one architecture}, but there is no such code in {file|an "
      "object}. nvlink leaves the object out: its functions are undefined, or the program links "
      "and its kernels fail on the GPU.",
      "Give the targets the same list: `cudardc_enable(<target> ARCHITECTURES 80 90)`.",
      "Give every target the same `CUDA_ARCHITECTURES`, best through `CMAKE_CUDA_ARCHITECTURES`.",
      "Pass the same `-arch` or `-gencode` flags to every compile and to the link. Without them "
      "nvcc links for its default architecture.",
  });

  chapter.entries.push_back({
      Kind::MissingCudadevrt,
      "missing-cudadevrt",
      {"nvlink error : Undefined reference to '__cudaCDP2LaunchDeviceV2' in 'parent.cu.o'",
       "nvlink error : Undefined reference to 'cudaGetParameterBufferV2' in 'parent.cu.o'",
       "undefined reference to `__fatbinwrap_f4510a67_22_cuda_device_runtime_cu_3ecce0c0'"},
      "Kernels use the device runtime, and its library cudadevrt is missing from a link. Both the "
      "device link and the host link need it. If it is there, it comes from another toolkit than "
      "nvcc, or has no code for this architecture.",
      "Call `cudardc_enable(<target> DYNAMIC_PARALLELISM)`, and remove `CUDA_RUNTIME_LIBRARY "
      "None`.",
      "Enable CUDA in the host's directory and remove `CUDA_RUNTIME_LIBRARY None`, or link "
      "`cudadevrt` yourself.",
      "Add `-lcudadevrt` to the device link and to the host link, after the objects.",
  });

  chapter.entries.push_back({
      Kind::CdpUnsupportedArch,
      "cdp-unsupported-arch",
      {"nvlink error : Undefined reference to '__cudaCDP2LaunchDeviceV2' in 'parent.cu.o' (target: "
       "sm_87)",
       "error: calling a __global__ function(\"child\") from a __global__ function(\"parent\") is "
       "only allowed on the compute_35 architecture or above"},
      "Device code in {file|a CUDA file} launches kernels, and this toolkit cannot do that on "
      "{value|one of the architectures}. It needs sm_35 or later, and cudadevrt for x86 lacks some "
      "Jetson architectures, which `all` includes.",
      "Leave it out of `ARCHITECTURES`, or call `cudardc_enable(<target> DYNAMIC_PARALLELISM "
      "WITH_FALLBACK)` and guard the launch with `#if CUDARDC_DEVICE_LAUNCH`.",
      "Leave it out of `CUDA_ARCHITECTURES`, and do not use `all`.",
      "Remove its `-gencode`, or name a newer architecture with `-arch`.",
  });

  chapter.entries.push_back({
      Kind::DeviceMultipleDefinition,
      "device-multiple-definition",
      {"nvlink error : Multiple definition of '_Z5twicei' in 'b.cu.o', first defined in 'a.cu.o'"},
      "There is a definition of {symbol|a device function or variable} in {file|one file}, and a "
      "second in {other|another}. Usually a header defines it, or a `.cu` file is included or "
      "built into two libraries.",
      kSameForAll,
      kSameForAll,
      "Mark a function in a header `inline`. Declare a variable `extern` there, and define it in "
      "one `.cu` file. Build each `.cu` file into one library only.",
  });

  chapter.entries.push_back({
      Kind::DeviceSymbolSizeMismatch,
      "device-symbol-size-mismatch",
      {"nvlink error : Size doesn't match for 'table' in 'b.cu.o', first specified in 'a.cu.o'",
       "nvlink error : Prototype doesn't match for 'scale' in 'b.cu.o', first defined in 'a.cu.o'"},
      "The declarations of {symbol|a device symbol} differ between {file|one file} and "
      "{other|another}. They are written differently, depend on a macro that differs, or one "
      "object is stale. If the name ends in `$` and a number, the compiler made it and the fault "
      "is the toolkit's: try another version.",
      kSameForAll,
      kSameForAll,
      "Declare it once, in a header that both files include, compile both with the same "
      "definitions, and rebuild.",
  });

  chapter.entries.push_back({
      Kind::RegcountMismatch,
      "regcount-mismatch",
      {"nvlink error : entry function '_Z5blendPf' with max regcount of 64 calls function "
       "'_Z3mixPf' with regcount of 204"},
      "`__launch_bounds__` or `-maxrregcount` limits the kernel {symbol|that nvlink names} to "
      "{value|fewer} registers, and {other|a function that it calls} was compiled apart and uses "
      "more.",
      kSameAsCMake,
      "Give the called function's target the same limit, "
      "`$<$<COMPILE_LANGUAGE:CUDA>:-maxrregcount={name|64}>`, or relax the kernel's.",
      "Compile the called function with `-maxrregcount={name|64}`, or relax the kernel's limit.",
  });

  chapter.entries.push_back({
      Kind::ConstantMemoryOverflow,
      "constant-memory-overflow",
      {"nvlink error : File uses too much global constant data (0x13880 bytes, 0x10000 max)"},
      "The `__constant__` data takes {value|more than 0x10000} bytes, and a GPU has 64 KiB for it. "
      "With relocatable device code all files share that, and a `static` table in a header counts "
      "once for each file.",
      kSameForAll,
      kSameForAll,
      "Make large tables `__device__ const` in place of `__constant__`. Define shared ones in one "
      "`.cu` file, and declare them `extern` in the header. For compiler-generated constants pass "
      "`-Xptxas --disable-optimizer-constants`.",
  });

  chapter.entries.push_back({
      Kind::LtoMismatch,
      "lto-mismatch",
      {"nvlink fatal : LTO objects found, use -dlto",
       "nvcc fatal : '-dlto' conflicts with '-gencode' or '-code' to control what is generated"},
      "The compile and the device link disagree on link-time optimisation. Objects with only LTO "
      "code need `-dlto` at the link, from the same toolkit; a compile cannot have `-dlto` "
      "together with `-gencode` or `-G`. A note about partial LTO is harmless for files without "
      "device code.",
      "Remove your own LTO flags, and call `cudardc_enable(<target> LTO)`.",
      "Remove your own LTO flags, and set `INTERPROCEDURAL_OPTIMIZATION ON` on the libraries and "
      "on the host (CMake 3.25 or later).",
      "Compile with `-gencode arch=compute_80,code=lto_80` and without `-G`; link with `-dlto "
      "-arch=sm_80`.",
  });

  chapter.entries.push_back({
      Kind::LtoLibnvvmNotFound,
      "lto-libnvvm-not-found",
      {"nvlink fatal : elfLink linker library load error"},
      "For `-dlto` nvlink loads `nvvm/lib64/libnvvm.so` from the toolkit, and this one lacks the "
      "file. Toolkits put together from Python wheels do.",
      "Remove `-dlto`, and call `cudardc_enable(<target> LTO)`: it works around the missing file.",
      "Install the whole toolkit, or remove `-dlto` and turn `INTERPROCEDURAL_OPTIMIZATION` off.",
      "Install the whole toolkit, make `nvvm/lib64/libnvvm.so` a link to the toolkit's "
      "`libnvvm.so.4`, or remove `-dlto`.",
  });

  chapter.entries.push_back({
      Kind::ToolkitVersionMismatch,
      "toolkit-version-mismatch",
      {("nvlink fatal : Input file 'libcudadevrt.a:cuda_device_runtime.o' newer than toolkit "
        "(132 vs 130)"),
       "nvlink fatal : Input file 'tree.o' must be recompiled with toolkit >= Cuda 12.0",
       "undefined symbol: __cudaRegisterFatBinaryEnd",
       "the provided PTX was compiled with an unsupported toolchain",
       "CUDA driver version is insufficient for CUDA runtime version"},
      "Parts of two CUDA versions met: the code in {file|a library or program} comes from another "
      "version than the nvlink, runtime library or driver that was given it. Those must be at "
      "least as new as the code, and the runtime of the same major version. From CUDA 12 on, "
      "nvlink also refuses CUDA 11's LTO IR and its machine code for sm_90. `cudardc doctor` lists "
      "the versions here.",
      kSameAsCMake,
      "Configure a fresh build folder with `CMAKE_CUDA_COMPILER` and `CUDAToolkit_ROOT` in one "
      "toolkit, and rebuild prebuilt CUDA libraries with it. If a kernel launch or the first CUDA "
      "call fails, update the driver.",
      "Take nvcc, every `-L` and `LD_LIBRARY_PATH` from one toolkit, and rebuild every object with "
      "it. If a kernel launch or the first CUDA call fails, update the driver.",
  });

  chapter.entries.push_back({
      Kind::NvlinkIncompatibleLibrary,
      "nvlink-incompatible-library",
      {"nvlink warning : Skipping incompatible 'libprobe.a' when searching for -lprobe"},
      "nvlink cannot use {file|a library}: it is empty, or for another processor, or from a newer "
      "toolkit. That is harmless if it holds no device code that you call.",
      kSameAsCMake,
      "Rebuild the library for this machine, with the same `CMAKE_CUDA_COMPILER`, and link it as a "
      "target.",
      "Rebuild the library for this machine with the same nvcc, or leave it out of the device "
      "link.",
  });

  chapter.entries.push_back({
      Kind::NvlinkEmptyArchive,
      "nvlink-empty-archive",
      {"nvlink fatal : Could not open input file '/usr/lib/x86_64-linux-gnu/libpthread.a'",
       "nvlink warning : Skipping incompatible '/usr/lib/x86_64-linux-gnu/librt.a' when searching "
       "for -lrt"},
      "nvlink cannot read {file|an empty archive}. Since glibc 2.34, libpthread.a, librt.a and "
      "libdl.a are empty. Older toolkits fail on them; newer ones at most warn, which is harmless. "
      "Any other archive named here may be missing.",
      kSameAsCMake,
      "Update to CUDA 11.8 or later. Or link `pthread`, `rt` and `dl` by name and not by path: for "
      "OpenMP "
      "configure with `-DOpenMP_pthread_LIBRARY=-lpthread`.",
      "Leave these archives out of the device link, or update to CUDA 11.8 or later.",
      "it needs a toolkit older than CUDA 11.8",
  });
  return chapter;
}

}  // namespace cudardc::explain
