// Registers the operators with PyTorch, through its stable ABI. In Python, each exception that
// they throw is a RuntimeError or a ValueError.
#include <torch/csrc/inductor/aoti_torch/c/shim.h>
#include <torch/csrc/stable/library.h>
#include <torch/csrc/stable/ops.h>
#include <torch/csrc/stable/tensor.h>

#include <segments.hpp>

namespace {

using torch::headeronly::ScalarType;
using torch::stable::Tensor;

void check_vector(const Tensor& tensor, const char* name, ScalarType type, const char* type_name) {
  STD_TORCH_CHECK(tensor.scalar_type() == type, name, " must hold ", type_name, ", not ",
                  torch::headeronly::toString(tensor.scalar_type()));
  STD_TORCH_CHECK(tensor.dim() == 1, name, " must have 1 dimension, not ", tensor.dim());
}

template <class T>
segments::DeviceSpan<const T> span_of(const Tensor& tensor) {
  return {tensor.const_data_ptr<T>(), static_cast<std::size_t>(tensor.numel())};
}

CUstream_st* current_stream(std::int32_t device) {
  void* stream = nullptr;
  TORCH_ERROR_CODE_CHECK(aoti_torch_get_current_cuda_stream(device, &stream));
  return static_cast<CUstream_st*>(stream);
}

Tensor segment_sums(const Tensor& values, const Tensor& offsets) {
  check_vector(values, "values", ScalarType::Int, "int32");
  check_vector(offsets, "offsets", ScalarType::Long, "int64");
  STD_TORCH_CHECK(offsets.numel() > 0, "offsets is empty: n sums need n + 1 offsets");
  STD_TORCH_CHECK(values.is_cuda(), "values is not on a CUDA GPU: move it with .cuda()");
  STD_TORCH_CHECK(offsets.is_cuda(), "offsets is not on a CUDA GPU: move it with .cuda()");
  const std::int32_t device = values.get_device_index();
  STD_TORCH_CHECK(offsets.get_device_index() == device,
                  "the tensors must be on one GPU, but values is on GPU ", device,
                  " and offsets on GPU ", offsets.get_device_index());

  const torch::stable::accelerator::DeviceGuard guard(device);
  // These copy only a strided tensor. PyTorch reuses a copy's memory in the stream's order, so
  // the copy may be freed while the kernel is still queued.
  const Tensor dense_values = torch::stable::contiguous(values);
  const Tensor dense_offsets = torch::stable::contiguous(offsets);
  const std::int64_t count = offsets.numel() - 1;
  Tensor sums = torch::stable::new_empty(offsets, {count});
  segments::sum(span_of<std::int32_t>(dense_values), span_of<std::int64_t>(dense_offsets),
                {sums.mutable_data_ptr<std::int64_t>(), static_cast<std::size_t>(count)}, device,
                current_stream(device));
  return sums;
}

}  // namespace

// One more level of macro, so that MODULE_NAME is expanded before it is pasted.
#define NAMED_LIBRARY(name, variable) STABLE_TORCH_LIBRARY(name, variable)

NAMED_LIBRARY(MODULE_NAME, library) {
  library.def("segment_sums(Tensor values, Tensor offsets) -> Tensor");
  library.def("gpu_problem() -> str");
}

STABLE_TORCH_LIBRARY_IMPL(MODULE_NAME, CUDA, library) {
  library.impl("segment_sums", TORCH_BOX(&segment_sums));
}

// So that a tensor on the CPU gets the error above, in place of the dispatcher's list of backends.
STABLE_TORCH_LIBRARY_IMPL(MODULE_NAME, CPU, library) {
  library.impl("segment_sums", TORCH_BOX(&segment_sums));
}

// With no tensor to go by, the dispatcher needs an implementation for every backend.
STABLE_TORCH_LIBRARY_IMPL(MODULE_NAME, CompositeExplicitAutograd, library) {
  library.impl("gpu_problem", TORCH_BOX(&segments::gpu_problem));
}
