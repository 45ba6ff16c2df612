#include "explain/rules/wordings.h"

#include "explain/rules/rules.h"
#include "explain/strings.h"

namespace cudardc::explain {
namespace {

class Table {
 public:
  void add(std::variant<Verdict, Rule> meaning, Words patterns) {
    for (const std::string_view pattern : patterns) entries.push_back({pattern, meaning});
  }
  void add(Kind kind, Words patterns) { add(Verdict{kind}, patterns); }

  std::vector<Wording> entries;
};

void addCMake(Table& table) {
  table.add(Kind::CudaCompilerNotFound,
            {"No CMAKE_CUDA_COMPILER could be found", "The CMAKE_CUDA_COMPILER:*is not a full path",
             "No CUDA toolset found", "Failed to find nvcc", "Could not find nvcc",
             "Could not find compiler set in environment variable CUDACXX",
             "CMAKE_CUDA_COMPILER not set, after EnableLanguage", "Specify CUDA_TOOLKIT_ROOT_DIR",
             "CUDA_HOME environment variable is not set", "nvcc: not found",
             "Failed to detect a default CUDA architecture"});
  table.add(Verdict{Kind::CudaCompilerNotFound, Strength::Warning, Needs::FailedConfigure},
            {"The CUDA compiler identification is unknown"});
  table.add(
      Verdict{Kind::CudaCompilerNotFound, Strength::Guess, Needs::FailedConfigure},
      {"Looking for a CUDA compiler - NOTFOUND", "CUDA_TOOLKIT_ROOT_DIR not found or specified",
       "Could NOT find CUDA*(missing", "The CUDA Toolkit*directory*does not exist",
       "nvcc binary could not be located", "CUDA Toolkit not found", "CUDA compiler not found"});
  table.add(
      Kind::CudaArchitecturesUnset,
      {"CUDA_ARCHITECTURES is empty for target {value}", "CUDA_ARCHITECTURES must be non-empty",
       "CUDA_ARCHITECTURES must be valid", "CUDA_ARCHITECTURES is set to*no*GPU was detected",
       "CMAKE_CUDA_ARCHITECTURES:*is not one of the following"});
  table.add(Kind::UnsupportedGpuArch,
            {"CMAKE_CUDA_ARCHITECTURES:*do not all work with this compiler",
             "Unknown CUDA Architecture Name {value}", "Unknown CUDA arch ({value})"});
  table.add(Kind::CudaLanguageNotEnabled,
            {"Missing variable is:*CMAKE_CUDA_", "No known features for CUDA compiler",
             "CUDA language*not enabled", "requires the language dialect CUDA",
             "Cannot use features from non-enabled language CUDA"});
  table.add(rule::noLinkLanguage, {"can not determine linker language for target {value}",
                                   "Cannot determine link language for target {value}"});
  table.add(Kind::CublasDeviceRemoved,
            {"CUDA_cublas_device_LIBRARY (ADVANCED)", "cublas_device_LIBRARY-NOTFOUND"});
  table.add(Kind::CudaLibNotFound,
            {"CUDA_*_LIBRARY (ADVANCED)", "Unable to find cudart library",
             "links to*target CUDA::*not found", "links to:*CUDA::*not found"});
}

void addNvcc(Table& table) {
  table.add(
      Kind::UnsupportedHostCompiler,
      {"unsupported GNU version", "unsupported Microsoft Visual Studio version",
       "error -- unsupported*clang version", "error -- unsupported ICC",
       "libc++ is not supported on x86", "error -- unsupported Intel",
       "Host compiler targets unsupported OS", "of the host compiler (*) is not supported",
       "Unsupported host compiler {value}", "is no longer supported as a host compiler",
       "Cannot find compiler {value} in PATH",
       "Cannot find a supported version of Microsoft Visual Studio",
       "nvcc cannot find a supported cl version", "Failed to preprocess host compiler",
       "Unsupported NVHPC compiler", "Could not set up the environment for Microsoft Visual Studio",
       "Microsoft Visual Studio configuration file*could not be found",
       "Unexpected compiler version, expected CUDA",
       "greater than the maximum required version by CUDA"});
  table.add(Verdict{Kind::UnsupportedHostCompiler, Strength::Guess, Needs::Cuda},
            {"parameter packs not expanded with*...", "identifier _Float32 is undefined",
             "identifier _Float128 is undefined"});
  table.add(Kind::UnsupportedGpuArch,
            {"Unsupported gpu architecture {value}", "Unsupported CUDA gpu architecture {value}"});
  table.add(rule::badOptionValue, {"Value {value} is not defined for option {other}"});
  table.add(Kind::LtoMismatch,
            {"LTO objects found, use -dlto", "-dlto conflicts with", "-dlto cannot",
             "link-time-opt cannot be combined", "only allowed with -dlto", "nvlink*error in LTO",
             "Cannot use*-arch=lto_", "nvvmAddNVVMContainerToProgram", "ERROR_LTO_NOT_ENABLED",
             "should only see nvvm files when -lto", "elfLink nvvm error"});
  table.add(Verdict{Kind::LtoMismatch, Strength::Guess},
            {"Ignoring -dlto option because no LTO objects", "requested LTO but {file} not built"});
  table.add(rule::strayArgument,
            {"nvcc*fatal*Unknown option {value}", "nvcc*Don't know what to do with {value}",
             "nvlink*fatal*Unknown option {value}", "nvcc*fatal*redefinition of argument {value}",
             "nvcc fatal {value}: expected a number", "nvcc fatal : Stray*character",
             "nvcc*argument expected after {value}",
             "A single input file is required for a non-link phase"});
  table.add(Kind::CdpNeedsRdc, {"kernel launch from __device__ or __global__ functions requires",
                                "requires separate compilation mode"});
  table.add(Kind::CdpUnsupportedArch, {"is only allowed on the compute_35 architecture",
                                       "is only allowed on the compute capability 3.5"});
  table.add(Verdict{Kind::Cdp2DeviceSync, Strength::Guess},
            {"Use of cudaDeviceSynchronize from device code is deprecated"});
  table.add(rule::hostCallFromDevice,
            {"__host__ function({symbol}) from a", "calling a host function({symbol}) from a",
             "identifier {symbol} is undefined in device code",
             "reference to __host__ function {symbol}"});
  table.add(rule::unresolvedByPtxas, {"Unresolved extern function {symbol}"});
  table.add(Verdict{Kind::RdcNotEnabled, Strength::Guess},
            {"extern declaration of the entity {symbol} is treated as a static definition"});
  table.add(Verdict{Kind::TemplateKernelStub, Strength::Warning},
            {"when -static-global-template-stub=true"});
}

void addNvlink(Table& table) {
  table.add(rule::undefinedByNvlink, {"Undefined reference to {symbol} in {file}",
                                      "nvlink error*Undefined reference to {symbol}"});
  table.add(Kind::DeviceMultipleDefinition,
            {"Multiple definition of {symbol} in {file} first defined in {other}",
             "nvlink error*Multiple definition of {symbol}", "Multiple definitions of {symbol}"});
  table.add(Kind::DeviceSymbolSizeMismatch,
            {"doesn't match for {symbol} in {file} first specified in {other}",
             "doesn't match for {symbol} in {file} first defined in {other}",
             "Size doesn't match for {symbol} in", "overlapping non-identical data"});
  table.add(Verdict{Kind::ArchMismatch, Strength::Warning},
            {"SM Arch ({value}) not found in {file}"});
  table.add(Kind::ArchMismatch,
            {"Input file {file} arch does not match target {value}", "Target format and SM Arch",
             "SM Arch ({value}) must be", "elfLink fatbinary error", "fatbinary elf mismatch"});
  table.add(Kind::ToolkitVersionMismatch,
            {"Input file {file} newer than toolkit", "Input file {file} must be recompiled with",
             "Input file {file} ABI version", "Input file {file} abi does not match",
             "newer than toolkit (", "incompatible IR detected",
             // What CUDA 12.0 makes of an object from CUDA 13.
             "Input file {file} size does not match target", "Could not find fatbin in {file}",
             "Unsupported .version*current version is",
             "CUDA compiler and CUDA toolkit headers are incompatible",
             "mismatches the version that was used to compile", "version libcudart.so*not found",
             "version libcudart.so*not defined in file"});
  table.add(Kind::NvlinkIncompatibleLibrary,
            {"elfLink error incompatible formats", "nvlink*Unsupported file type {file}"});
  table.add(rule::skippedLibrary, {"Skipping incompatible {file} when searching for"});
  table.add(rule::unreadableByNvlink, {"Could not open input file {file}"});
  table.add(Kind::LtoLibnvvmNotFound, {"elfLink linker library load error", "-nvvmpath should be",
                                       "could not find __nvvmHandle"});
  table.add(Kind::RegcountMismatch,
            {"function {symbol} with max regcount of {value} calls function {other}"});
  table.add(Kind::ConstantMemoryOverflow,
            {"too much global constant data ({value} bytes", "uses too much constant data",
             "too much data for compiler-generated constants"});
}

void addCompilers(Table& table) {
  table.add(rule::undeclared,
            {"{symbol} was not declared in this scope", "{symbol} does not name a type",
             "{symbol} has not been declared", "{symbol} undeclared", "unknown type name {symbol}",
             "use of undeclared identifier {symbol}", "identifier {symbol} is undefined",
             "there are no arguments to {symbol} that depend", "{symbol}在此作用域中尚未声明",
             "{symbol}不是一个类型名", "{symbol} wurde in diesem Gültigkeitsbereich nicht", "C2065",
             "C3861", "E0020"});
  table.add(rule::launchSyntax, {"expected primary-expression before <", "C2059*<", "E0029",
                                 "expected an expression", "error: expected expression"});
  table.add(rule::sourceNotRecognised,
            {"{file}: file format not recognized", "{file}: file not recognized",
             "{file}: linker input file unused", "unrecognized source file type {file}"});
}

void addHostLinkers(Table& table) {
  table.add(rule::hiddenSymbol, {"undefined hidden symbol"});
  // Before the rest, because the relocation may be "against undefined symbol" or "hidden symbol".
  table.add(rule::notPositionIndependent, {"recompile with -fPI", "can not be used when making a",
                                           "R_X86_64_*-fPI", "R_AARCH64_*-fPI"});
  table.add(rule::hiddenSymbol, {"hidden symbol", "symbole caché", "скрытый символ"});
  table.add(
      rule::undefinedByGnu,
      {"undefined reference to symbol {symbol}", "undefined reference to {symbol}",
       "undefined references to {symbol}", "{symbol}, referenced from:",
       // GNU ld's translations.
       "undefinierter Verweis auf {symbol}", "Nicht definierter Verweis auf {symbol}",
       "référence indéfinie vers {symbol}", "referencia a {symbol} sin definir",
       "riferimento non definito a {symbol}", "referência não definida para {symbol}",
       "referência indefinida para {symbol}", "udefineret reference til {symbol}",
       "неопределённая ссылка на {symbol}", "невизначене посилання {symbol}",
       "{symbol} に対する定義されていない参照", "{symbol}未定义的引用", "未定義的參考到 {symbol}"});
  table.add(rule::undefinedByLldOrLoader, {"undefined symbol", "Symbol not found:"});
  table.add(rule::undefinedByMsvc, {"unresolved external symbol {symbol}", "LNK2001", "LNK2019"});
  table.add(rule::duplicateByGnu,
            {"multiple definition of {symbol}", "Mehrfachdefinition von {symbol}",
             "définitions multiples de {symbol}", "definiciones múltiples de {symbol}",
             "definizione multipla di {symbol}", "múltiplas definições de {symbol}",
             "повторное определение {symbol}", "{symbol} が重複して定義", "{symbol} 的多重定"});
  table.add(rule::duplicateByLld, {"duplicate symbol"});
  table.add(rule::duplicateByMsvc, {"LNK2005"});
  table.add(Kind::HostLtoFatbin,
            {"symbol fatbinData is already defined", ".cu.o: plugin needed to handle lto object"});
  table.add(rule::msvcMismatch, {"LNK2038*RuntimeLibrary", "LNK2038*_ITERATOR_DEBUG_LEVEL",
                                 "mismatch detected for RuntimeLibrary",
                                 "mismatch detected for _ITERATOR_DEBUG_LEVEL"});
  table.add(Verdict{Kind::MsvcRuntimeMismatch, Strength::Guess, Needs::Cuda}, {"LNK4098"});
  table.add(Verdict{Kind::MingwMsvcMix, Strength::Guess, Needs::Cuda},
            {"corrupt .drectve", ".drectve*unrecognized"});
}

void addMissingFiles(Table& table) {
  table.add(rule::missingDependency, {"{file}, needed by*not found"});
  table.add(rule::missingLibraryByName, {"library not found for {file}", "library not found {file}",
                                         "ld: library {file} not found"});
  table.add(
      rule::missingAtRunTime,
      {"{file}: cannot open shared object file", "error while loading shared libraries {file}",
       "{file} => not found", "Library not loaded: {file}", "Could not load dynamic library {file}",
       "because {file} is missing", "{file} not found", "{file} is not found",
       "{file} was not found", "Failed to load library {file}", "Could not load library {file}",
       "找不到 {file} 无法继续"});
  table.add(rule::missingFileByMsvc, {"LNK1104", "LNK1181", "C1083", "E1696"});
  table.add(
      rule::missingFile,
      {"cannot find {file}", "unable to find library {file}", "cannot open {file}",
       "could not open {file}", "cannot open input file {file}", "cannot open file {file}",
       "cannot open source file {file}", "cannot open include file {file}",
       "{file}: No such file or directory", "no such file or directory: {file}",
       "{file} file not found", "fatal error: {file}", "No rule to make target {file}",
       "{file}, needed by*missing and no known rule", "{file}: command not found",
       "command not found: {file}", "Command {file} not found", "{file} is not recognized as",
       "{file} was unexpected at this time",
       // The translations of GNU ld and of the C library.
       "{file} kann nicht gefunden werden", "ne peut trouver {file}", "ne peut pas trouver {file}",
       "no se puede encontrar {file}", "impossibile trovare {file}",
       "não foi possível localizar {file}", "невозможно найти {file}", "{file} が見つかりません",
       "找不到 {file}", "{file}: Datei oder Verzeichnis nicht", "{file}: Aucun fichier ou dossier",
       "{file}: No existe el", "{file}: Нет такого файла", "{file}: 没有那个文件",
       "{file}: そのようなファイル", "{file}: 그런 파일이나", "{file}: 未找到命令"});
}

void addRuntime(Table& table) {
  table.add(Kind::NoKernelImage,
            {"no kernel image is available", "cudaErrorNoKernelImageForDevice",
             "CUDA_ERROR_NO_BINARY_FOR_GPU", "cudaErrorInvalidSymbol", "invalid device symbol",
             "device kernel image is invalid", "cudaErrorInvalidKernelImage",
             "with CUDA capability {value} is not compatible with"});
  table.add(rule::invalidDeviceFunction,
            {"invalid device function", "cudaErrorInvalidDeviceFunction", "named symbol not found",
             "cudaErrorSymbolNotFound"});
  table.add(Kind::ToolkitVersionMismatch,
            {"PTX was compiled with an unsupported toolchain", "cudaErrorUnsupportedPtxVersion",
             "CUDA_ERROR_UNSUPPORTED_PTX_VERSION", "CUDA driver version is insufficient",
             "cudaErrorInsufficientDriver"});
}

/// These name no cause, so any other wording in the same message goes first.
void addBuildTools(Table& table) {
  table.add(Verdict{Kind::CudaObjectNotBuilt, Strength::Guess, Needs::NoOtherError},
            {"CMake Error at*_generated_*.cu.o*.cmake"});
  table.add(rule::sharedCudaLibrary, {"Linking CUDA shared library {file}"});
  table.add(rule::msbuildWrapper, {"MSB3721"});
}

}  // namespace

const std::vector<Wording>& wordings() {
  static const std::vector<Wording> all = [] {
    Table table;
    addCMake(table);
    addNvcc(table);
    addNvlink(table);
    addCompilers(table);
    addHostLinkers(table);
    addMissingFiles(table);
    addRuntime(table);
    addBuildTools(table);
    return table.entries;
  }();
  return all;
}

}  // namespace cudardc::explain
