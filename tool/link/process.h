#pragma once

#include <string>
#include <vector>

namespace cudardc::link {

/// Runs a command with this program's input and output, and gives the status that a shell would.
/// Throws BadInput if it cannot be started.
int runAttached(const std::vector<std::string>& command);

}  // namespace cudardc::link
