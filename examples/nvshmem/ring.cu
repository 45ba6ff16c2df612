#include "ring.hpp"

#include <nvshmem.h>
#include <nvshmemx.h>

#include <cudardc/gpu.hpp>

namespace ring {
namespace {

// These calls are device functions in NVSHMEM's archive, which is why this needs a device link.
__global__ void send_to_next(int* mailbox, int base) {
  const int rank = nvshmem_my_pe();
  nvshmem_int_p(mailbox, base + rank, (rank + 1) % nvshmem_n_pes());
}

cudaError_t exchange(int base, int& received) {
  int count = 0;
  if (const cudaError_t error = cudaGetDeviceCount(&count)) {
    return error;
  }
  if (const cudaError_t error = cudaSetDevice(nvshmem_team_my_pe(NVSHMEMX_TEAM_NODE) % count)) {
    return error;
  }
  auto* const mailbox = static_cast<int*>(nvshmem_malloc(sizeof(int)));
  if (mailbox == nullptr) {
    return cudaErrorMemoryAllocation;
  }
  send_to_next<<<1, 1>>>(mailbox, base);
  cudaError_t error = cudaGetLastError();
  nvshmemx_barrier_all_on_stream(nullptr);
  if (error == cudaSuccess) {
    error = cudaMemcpy(&received, mailbox, sizeof received, cudaMemcpyDeviceToHost);
  }
  nvshmem_free(mailbox);
  return error;
}

}  // namespace

std::string gpu_problem() {
  // check_kernel would open GPU 0, and nvshmem_init would then put every PE there.
  const cudardc::GpuStatus status = cudardc::check_gpu();
  return status ? "" : status.message;
}

Outcome pass(int base) {
  // Started without nvshmrun, the ring has one PE, which is its own neighbour.
  nvshmem_init();
  Outcome outcome;
  outcome.rank = nvshmem_my_pe();
  outcome.size = nvshmem_n_pes();
  if (const cudaError_t error = exchange(base, outcome.received)) {
    outcome.error = cudaGetErrorString(error);
  }
  nvshmem_finalize();
  return outcome;
}

}  // namespace ring
