#pragma once

#include <llvm/Support/raw_ostream.h>

#include <string_view>
#include <vector>

#include "check/checks.h"
#include "inspect/print.h"
#include "read/input_file.h"

namespace cudardc {

/// Does with the bytes all that `inspect` and `check` would. Throws BadInput.
inline void exercise(std::string_view bytes) {
  InputFile file = readInputBytes(bytes, "specimen");
  std::vector<Summary> summaries;
  std::vector<const Binary*> binaries;
  for (Binary& binary : file.binaries) {
    summaries.push_back(summarize(binary));
    summaries.back().kernelReport = reportKernels(binary);
    // Otherwise most of the time would go into reading this machine's C library again.
    binary.neededLibraries.clear();
    binaries.push_back(&binary);
  }
  writeSummariesText(llvm::nulls(), summaries);
  writeSummariesJson(llvm::nulls(), summaries);
  checkBinaries(binaries, {{80, 90}, {}});
}

}  // namespace cudardc
