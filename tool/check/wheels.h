#pragma once

#include <vector>

#include "check/checks.h"
#include "model/wheel.h"

namespace cudardc {

/// Runs every check on the wheels' files, as they would be installed and imported. Throws BadInput.
void checkWheels(const std::vector<Wheel>& wheels, const Demands& demands, FindingList& findings);

}  // namespace cudardc
