#include "model/names.h"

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

/// An id is "_<hash of the path>_<length>_<file name>_<first external symbol, or a hash>".
struct IdParts {
  std::string_view pathHash;
  std::string_view fileName;
};

IdParts splitId(std::string_view id) {
  if (!takePrefix(id, "_")) return {};
  const std::string_view pathHash = takeUntil(id, '_');
  return {pathHash, takeCounted(id)};
}

}  // namespace

std::string sourceOfModule(std::string_view id) {
  std::string name(splitId(id).fileName);
  if (name.empty()) return std::string(id);
  if (const auto dot = name.rfind('_'); dot != std::string::npos) name[dot] = '.';
  return name;
}

bool isModuleOf(std::string_view id, std::string_view fileName) {
  const std::string_view name = splitId(id).fileName;
  return std::equal(name.begin(), name.end(), fileName.begin(), fileName.end(),
                    [](char a, char b) { return a == (llvm::isAlnum(b) ? b : '_'); });
}

std::string_view sourceKey(std::string_view id) {
  const std::string_view name = splitId(id).fileName;
  return name.empty() ? id : id.substr(0, name.data() + name.size() - id.data());
}

bool isDeviceRuntime(std::string_view id) { return isModuleOf(id, "cuda_device_runtime.cu"); }

bool isModuleId(std::string_view text) {
  const IdParts parts = splitId(text);
  return parts.pathHash.size() == 8 && !parts.fileName.empty() &&
         std::all_of(parts.pathHash.begin(), parts.pathHash.end(), llvm::isHexDigit);
}

std::string_view withoutModuleId(std::string_view symbol) {
  std::string_view name = symbol;
  if (!takePrefix(name, "__nv_static_") || takeCounted(name).empty() || !takePrefix(name, "_")) {
    return symbol;
  }
  return name;
}

std::string demangleDeviceName(std::string_view symbol) {
  return demangle(withoutModuleId(symbol));
}

}  // namespace cudardc
