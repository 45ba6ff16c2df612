#pragma once

#include <llvm/Support/raw_ostream.h>

#include "plan/plan.h"

namespace cudardc {

void writePlanText(llvm::raw_ostream& out, const Plan& plan);

}  // namespace cudardc
