#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace cudardc {

struct ZipMember {
  std::string_view name;
  std::string_view stored;
  bool isDeflated = false;
  std::uint64_t size = 0;  ///< Once unpacked.
  std::uint32_t crc = 0;
};

bool startsWithZip(std::string_view bytes);

/// Reads the directory of a zip or zip64 file. Throws BadInput.
std::vector<ZipMember> readZipDirectory(std::string_view zip);

/// Passes the member's bytes to `take` in pieces, and checks their size and CRC. Only the last
/// piece is shorter than 64 KiB. Throws BadInput.
void unpack(const ZipMember& member, const std::function<void(std::string_view)>& take);

}  // namespace cudardc
