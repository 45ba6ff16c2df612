// Writes fatbins by hand, for what nvcc never writes.
#pragma once

#include <cstdint>
#include <string>

#include "inspect/summary.h"
#include "read/input_file.h"
#include "support.h"

namespace cudardc {

inline std::string littleEndian(std::uint64_t value, int bytes) {
  std::string text;
  for (; bytes > 0; --bytes, value >>= 8) text += static_cast<char>(value);
  return text;
}

inline std::string ptxEntry(const std::string& payload, std::uint64_t flags = 0,
                            std::uint64_t size = 0) {
  return littleEndian(1, 4) + littleEndian(64, 4) + littleEndian(payload.size(), 8) +
         littleEndian(payload.size(), 12) + littleEndian(80, 12) + littleEndian(flags, 16) +
         littleEndian(size, 8) + payload;
}

inline std::string fatbinOf(const std::string& entries) {
  return "\x50\xed\x55\xba" + littleEndian(1, 2) + littleEndian(16, 2) +
         littleEndian(entries.size(), 8) + entries;
}

inline std::string repeated(const std::string& text, int times) {
  std::string result;
  for (; times > 0; --times) result += text;
  return result;
}

inline std::string complaintAbout(const std::string& bytes) {
  return complaintOf([&] { summarize(readInputBytes(bytes, "f").binaries.at(0)); });
}

}  // namespace cudardc
