#pragma once

#include <string>
#include <vector>

#include "link/inputs.h"

namespace cudardc::linking {

/// A module on the link line.
struct InputModule {
  const RdcFile* file = nullptr;
  const Binary* object = nullptr;
  const Module* module = nullptr;

  const Fatbin& code() const { return *object->codeOf(*module); }
  bool isLoose() const { return object->member.empty(); }

  /// cuFFT and its like have a module for each architecture, and choose among them at run time.
  bool choosesByGpu() const;

  /// These are built for every GPU, so their architectures say nothing of what the user wants.
  bool isNvidiasDeviceLibrary() const;

  /// forces.cu of "libphysics.a"
  std::string describe() const;
};

/// What a new device link must hold.
struct Selection {
  std::vector<InputModule> modules;
  std::vector<std::string> files;  ///< For nvlink.
  /// Defining these keeps the ready-made links of packages out, which the new one replaces.
  std::vector<std::string> fallbackSymbols;
  bool fallbacksWouldDo = false;
};

/// Takes each module once, and none that another device link covers. Throws Refusal.
Selection selectModules(const std::vector<RdcFile>& files, const HostCommand& command);

}  // namespace cudardc::linking
