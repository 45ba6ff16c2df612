#pragma once

#include <llvm/Support/JSON.h>

#include <set>
#include <string>

#include "plan/plan.h"

namespace cudardc {

/// Every name that keepTarget would find something for.
std::set<std::string> targetsOf(const Plan& plan);

/// Keeps the target's own images, and those whose closure holds it, in the plan and in the document
/// that it was parsed from. Problems name no target, so they all stay.
void keepTarget(const std::string& target, Plan& plan, llvm::json::Object& document);

}  // namespace cudardc
