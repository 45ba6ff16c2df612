#pragma once

#include "link/architectures.h"

namespace cudardc::linking {

/// Names the modules that keep the image from the newer GPUs that its PTX was meant to reach. For
/// such a GPU the driver links the modules again, and needs PTX or machine code from each.
void reportLostPtxRoute(const std::vector<InputModule>& modules, const Architectures& linked,
                        const Demands& demands, const std::set<unsigned>& supported,
                        const HostCommand& command);

}  // namespace cudardc::linking
