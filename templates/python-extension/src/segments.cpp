#include "segments.hpp"

#include <functional>
#include <stdexcept>

#include "kernels.hpp"

namespace {

template <class A, class B>
bool overlap(segments::DeviceSpan<A> a, segments::DeviceSpan<B> b) {
  const std::less<const void*> is_before;
  return a.size != 0 && b.size != 0 && is_before(a.data, b.data + b.size) &&
         is_before(b.data, a.data + a.size);
}

}  // namespace

std::string segments::gpu_problem() { return kernels::problem(); }

void segments::sum(DeviceSpan<const std::int32_t> values, DeviceSpan<const std::int64_t> offsets,
                   DeviceSpan<std::int64_t> sums, int device, CUstream_st* stream) {
  if (offsets.size != sums.size + 1) {
    throw std::invalid_argument(std::to_string(sums.size) + " sums need " +
                                std::to_string(sums.size + 1) + " offsets, not " +
                                std::to_string(offsets.size));
  }
  if (overlap(sums, values) || overlap(sums, offsets)) {
    throw std::invalid_argument("the sums overlap an input: give them an array of their own");
  }
  if (sums.size != 0) {
    kernels::sum(values, offsets.data, sums, device, stream);
  }
}
