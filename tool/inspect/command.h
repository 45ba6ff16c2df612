#pragma once

#include <string>
#include <vector>

namespace cudardc {

struct InspectOptions {
  std::vector<std::string> files;
  bool json = false;
  bool kernels = false;
};

/// Runs `cudardc inspect` and returns the program's exit code. Throws BadInput.
int runInspect(const InspectOptions& options);

}  // namespace cudardc
