#pragma once

#include <set>
#include <string>
#include <vector>

#include "model/binary.h"
#include "read/kernel_costs.h"

namespace cudardc {

/// The kernels of one cubin.
struct CostedCode {
  Linkage linkage = Linkage::WholeProgram;
  std::string architecture;  ///< "sm_90"
  CubinCosts costs;
};

/// A keyword of cudardc_enable that may make kernels faster.
struct Advice {
  std::string keyword;
  std::string text;
};

/// What `inspect --kernels` adds for one binary.
struct KernelReport {
  std::vector<CostedCode> code;
  std::set<std::string> calledAcrossFiles;  ///< Mangled.
  std::vector<Advice> advice;
};

/// Throws BadInput, which names the file.
KernelReport reportKernels(const Binary& binary);

}  // namespace cudardc
