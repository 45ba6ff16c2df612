#pragma once

#include <set>
#include <string>

#include "check/checks.h"
#include "link/modules.h"

namespace cudardc::linking {

using Architectures = std::set<Architecture>;

/// "sm_80, sm_90"
std::string describe(const Architectures& architectures);

/// Whether the module may lack some architectures of the link.
bool mayHaveGaps(const InputModule& module, const Demands& demands);

/// The machine code to link. The demanded GPUs, or else the architectures of the loose objects,
/// must be served by every module. A link of archives alone takes what they all serve, and warns
/// of the rest. `supported` is what nvcc has. Throws Refusal.
Architectures chooseArchitectures(const std::vector<InputModule>& modules, const Demands& demands,
                                  const std::set<unsigned>& supported, const HostCommand& command);

}  // namespace cudardc::linking
