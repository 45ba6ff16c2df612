#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "inspect/kernel_report.h"
#include "model/binary.h"

namespace cudardc {

/// The sum of the entries that have the same linkage, kind and architecture.
struct CodeRow {
  Linkage linkage = Linkage::WholeProgram;
  CodeKind kind = CodeKind::Machine;
  std::string name;
  Architecture architecture;
  std::uint64_t entries = 0;
  std::uint64_t storedBytes = 0;
  std::uint64_t bytes = 0;
};

/// What `inspect` says about one binary.
struct Summary {
  const Binary* binary = nullptr;
  bool hasRdc = false;
  bool hasWholeProgram = false;
  bool isDeviceLinked = false;
  bool usesDynamicParallelism = false;
  std::vector<std::string> cudart;  ///< "static", a library's name, or both.
  std::vector<CodeRow> code;
  std::vector<std::string> kernels;          ///< Mangled and sorted.
  std::optional<KernelReport> kernelReport;  ///< Only with --kernels.
};

/// Throws BadInput, which names the file.
Summary summarize(const Binary& binary);

}  // namespace cudardc
