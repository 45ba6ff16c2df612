#include "variables.cuh"

// Their values show that they do not come from an extern declaration.
static __device__ int namesake = 1;
static __constant__ int constantNamesake = 1;

__global__ void sum(int* out) {
  *out = tolerance + unmangled + mesh::weights[1] + mesh::limits[1] + mesh::steps + countCalls() +
         ++namesake + constantNamesake;
}

extern "C" int run_reader() {
  sum<<<1, 1>>>(nullptr);
  return 0;
}
