#pragma once

#include <llvm/Support/JSON.h>

#include "plan/plan.h"

namespace cudardc {

/// Unknown fields are ignored, and missing ones are empty. Throws BadInput.
Plan parsePlan(const llvm::json::Object& document);

}  // namespace cudardc
