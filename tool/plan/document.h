#pragma once

#include <llvm/Support/JSON.h>

#include <string>

namespace cudardc {

/// The JSON of a plan file whose format this program knows. Throws BadInput.
llvm::json::Object readPlanDocument(const std::string& path);

[[noreturn]] void throwDamagedPlan(const std::string& detail);

}  // namespace cudardc
