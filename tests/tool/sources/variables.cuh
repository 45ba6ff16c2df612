#pragma once

// As in an imported target's header, which silences nvcc's warning about extern variables.
#pragma GCC system_header

extern __device__ int tolerance;
extern "C" {
extern __device__ int unmangled;
}

namespace mesh {
extern __device__ float weights[4];
extern __constant__ int limits[2];
extern __managed__ int steps;
extern __device__ int unread;
}  // namespace mesh

// Each file is meant to have its own copy of these.
static __device__ int perFile;
namespace {
__device__ int unnamed;
}
template <typename T>
__device__ T perType;

inline __device__ int countCalls() {
  static int calls;
  return ++calls + ++perFile + ++unnamed + ++perType<int>;
}
