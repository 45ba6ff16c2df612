#include "inspect/command.h"

#include <llvm/Support/raw_ostream.h>

#include "inspect/print.h"
#include "read/input_file.h"
#include "report/exit_code.h"

namespace cudardc {

int runInspect(const InspectOptions& options) {
  std::vector<InputFile> files;
  files.reserve(options.files.size());
  std::vector<Summary> summaries;
  for (const std::string& path : options.files) {
    for (const Binary& binary : files.emplace_back(readInputFile(path)).binaries) {
      summaries.push_back(summarize(binary));
      if (options.kernels) summaries.back().kernelReport = reportKernels(binary);
    }
  }
  (options.json ? writeSummariesJson : writeSummariesText)(llvm::outs(), summaries);
  return kExitClean;
}

}  // namespace cudardc
