#pragma once

#include "link/architectures.h"

namespace cudardc::linking {

// Each throws Refusal and BadInput.

/// Holds nvcc's output against what it was asked for. Gives the modules that it registers.
std::vector<InputModule> verifyDeviceLink(const Binary& link,
                                          const std::vector<InputModule>& modules,
                                          const Architectures& planned, const Demands& demands,
                                          const HostCommand& command);

/// Each module of the image must be in exactly one of its device links.
void verifyRegistration(const Binary& image, const HostCommand& command);

/// The image must hold that device link and its modules as they are, and export none of the hooks.
void verifyImage(const Binary& image, const Binary& link, const std::vector<InputModule>& modules,
                 const HostCommand& command);

}  // namespace cudardc::linking
