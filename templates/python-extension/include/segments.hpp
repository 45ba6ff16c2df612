// Sums segments of an array that is already on the GPU. This header needs none of CUDA's.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>

// What a cudaStream_t points to.
struct CUstream_st;

namespace segments {

// Consecutive elements in a GPU's memory.
template <class T>
struct DeviceSpan {
  T* data;
  std::size_t size;
};

// Stands for the sum of a segment whose offsets fall, or lie outside the values. To throw instead,
// the host would have to wait for the GPU.
constexpr std::int64_t kBadOffsets = std::numeric_limits<std::int64_t>::min();

// Why sum() cannot run on this machine. Empty if it can.
std::string gpu_problem();

// Sets sums[i] to the sum of the values from offsets[i] up to offsets[i + 1]. It queues the work
// on `stream` and does not wait. The arrays and the stream must belong to the GPU `device`.
// Throws std::invalid_argument if `sums` does not fit, and std::runtime_error if CUDA fails.
void sum(DeviceSpan<const std::int32_t> values, DeviceSpan<const std::int64_t> offsets,
         DeviceSpan<std::int64_t> sums, int device, CUstream_st* stream);

}  // namespace segments
