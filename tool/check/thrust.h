#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/finding_list.h"
#include "check/program.h"

namespace cudardc {

/// A linked cubin is stamped with one virtual architecture, by which Thrust and CUB choose their
/// launch parameters. This is one of their kernels that was compiled for another.
struct ThrustMismatch {
  const Binary* linker = nullptr;
  std::optional<Registration> module;  ///< Empty where only LTO IR holds the kernel.
  std::string kernel;
  unsigned target = 0;
  unsigned compiled = 0;
  unsigned stamp = 0;
};

/// Throws BadInput.
std::vector<ThrustMismatch> findThrustMismatches(const std::vector<const Binary*>& binaries,
                                                 const std::vector<Registration>& registrations);

/// Reports each of those. Throws BadInput.
void checkThrustKernels(const std::vector<const Binary*>& binaries,
                        const std::vector<Registration>& registrations, FindingList& findings);

}  // namespace cudardc
