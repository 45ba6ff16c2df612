// One kernel for each thing that `inspect --kernels` reports.
__device__ __noinline__ int lookUp(int index) {
  volatile int table[64];
  for (int entry = 0; entry < 64; ++entry) table[entry] = entry * index;
  return table[index];
}

__device__ __noinline__ int relay(int index) { return lookUp(index) + lookUp(index + 1); }

__global__ void inlined(double* out) { *out = 1 / *out; }

__global__ void deep(int* out) { *out = relay(*out); }

__device__ int negated(int x) { return -x; }
__device__ int (*chosen)(int) = negated;

__global__ void indirect(int* out) { *out = chosen(*out); }

void launchAll() {
  inlined<<<1, 1>>>(nullptr);
  deep<<<1, 1>>>(nullptr);
  indirect<<<1, 1>>>(nullptr);
}
