#pragma once

#include <llvm/Support/raw_ostream.h>

#include "plan/plan.h"

namespace cudardc {

/// A Graphviz graph with a node for each target, and an edge for each step of a closure's paths.
void writePlanDot(llvm::raw_ostream& out, const Plan& plan);

}  // namespace cudardc
