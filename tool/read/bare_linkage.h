#pragma once

#include "model/fatbin.h"

namespace cudardc {

/// No section's name tells how the code in a .fatbin file was built, so its entries must. It is
/// relocatable if the driver can load none of them. Throws BadInput.
Linkage linkageOfBareFatbin(const Fatbin& fatbin);

}  // namespace cudardc
