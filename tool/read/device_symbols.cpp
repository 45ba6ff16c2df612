#include "read/device_symbols.h"

#include <algorithm>

#include "model/names.h"
#include "model/strings.h"
#include "read/decompress.h"

namespace cudardc {
namespace {

std::string_view firstWord(std::string_view text) {
  return text.substr(0, text.find_first_of("( \t\r"));
}

DeviceSymbols readPtxSymbols(std::string_view ptx) {
  DeviceSymbols symbols;
  while (!ptx.empty()) {
    std::string_view line = takeUntil(ptx, '\n');
    if (takePrefix(line, ".extern .func ")) {
      // A result is declared in parentheses before the name.
      if (contains(line, ") ")) line.remove_prefix(line.find(") ") + 2);
      symbols.usesDeviceRuntime |= isDeviceRuntimeCall(firstWord(line));
      symbols.addUndefinedFunction(firstWord(line));
    } else if (takePrefix(line, ".visible .entry ") || takePrefix(line, ".weak .entry ") ||
               takePrefix(line, ".entry ")) {
      symbols.kernels.emplace(firstWord(line));
    }
  }
  return symbols;
}

}  // namespace

void DeviceSymbols::addUndefinedFunction(std::string_view name) {
  if (!isToolkitFunction(name)) undefinedFunctions.emplace(name);
}

bool isDeviceRuntimeCall(std::string_view function) {
  // The second form is that of CUDA_FORCE_CDP1_IF_SUPPORTED.
  return startsWith(function, "__cudaCDP2") || startsWith(function, "cudaLaunchDevice");
}

DeviceSymbols readDeviceSymbols(const Entry& entry) {
  if (entry.kind == CodeKind::LtoIr) return {};
  const Decompressed code(entry);
  return entry.kind == CodeKind::Ptx ? readPtxSymbols(code.bytes())
                                     : readCubinSymbols(code.bytes());
}

DeviceSymbols readDeviceSymbols(const Fatbin& fatbin) {
  // The newest, because code with a fallback leaves device-side launches out of older ones.
  const auto rank = [](const Entry& entry) {
    return std::tuple(entry.kind != CodeKind::LtoIr, entry.architecture,
                      entry.kind == CodeKind::Machine);
  };
  const auto best = std::max_element(fatbin.entries.begin(), fatbin.entries.end(),
                                     [&](auto& a, auto& b) { return rank(a) < rank(b); });
  return best == fatbin.entries.end() ? DeviceSymbols() : readDeviceSymbols(*best);
}

}  // namespace cudardc
