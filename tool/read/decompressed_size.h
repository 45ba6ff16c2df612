#pragma once

#include <cstdint>

#include "model/binary.h"
#include "read/limits.h"

namespace cudardc {

/// Holds the device code of one input to its limit. A wheel's files share one limit.
class DecompressedSize {
 public:
  /// Throws BadInput.
  void add(const InputFile& file) {
    for (const Binary& binary : file.binaries) {
      for (const Fatbin& fatbin : binary.fatbins) {
        stored_ += fatbin.bytes.size();
        for (const Entry& entry : fatbin.entries) decompressed_ += entry.size;
      }
    }
    decompressedSizeLimit(stored_).enforce(decompressed_);
  }

 private:
  std::uint64_t stored_ = 0;
  std::uint64_t decompressed_ = 0;
};

}  // namespace cudardc
