// The compiled part of the package. python/__init__.py hands it DLPack capsules of one GPU.
// nanobind turns std::invalid_argument into ValueError, and std::runtime_error into RuntimeError.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>

#include <segments.hpp>
#include <stdexcept>

namespace nb = nanobind;

namespace {

// With no constraint in the type, nanobind never copies, and span_of can say what is wrong.
using Array = nb::ndarray<>;

std::string name_of(nb::dlpack::dtype type) {
  const std::string bits = std::to_string(type.bits);
  switch (static_cast<nb::dlpack::dtype_code>(type.code)) {
    case nb::dlpack::dtype_code::Int:
      return "int" + bits;
    case nb::dlpack::dtype_code::UInt:
      return "uint" + bits;
    case nb::dlpack::dtype_code::Float:
      return "float" + bits;
    case nb::dlpack::dtype_code::Bfloat:
      return "bfloat" + bits;
    case nb::dlpack::dtype_code::Complex:
      return "complex" + bits;
    case nb::dlpack::dtype_code::Bool:
      return "bool";
    default:
      return "another type of " + bits + " bits";
  }
}

template <class T>
segments::DeviceSpan<T> span_of(const Array& array, const std::string& name) {
  const nb::dlpack::dtype wanted = nb::dtype<std::remove_const_t<T>>();
  if (array.dtype() != wanted) {
    const std::string message =
        name + " must hold " + name_of(wanted) + ", not " + name_of(array.dtype());
    throw nb::type_error(message.c_str());
  }
  if (array.ndim() != 1) {
    throw std::invalid_argument(name + " must have 1 dimension, not " +
                                std::to_string(array.ndim()));
  }
  if (array.size() > 1 && array.stride(0) != 1) {
    throw std::invalid_argument(name + " must be contiguous, but its stride is " +
                                std::to_string(array.stride(0)) + ": pass a contiguous copy");
  }
  return {static_cast<T*>(array.data()), array.size()};
}

void segment_sums(const Array& values, const Array& offsets, const Array& out,
                  std::uintptr_t stream) {
  const auto value_span = span_of<const std::int32_t>(values, "values");
  const auto offset_span = span_of<const std::int64_t>(offsets, "offsets");
  const auto out_span = span_of<std::int64_t>(out, "out");
  // A launch can block: the first loads the kernels, and a later one may find the queue full.
  const nb::gil_scoped_release unlocked;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): Python holds a stream as an integer.
  auto* const handle = reinterpret_cast<CUstream_st*>(stream);
  segments::sum(value_span, offset_span, out_span, out.device_id(), handle);
}

}  // namespace

NB_MODULE(_native, bindings) {
  bindings.attr("BAD_OFFSETS") = segments::kBadOffsets;
  bindings.def("gpu_problem", &segments::gpu_problem,
               "Why segment_sums cannot run on this machine. Empty if it can.");
  bindings.def("segment_sums", &segment_sums);
}
