#include "read/bare_linkage.h"

#include "read/decompress.h"
#include "read/elf_file.h"

namespace cudardc {
namespace {

bool needsDeviceLink(const Entry& entry) {
  if (entry.kind == CodeKind::LtoIr) return true;
  const Decompressed code(entry);
  if (entry.kind == CodeKind::Ptx) return entry.isCompileOnly;
  return ElfFile(code.bytes()).reader().getHeader().e_type == llvm::ELF::ET_REL;
}

}  // namespace

Linkage linkageOfBareFatbin(const Fatbin& fatbin) {
  bool isRelocatable = !fatbin.entries.empty();
  // Every entry is read, so that damage to any of them is found.
  for (const Entry& entry : fatbin.entries) isRelocatable &= needsDeviceLink(entry);
  return isRelocatable ? Linkage::Relocatable : Linkage::WholeProgram;
}

}  // namespace cudardc
