// One thread takes each segment, and launches a kernel of its own if the segment is long.
#include "kernels.hpp"

#include <algorithm>
#include <cudardc/gpu.hpp>
#include <stdexcept>

namespace segments::kernels {

constexpr unsigned kThreads = 256;
constexpr unsigned kChildBlocks = 16;
// By default CUDA lets 2048 device-side launches be pending.
constexpr std::size_t kMostLaunches = 1024;

__device__ std::int64_t sum_strided(const std::int32_t* values, std::size_t length,
                                    std::size_t first, std::size_t stride) {
  std::int64_t total = 0;
  for (std::size_t index = first; index < length; index += stride) {
    total += values[index];
  }
  return total;
}

__global__ void add_long_segment(const std::int32_t* values, std::size_t length,
                                 std::int64_t* sum) {
  const std::int64_t share =
      sum_strided(values, length, blockIdx.x * kThreads + threadIdx.x, kChildBlocks * kThreads);
  // There is no signed 64-bit atomicAdd, and the unsigned one gives the same bits.
  atomicAdd(reinterpret_cast<unsigned long long*>(sum), static_cast<unsigned long long>(share));
}

__global__ void sum_segments(DeviceSpan<const std::int32_t> values, const std::int64_t* offsets,
                             DeviceSpan<std::int64_t> sums, std::size_t long_length) {
  const std::size_t segment = std::size_t{blockIdx.x} * kThreads + threadIdx.x;
  if (segment >= sums.size) {
    return;
  }
  std::int64_t* const sum = sums.data + segment;
  const std::int64_t begin = offsets[segment];
  const std::int64_t end = offsets[segment + 1];
  if (begin < 0 || end < begin || static_cast<std::size_t>(end) > values.size) {
    *sum = kBadOffsets;
    return;
  }

  const auto length = static_cast<std::size_t>(end - begin);
  if (length > long_length) {
    *sum = 0;
    add_long_segment<<<kChildBlocks, kThreads>>>(values.data + begin, length, sum);
    // The host is not told when a device-side launch fails, so this thread then does the work.
    if (cudaGetLastError() == cudaSuccess) {
      return;
    }
  }
  *sum = sum_strided(values.data + begin, length, 0, 1);
}

std::string problem() {
  const cudardc::GpuStatus status = cudardc::check_kernel(sum_segments);
  return status ? "" : status.message;
}

namespace {

void check(cudaError_t error) {
  if (error == cudaSuccess) {
    return;
  }
  // Or the next launch would be blamed for it.
  static_cast<void>(cudaGetLastError());
  if (const std::string reason = problem(); !reason.empty()) {
    throw std::runtime_error(reason);
  }
  std::string message = cudaGetErrorString(error);
  if (error == cudaErrorInvalidResourceHandle) {
    message += ": pass a stream of the GPU that holds the arrays";
  }
  throw std::runtime_error(message);
}

// Makes a GPU the current one, and leaves the caller's current afterwards.
class CurrentDevice {
 public:
  explicit CurrentDevice(int device) : device_(device) {
    check(cudaGetDevice(&previous_));
    if (device_ != previous_) {
      check(cudaSetDevice(device_));
    }
  }
  CurrentDevice(const CurrentDevice&) = delete;
  CurrentDevice& operator=(const CurrentDevice&) = delete;
  ~CurrentDevice() {
    if (device_ != previous_) {
      // A destructor cannot throw. The caller's next use of that GPU reports the same failure.
      static_cast<void>(cudaSetDevice(previous_));
    }
  }

 private:
  int device_;
  int previous_ = 0;
};

}  // namespace

void sum(DeviceSpan<const std::int32_t> values, const std::int64_t* offsets,
         DeviceSpan<std::int64_t> sums, int device, cudaStream_t stream) {
  const CurrentDevice current(device);
  const auto long_length =
      std::max<std::size_t>(kChildBlocks * kThreads, values.size / kMostLaunches);
  const auto blocks = static_cast<unsigned>((sums.size + kThreads - 1) / kThreads);
  // Later work on the stream waits for this kernel, and for all those that it launches.
  sum_segments<<<blocks, kThreads, 0, stream>>>(values, offsets, sums, long_length);
  check(cudaGetLastError());
}

}  // namespace segments::kernels
