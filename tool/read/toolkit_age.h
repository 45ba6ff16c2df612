#pragma once

#include "model/fatbin.h"

namespace cudardc {

/// Whether the code is in a format from before CUDA 12. Throws BadInput.
bool predatesCuda12(const Entry& entry);

}  // namespace cudardc
