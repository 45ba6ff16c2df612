#include "read/host_symbols.h"

#include <charconv>

#include "model/strings.h"

namespace cudardc {
namespace {

/// A launch stub is the function "__device_stub_<mangled kernel>", itself mangled by the host.
std::string_view kernelOfStub(std::string_view symbol) {
  constexpr std::string_view kStub = "__device_stub_";
  std::string_view function;
  if (takePrefix(symbol, "?")) {
    function = takeUntil(symbol, '@');
  } else if (takePrefix(symbol, "_ZL") || takePrefix(symbol, "_Z")) {
    std::size_t length = 0;
    const char* end = std::from_chars(symbol.data(), symbol.data() + symbol.size(), length).ptr;
    function = symbol.substr(end - symbol.data(), length);
  }
  return takePrefix(function, kStub) ? function : std::string_view();
}

}  // namespace

std::optional<std::string_view> moduleOfHook(std::string_view symbol) {
  if (!takePrefix(symbol, "__cudaRegisterLinkedBinary")) return std::nullopt;
  return symbol;
}

void noteDefinedSymbol(std::string_view symbol, bool isGlobal, Binary& binary) {
  if (const auto kernel = kernelOfStub(symbol); !kernel.empty()) {
    binary.stubbedKernels.push_back(kernel);
  }
  binary.holdsCudart |= symbol == "__cudaRegisterFatBinary";
  binary.isPythonModule |= isGlobal && startsWith(symbol, "PyInit_");
  if (!isGlobal || binary.type != FileType::Object) return;
  binary.definesMain |= symbol == "main" || symbol == "wmain" || symbol == "WinMain";
  if (const auto id = moduleOfHook(symbol)) binary.offeredHooks.emplace(*id, "");
}

}  // namespace cudardc
