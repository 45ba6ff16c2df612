// Checks the GPU's sums against the CPU's. Skipped where there is no GPU.
#include <cuda_runtime_api.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <segments.hpp>
#include <vector>

static void check(cudaError_t error) {
  if (error != cudaSuccess) {
    std::printf("CUDA failed: %s\n", cudaGetErrorString(error));
    std::exit(1);
  }
}

// A copy that both the CPU and the GPU can reach.
template <class T>
static T* managed_copy(const std::vector<T>& from) {
  void* memory = nullptr;
  check(cudaMallocManaged(&memory, from.size() * sizeof(T)));
  std::copy(from.begin(), from.end(), static_cast<T*>(memory));
  return static_cast<T*>(memory);
}

int main() {
  constexpr int kSkipped = 77;
  if (const std::string problem = segments::gpu_problem(); !problem.empty()) {
    std::printf("No GPU: %s\n", problem.c_str());
    return kSkipped;
  }

  // The long segments get kernels of their own, and their sums do not fit in 32 bits.
  std::vector<std::int32_t> values(105020);
  std::iota(values.begin(), values.end(), 1000000);
  std::vector<std::int64_t> offsets = {0, 3, 3, 100003, 100020, 105020};
  std::vector<std::int64_t> expected;
  for (std::size_t index = 1; index < offsets.size(); ++index) {
    expected.push_back(std::accumulate(values.begin() + offsets[index - 1],
                                       values.begin() + offsets[index], std::int64_t{0}));
  }
  // These segments end past the values, run backwards, and start before the values.
  for (const std::int64_t offset : {105021, -1, 2}) {
    offsets.push_back(offset);
    expected.push_back(segments::kBadOffsets);
  }

  std::int32_t* const gpu_values = managed_copy(values);
  std::int64_t* const gpu_offsets = managed_copy(offsets);
  std::int64_t* const sums = managed_copy(std::vector<std::int64_t>(expected.size(), -1));
  cudaStream_t stream = nullptr;
  check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  segments::sum({gpu_values, values.size()}, {gpu_offsets, offsets.size()}, {sums, expected.size()},
                0, stream);
  check(cudaStreamSynchronize(stream));

  const bool matches = std::equal(expected.begin(), expected.end(), sums);
  std::puts(matches ? "The GPU's sums are right" : "The GPU's sums are WRONG");
  check(cudaStreamDestroy(stream));
  check(cudaFree(sums));
  check(cudaFree(gpu_offsets));
  check(cudaFree(gpu_values));
  return matches ? 0 : 1;
}
