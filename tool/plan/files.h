#pragma once

#include <map>
#include <string>

namespace cudardc {

/// Configuration -> the path of its plan.
using PlanFiles = std::map<std::string, std::string>;

/// The plan for `configuration`, in any letter case, or all of them if that is empty.
/// Throws BadInput if there is none.
PlanFiles findPlanFiles(const std::string& buildDirectory, const std::string& configuration);

/// "Debug, Release"
std::string configurationsOf(const PlanFiles& files);

}  // namespace cudardc
