#pragma once

#include <vector>

#include "check/checks.h"
#include "check/finding_list.h"
#include "check/program.h"

namespace cudardc {

/// Finds CUDA 11 code that awaits a device link with code of a later toolkit, and will stop it.
void checkToolkitMix(const std::vector<const Binary*>& objects,
                     const std::vector<Registration>& registrations, const Demands& demands,
                     FindingList& findings);

}  // namespace cudardc
