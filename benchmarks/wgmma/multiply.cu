// Multiplies two matrices of ones on the tensor cores, over and over, and prints the time as JSON.
#include <cuda_fp16.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <exception>

#include "../workload/check.cuh"

namespace {

constexpr int kThreads = 128;
constexpr int kRounds = 20000;
constexpr int kProductsInRound = 8;
constexpr int kDepth = 16;
constexpr int kTileSize = 64 * kDepth;

// Adds the product of a 64 x 16 and a 16 x 16 tile to `sums`, without waiting.
__device__ __forceinline__ void start_product(float (&sums)[8], unsigned long long tile) {
  asm volatile(
      "wgmma.mma_async.sync.aligned.m64n16k16.f32.f16.f16 "
      "{%0, %1, %2, %3, %4, %5, %6, %7}, %8, %8, 1, 1, 1, 0, 0;"
      : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3]), "+f"(sums[4]), "+f"(sums[5]),
        "+f"(sums[6]), "+f"(sums[7])
      : "l"(tile));
}

}  // namespace

// With RDC ptxas treats this call as external, and then makes each product wait for the last.
template <int Index>
__device__ __noinline__ void store(float* out, float sum) {
  out[blockIdx.x * kThreads + threadIdx.x] = sum;
}

__global__ void multiply(float* out) {
  __shared__ __align__(128) __half ones[kTileSize];
  for (int index = threadIdx.x; index < kTileSize; index += kThreads) {
    ones[index] = __float2half(1);
  }
  asm volatile("fence.proxy.async;");
  __syncthreads();
  // The tile's address and its two strides, all in units of 16 bytes.
  const unsigned long long tile = __cvta_generic_to_shared(ones) >> 4 | 8ull << 16 | 16ull << 32;

  float sums[8] = {};
  for (int round = 0; round < kRounds; ++round) {
    asm volatile("wgmma.fence.sync.aligned;");
#pragma unroll
    for (int product = 0; product < kProductsInRound; ++product) {
      start_product(sums, tile);
    }
    asm volatile("wgmma.commit_group.sync.aligned;");
    asm volatile("wgmma.wait_group.sync.aligned 0;");
  }
  store<0>(out, sums[0]);
}

int main() {
  using render::check;
  constexpr int kBlocks = 128;
  try {
    float* out = nullptr;
    check(cudaMalloc(&out, kBlocks * kThreads * sizeof(float)), "allocating");
    cudaEvent_t start = nullptr;
    cudaEvent_t end = nullptr;
    check(cudaEventCreate(&start), "creating an event");
    check(cudaEventCreate(&end), "creating an event");
    std::array<float, 11> times{};
    for (float& time : times) {
      check(cudaEventRecord(start), "recording the start");
      multiply<<<kBlocks, kThreads>>>(out);
      check(cudaGetLastError(), "launching multiply");
      check(cudaEventRecord(end), "recording the end");
      check(cudaEventSynchronize(end), "multiplying");
      check(cudaEventElapsedTime(&time, start, end), "reading the time");
    }
    float sum = 0;
    check(cudaMemcpy(&sum, out, sizeof sum, cudaMemcpyDeviceToHost), "reading the answer");
    std::sort(times.begin(), times.end());
    std::printf("{\"kernel_ms\": %f}\n", times[times.size() / 2]);
    return sum == kRounds * kProductsInRound * kDepth ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
