#pragma once

#include <string>
#include <vector>

#include "model/fatbin.h"

namespace cudardc {

/// The definition of a __device__, __constant__ or __managed__ variable.
struct DeviceVariable {
  enum class Binding { Local, Weak, Global };

  std::string symbol;
  Binding binding = Binding::Local;
  bool startsAsZero = false;
  bool mayBeUsed = true;  ///< By device code. Only PTX shows that a variable is not.
};

/// Reads the newest PTX, or else the newest machine code. Throws BadInput.
std::vector<DeviceVariable> readDeviceVariables(const Fatbin& fatbin);

}  // namespace cudardc
