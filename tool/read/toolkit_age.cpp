#include "read/toolkit_age.h"

#include "read/decompress.h"
#include "read/elf_file.h"

namespace cudardc {

bool predatesCuda12(const Entry& entry) {
  // The versions that CUDA 12.0 writes.
  constexpr std::uint32_t kPtx = 8 << 16;
  constexpr std::uint32_t kLtoIr = 1 << 16 | 57;
  constexpr std::uint32_t kCubin = 1 << 16 | 7;
  constexpr std::uint32_t kToolkit = 120;

  if (entry.kind == CodeKind::Ptx) return entry.formatVersion < kPtx;
  if (entry.kind == CodeKind::LtoIr) return entry.formatVersion < kLtoIr;
  if (entry.formatVersion > kCubin) return false;
  // CUDA 11 and 12 share this format, in which the ELF version is the toolkit's.
  const Decompressed cubin(entry);
  return ElfFile(cubin.bytes()).reader().getHeader().e_version < kToolkit;
}

}  // namespace cudardc
