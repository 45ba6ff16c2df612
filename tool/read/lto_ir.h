#pragma once

#include <string_view>

#include "model/fatbin.h"

namespace cudardc {

bool startsWithLtoIr(std::string_view bytes);

/// Reads the header of what `nvcc -ltoir` writes, as a fatbin of one entry. Throws BadInput.
Fatbin readLtoIr(std::string_view bytes);

}  // namespace cudardc
