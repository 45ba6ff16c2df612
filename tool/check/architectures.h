#pragma once

#include <vector>

#include "check/checks.h"
#include "check/finding_list.h"
#include "check/linked_code.h"
#include "check/program.h"

namespace cudardc {

// All of these throw BadInput.

/// nvlink leaves out a module that has no code for an architecture, and still succeeds.
void checkForGaps(const Registration& registration, const Fatbin& link, const Demands& demands,
                  LinkedCode& linkedCode, FindingList& findings);

/// With no machine code for its GPU, the driver links the modules again, skipping any without code.
void checkFallback(const std::vector<Registration>& modules, const Fatbin& link,
                   const Demands& demands, FindingList& findings);

/// For modules that await their device link: can there be one, and for these GPUs?
void checkUnlinked(const std::vector<Registration>& modules, const Demands& demands,
                   FindingList& findings);

/// For code that needs no device link: does it load on these GPUs?
void checkWholeProgramCode(const std::vector<const Binary*>& binaries, const Demands& demands,
                           FindingList& findings);

}  // namespace cudardc
