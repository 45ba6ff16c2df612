#pragma once

#include <set>
#include <string>
#include <string_view>

namespace cudardc {

/// The normalised names of the packages that a wheel's METADATA requires, apart from its extras.
std::set<std::string> readRequirements(std::string_view metadata);

}  // namespace cudardc
