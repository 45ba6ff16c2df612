#include "inspect/command.h"

#include <llvm/Support/raw_ostream.h>

#include "inspect/print.h"
#include "read/input_file.h"
#include "read/wheel.h"
#include "report/exit_code.h"

namespace cudardc {

int runInspect(const InspectOptions& options) {
  std::vector<InputFile> files;
  for (const std::string& path : options.files) {
    if (!isZipFile(path)) {
      files.push_back(readInputFile(path));
      continue;
    }
    Wheel wheel = readWheelFile(path);
    for (WheelFile& file : wheel.files) files.push_back(std::move(file.contents));
  }
  std::vector<Summary> summaries;
  for (const InputFile& file : files) {
    for (const Binary& binary : file.binaries) {
      summaries.push_back(summarize(binary));
      if (options.kernels) summaries.back().kernelReport = reportKernels(binary);
    }
  }
  (options.json ? writeSummariesJson : writeSummariesText)(llvm::outs(), summaries);
  return kExitClean;
}

}  // namespace cudardc
