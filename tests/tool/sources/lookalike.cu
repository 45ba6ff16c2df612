// Kernels named as CUB's are, with and without a list of architectures. CUB itself compiles slowly.
namespace cub {
inline namespace CUB_300001_SM_750_900 {
__global__ void listed(int* out) { *out = 1; }
}  // namespace CUB_300001_SM_750_900

__global__ void unlisted(int* out) { *out = 2; }
}  // namespace cub

void launchBoth(int* out) {
  cub::listed<<<1, 1>>>(out);
  cub::unlisted<<<1, 1>>>(out);
}
