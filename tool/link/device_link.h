#pragma once

#include <string>

#include "doctor/subprocess.h"
#include "link/architectures.h"
#include "link/toolkit.h"

namespace cudardc::linking {

struct DeviceLinkJob {
  const HostCommand& command;
  const Toolkit& toolkit;
  const Selection& selection;
  Architectures architectures;
  bool isVerbose = false;
};

/// Runs nvcc, and gives the object that it has written into `scratch`. Throws Refusal and BadInput.
std::string runDeviceLink(const DeviceLinkJob& job, const ScratchDirectory& scratch);

}  // namespace cudardc::linking
