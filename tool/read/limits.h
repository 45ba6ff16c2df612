#pragma once

#include <cstdint>
#include <string>

#include "read/bad_input.h"

namespace cudardc {

/// A bound on the work that one input can cause. docs/program.md lists them all.
struct Limit {
  std::uint64_t most;
  const char* what;

  void enforce(std::uint64_t value) const {
    if (value <= most) return;
    throw BadInput("has " + std::to_string(value) + " " + what + ", over the limit of " +
                   std::to_string(most) + ". If it is not corrupt, pass its parts one by one.");
  }
};

constexpr std::uint64_t kGiB = std::uint64_t{1} << 30;

constexpr Limit kFileSize{64 * kGiB, "bytes"};
constexpr Limit kArchiveMembers{1'000'000, "archive members"};
constexpr Limit kFatbins{1'000'000, "fatbins"};
constexpr Limit kFatbinEntries{1024, "entries in one fatbin"};
constexpr Limit kGroupMembers{64, "entries in one concatenated fatbin entry"};
constexpr Limit kEntrySize{kGiB, "bytes in one decompressed fatbin entry"};
constexpr Limit kModules{100'000, "relocatable modules and hooks"};
constexpr Limit kDeviceLinks{1024, "device links"};
constexpr Limit kSymbolVersions{1024, "symbol versions"};
constexpr Limit kCallsFollowed{10'000'000, "calls below the kernels of one cubin"};
constexpr Limit kLtoIrSize{kGiB, "bytes of LTO IR"};
constexpr Limit kZipMembers{1'000'000, "members"};
constexpr Limit kWheelBinaries{16 * kGiB, "bytes of binaries once unpacked"};
constexpr Limit kWheelMetadata{kGiB / 64, "bytes of metadata"};
constexpr Limit kWheelLoads{1'000'000, "libraries to load, over all of its modules"};

constexpr Limit unpackedSizeLimit(std::uint64_t zipSize) {
  return {kGiB + 100 * zipSize, "bytes once unpacked"};
}

constexpr Limit decompressedSizeLimit(std::uint64_t storedSize) {
  return {4 * kGiB + 200 * storedSize, "bytes of device code once decompressed"};
}

}  // namespace cudardc
