#pragma once

#include <optional>
#include <string>

namespace cudardc {

struct PlanOptions {
  enum class Output { Text, Json, Dot };

  std::string buildDirectory;
  std::optional<std::string> target;
  std::string configuration;  ///< Empty for all.
  Output output = Output::Text;
};

/// Runs `cudardc plan` and returns the program's exit code. Throws BadInput.
int runPlan(const PlanOptions& options);

}  // namespace cudardc
