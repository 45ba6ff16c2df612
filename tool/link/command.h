#pragma once

#include <string>
#include <vector>

#include "check/checks.h"

namespace cudardc {

struct LinkOptions {
  std::vector<std::string> command;  ///< Not empty.
  Demands demands;
  bool isVerbose = false;
};

/// Runs `cudardc link` and returns the program's exit code. Throws BadInput.
int runLink(const LinkOptions& options);

}  // namespace cudardc
