#pragma once

#include <set>
#include <string>

#include "inspect/summary.h"
#include "model/names.h"
#include "read/input_file.h"
#include "support.h"

namespace cudardc {

/// What `inspect` sees in the first binary of a fixture.
struct Inspected {
  explicit Inspected(const std::string& name)
      : file(readInputFile(fixture(name))),
        binary(file.binaries.at(0)),
        summary(summarize(binary)) {
    for (const CodeRow& row : summary.code) code.push_back(row.name);
    for (const auto& kernel : summary.kernels) kernels.insert(demangleDeviceName(kernel));
  }

  InputFile file;
  const Binary& binary;
  Summary summary;
  Strings code;
  std::set<std::string> kernels;
};

inline const std::set<std::string> kNestedKernels{"tree::child(int*)", "tree::parent(int*)"};
inline const std::set<std::string> kSoloKernels{"answer(int*)", "neverLaunched(int*)"};

}  // namespace cudardc
