// Launches Thrust's own kernels. Of its algorithms, fill is among the quickest to compile.
#include <thrust/fill.h>
#include <thrust/system/cuda/execution_policy.h>

#include <cub/util_device.cuh>
#include <exception>

#include "launch.cuh"

__global__ void compiledFor(int* out) {
#ifdef __CUDA_ARCH__
  *out = __CUDA_ARCH__;
#endif
}

extern "C" int run_fill() {
  try {
    const auto fill = [](int* out) { thrust::fill(thrust::cuda::par, out, out + 1, 42); };
    if (expectFromGpu(42, fill) != 0) return 1;
  } catch (const std::exception&) {
    return 1;
  }
  // An algorithm can survive another architecture's launch parameters, so ask CUB whose it takes.
  int tunedFor = 0;
  if (cub::PtxVersion(tunedFor) != cudaSuccess) return 1;
  return expectFromGpu(tunedFor, [](int* out) { compiledFor<<<1, 1>>>(out); });
}
