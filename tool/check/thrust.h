#pragma once

#include <vector>

#include "check/finding_list.h"
#include "check/program.h"

namespace cudardc {

/// A linked cubin is stamped with one virtual architecture, by which Thrust and CUB choose their
/// launch parameters. Reports their kernels that were compiled for another. Throws BadInput.
void checkThrustKernels(const std::vector<const Binary*>& binaries,
                        const std::vector<Registration>& registrations, FindingList& findings);

}  // namespace cudardc
