// Checks one function of the library. NUMBER says which, and on what input.
#include "../workload/vector.cuh"

using render::Vector;

__global__ void test(Vector v, bool* passed) {
  switch (NUMBER % 5) {
    case 0:
      *passed = (v + v).x == 2 * NUMBER;
      break;
    case 1:
      *passed = (v - v).x == 0;
      break;
    case 2:
      *passed = (v * v).x == NUMBER * NUMBER;
      break;
    case 3:
      *passed = dot(v, v) == NUMBER * NUMBER;
      break;
    default:
      *passed = cross(v, {0, 1, 0}).z == NUMBER;
  }
}

int main() {
  bool* on_device = nullptr;
  bool passed = false;
  if (cudaMalloc(&on_device, sizeof passed) != cudaSuccess) {
    return 1;
  }
  test<<<1, 1>>>({NUMBER, 0, 0}, on_device);
  const bool ran = cudaGetLastError() == cudaSuccess &&
                   cudaMemcpy(&passed, on_device, 1, cudaMemcpyDeviceToHost) == cudaSuccess;
  return ran && passed ? 0 : 1;
}
