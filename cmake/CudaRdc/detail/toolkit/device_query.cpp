// Prints the architectures of this machine's GPUs, as the __nvcc_device_query of later toolkits
// does.
#include <cuda_runtime_api.h>
#include <stdio.h>

int main() {
  int count = 0;
  if (cudaGetDeviceCount(&count) != cudaSuccess) {
    return 1;
  }
  for (int device = 0; device < count; ++device) {
    cudaDeviceProp properties;
    if (cudaGetDeviceProperties(&properties, device) == cudaSuccess) {
      printf("%d%d ", properties.major, properties.minor);
    }
  }
  return 0;
}
