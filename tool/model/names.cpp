#include "model/names.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>

#include "model/demangle.h"
#include "model/strings.h"

namespace cudardc {
namespace {

/// Takes "<length>_<that many characters>" from the text; empty if that is not what it holds.
std::string_view takeCounted(std::string_view& text) {
  std::size_t length = 0;
  if (llvm::StringRef(takeUntil(text, '_')).getAsInteger(10, length) || length > text.size()) {
    return {};
  }
  const std::string_view counted = text.substr(0, length);
  text.remove_prefix(length);
  return counted;
}

struct IdParts {
  std::string_view fileName;  ///< Empty if the text is no id. An early id has no extension in it.
  std::string_view key;
  bool isEarly = false;
};

/// "_<length>_[tmpxft_<process>_<n>_<n>_]<stem>[_compute_<n>]_cpp1_ii_<first external symbol>"
IdParts splitEarlyId(std::string_view id) {
  constexpr std::string_view kExtension = "_cpp1_ii";
  constexpr std::string_view kArchitecture = "_compute_";
  std::string_view rest = id;
  if (!takePrefix(rest, "_")) return {};
  llvm::StringRef stem = takeCounted(rest);
  if (!stem.consume_back(kExtension)) return {};
  if (stem.consume_front("tmpxft_")) {
    for (int number = 0; number < 3; ++number) stem = stem.split('_').second;
  }
  const auto [before, architecture] = stem.rsplit(kArchitecture);
  if (!architecture.empty() && llvm::all_of(architecture, llvm::isDigit)) stem = before;
  if (stem.empty()) return {};
  // With no hash of the path, only the symbol tells two files of one name apart.
  return {stem, id.substr(stem.data() - id.data()), true};
}

/// "_<hash of the path>_<length>_<file name>_<first external symbol, or a hash>"
IdParts splitId(std::string_view id) {
  std::string_view rest = id;
  if (!takePrefix(rest, "_")) return {};
  const std::string_view pathHash = takeUntil(rest, '_');
  if (pathHash.size() != 8 || !llvm::all_of(pathHash, llvm::isHexDigit)) return splitEarlyId(id);
  const std::string_view fileName = takeCounted(rest);
  return {fileName, id.substr(0, id.size() - rest.size())};
}

}  // namespace

std::string sourceOfModule(std::string_view id) {
  const IdParts parts = splitId(id);
  std::string name(parts.fileName);
  if (name.empty()) return std::string(id);
  if (parts.isEarly) return name + ".cu";
  if (const auto dot = name.rfind('_'); dot != std::string::npos) name[dot] = '.';
  return name;
}

bool isModuleOf(std::string_view id, std::string_view fileName) {
  const IdParts parts = splitId(id);
  if (parts.isEarly) fileName = fileName.substr(0, fileName.rfind('.'));
  return std::equal(parts.fileName.begin(), parts.fileName.end(), fileName.begin(), fileName.end(),
                    [](char a, char b) { return a == (llvm::isAlnum(b) ? b : '_'); });
}

std::string_view sourceKey(std::string_view id) {
  const IdParts parts = splitId(id);
  return parts.fileName.empty() ? id : parts.key;
}

bool isDeviceRuntime(std::string_view id) { return isModuleOf(id, "cuda_device_runtime.cu"); }

bool isModuleId(std::string_view text) { return !splitId(text).fileName.empty(); }

bool isEarlyModuleId(std::string_view id) { return splitId(id).isEarly; }

std::string_view withoutModuleId(std::string_view symbol) {
  std::string_view name = symbol;
  if (!takePrefix(name, "__nv_static_") || takeCounted(name).empty() || !takePrefix(name, "_")) {
    return symbol;
  }
  return name;
}

bool isSharableVariable(std::string_view symbol) {
  // Reserved names, string literals, a function's statics, virtual tables and guards.
  for (const char* prefix : {"__", "$", "_ZZ", "_ZT", "_ZG"}) {
    if (startsWith(symbol, prefix)) return false;
  }
  return !contains(symbol, "_INTERNAL_") && !contains(demangle(symbol), "<");
}

bool isDeviceRuntimeKernel(std::string_view symbol) {
  // They are static, so their names hold their module's id.
  return contains(symbol, "cuda_device_runtime");
}

bool isToolkitFunction(std::string_view symbol) {
  for (const char* systemCall : {"vprintf", "malloc", "free", "__assertfail"}) {
    if (symbol == systemCall) return true;
  }
  if (startsWith(symbol, "__cuda") || startsWith(symbol, "__internal_")) return true;
  return takePrefix(symbol, "cuda") && !symbol.empty() && symbol[0] >= 'A' && symbol[0] <= 'Z';
}

std::string demangleDeviceName(std::string_view symbol) {
  return demangle(withoutModuleId(symbol));
}

}  // namespace cudardc
