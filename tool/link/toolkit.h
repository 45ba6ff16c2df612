#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "link/host_command.h"

namespace cudardc::linking {

/// The toolkit that runs the device link, as its nvcc describes it.
struct Toolkit {
  std::vector<std::string> nvcc;  ///< With the options that every run needs.
  std::string version;
  std::set<unsigned> architectures;
  std::vector<std::string> libraryFolders;
  std::vector<std::string> variables;  ///< Those that nvcc.profile sets, each as NAME=value.
  bool canIgnoreHostInfo = false;
  /// libnvvm where nvlink does not look for it, as in a toolkit made of Python wheels.
  std::string misplacedNvvm;

  /// The file of this name in its library folders. Throws Refusal.
  std::string library(const std::string& name) const;
};

/// The command of the nvcc to use, if there is any. Throws BadInput.
std::optional<std::vector<std::string>> findNvcc(const HostCommand& command);

/// Throws Refusal.
Toolkit askToolkit(std::vector<std::string> nvcc, const HostCommand& command);

}  // namespace cudardc::linking
