#include "link/ptx_route.h"

#include <llvm/ADT/STLExtras.h>

#include "link/problems.h"

namespace cudardc::linking {
namespace {

/// The GPUs that the user's PTX serves, among those that are newer than some linked code and can
/// load none. The loose objects speak for the user, where there are any.
Architectures gpusThroughPtx(const std::vector<InputModule>& modules, const Architectures& linked,
                             const std::set<unsigned>& supported) {
  const bool hasLoose = llvm::any_of(modules, [](const InputModule& one) { return one.isLoose(); });
  Architectures gpus;
  for (const unsigned gpu : supported) {
    const bool hasMachineCode = llvm::any_of(linked, [&](Architecture architecture) {
      Entry entry;
      entry.architecture = architecture;
      return entry.serves(gpu);
    });
    const bool hasPtx = llvm::any_of(modules, [&](const InputModule& one) {
      return one.isLoose() == hasLoose && !one.isNvidiasDeviceLibrary() &&
             one.code().bestFor(CodeKind::Ptx, gpu) != nullptr;
    });
    if (gpu > linked.begin()->number && !isTegra(gpu) && !hasMachineCode && hasPtx) {
      gpus.insert({gpu});
    }
  }
  return gpus;
}

/// Machine code says which GPUs a module is for, so it gets a note. LTO IR alone looks as if it
/// served every newer GPU, so it gets a warning.
void reportLostGpus(const InputModule& one, const Architectures& gpus, const HostCommand& command) {
  Architectures lost;
  for (const Architecture gpu : gpus) {
    if (!one.code().loadsOn(gpu.number)) lost.insert(gpu);
  }
  if (lost.empty()) return;
  const std::string text =
      concat("the PTX of ", command.target(), " will not run on ", describe(lost), ":\n",
             one.describe(), " has no PTX or machine code for them.");
  if (llvm::none_of(lost, [&](Architecture gpu) { return one.code().linksFor(gpu.number); })) {
    printProblem("note", text);
    return;
  }
  const bool hasMachineCode = llvm::any_of(
      one.code().entries, [](const Entry& entry) { return entry.kind == CodeKind::Machine; });
  printProblem(hasMachineCode ? "note" : "warning",
               concat(text, " The driver cannot link its LTO IR.\nName each GPU that must run ",
                      command.target(), " with --gpu."));
}

}  // namespace

void reportLostPtxRoute(const std::vector<InputModule>& modules, const Architectures& linked,
                        const Demands& demands, const std::set<unsigned>& supported,
                        const HostCommand& command) {
  if (!demands.gpus.empty() || linked.empty()) return;
  std::vector<InputModule> limiting = modules;
  llvm::erase_if(limiting, [&](const InputModule& one) { return mayHaveGaps(one, demands); });
  const Architectures gpus = gpusThroughPtx(limiting, linked, supported);
  std::set<std::string> seen;
  for (const InputModule& one : limiting) {
    if (seen.insert(one.code().describe()).second) reportLostGpus(one, gpus, command);
  }
}

}  // namespace cudardc::linking
