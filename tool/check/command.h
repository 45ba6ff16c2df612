#pragma once

#include <string>
#include <vector>

#include "check/checks.h"

namespace cudardc {

struct CheckOptions {
  std::vector<std::string> files;
  std::vector<std::string> gpus;  ///< As typed; each may be a list.
  std::vector<std::string> allowedGaps;
  bool allowsMixedThrust = false;
  bool json = false;
};

/// Throws BadInput.
Demands parseDemands(const CheckOptions& options);

/// Runs `cudardc check` and returns the program's exit code. Throws BadInput.
int runCheck(const CheckOptions& options);

}  // namespace cudardc
