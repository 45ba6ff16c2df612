#pragma once

#include <string>
#include <vector>

#include "link/host_command.h"
#include "link/toolkit.h"

namespace cudardc::linking {

/// The command with all that its RDC needs. `deviceLink` is empty if the inputs have their own, and
/// `defined` are symbols that the linker is to define. Throws Refusal.
std::vector<std::string> completeHostLink(const HostCommand& command, const Toolkit& toolkit,
                                          const std::string& deviceLink,
                                          const std::vector<std::string>& defined);

/// Runs a command with this program's input and output, and gives the status that a shell would.
/// Throws BadInput if it cannot be started.
int runAttached(const std::vector<std::string>& words);

}  // namespace cudardc::linking
