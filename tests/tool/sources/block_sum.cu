// Uses CUB only inside a kernel of its own. util_device.cuh brings in CUB's EmptyKernel.
#include <cub/block/block_reduce.cuh>
#include <cub/util_device.cuh>

#include "launch.cuh"

constexpr int kThreads = 32;

template <typename Reduce>
__global__ void countThreads(int* out) {
  __shared__ typename Reduce::TempStorage storage;
  const int count = Reduce(storage).Sum(1);
  if (threadIdx.x == 0) *out = count;
}

extern "C" int run_block_sum() {
  using Reduce = cub::BlockReduce<int, kThreads>;
  return expectFromGpu(kThreads, [](int* out) { countThreads<Reduce><<<1, kThreads>>>(out); });
}
