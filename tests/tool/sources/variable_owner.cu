#include "variables.cuh"

__device__ int tolerance;
__device__ int unmangled;
__device__ int namesake;
__constant__ int constantNamesake;

namespace mesh {
__device__ float weights[4] = {1, 2, 3, 4};
__constant__ int limits[2];
__managed__ int steps;
__device__ int unread;
}  // namespace mesh

// It reads only one of the variables, so a link with LTO drops the others.
__global__ void advance(int* out) { *out = countCalls() + mesh::weights[*out]++; }

extern "C" int run_owner() {
  advance<<<1, 1>>>(nullptr);
  return 0;
}
