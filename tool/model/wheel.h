#pragma once

#include <set>
#include <string>
#include <vector>

#include "model/binary.h"

namespace cudardc {

/// A binary or an archive in a wheel.
struct WheelFile {
  std::string path;
  InputFile contents;
};

/// A Python wheel.
struct Wheel {
  std::string path;
  std::vector<WheelFile> files;
  /// The packages that are installed with it, in lower case and with "-" for "_" and ".".
  std::set<std::string> requirements;
};

}  // namespace cudardc
