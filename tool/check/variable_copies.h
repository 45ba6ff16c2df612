#pragma once

#include <vector>

#include "check/finding_list.h"
#include "model/binary.h"

namespace cudardc {

/// Without RDC, nvcc takes an extern device variable for a static one. Reports such copies in the
/// `given` binaries that are part of `program`, if RDC code there defines the variable.
/// Throws BadInput.
void checkVariableCopies(const std::vector<const Binary*>& given,
                         const std::vector<const Binary*>& program, FindingList& findings);

}  // namespace cudardc
