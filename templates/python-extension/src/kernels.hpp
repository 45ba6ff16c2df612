// The GPU's part of the library, as the C++ sources see it.
#pragma once

#include "segments.hpp"

namespace segments::kernels {

// Why the kernels cannot run on the current GPU. Empty if they can.
std::string problem();

// As segments::sum, for at least one sum and one more offset than sums.
void sum(DeviceSpan<const std::int32_t> values, const std::int64_t* offsets,
         DeviceSpan<std::int64_t> sums, int device, CUstream_st* stream);

}  // namespace segments::kernels
