// What the library decides before it turns to the GPU. This passes on any machine.
#include <cstdio>
#include <segments.hpp>
#include <stdexcept>

static bool is_refused(segments::DeviceSpan<const std::int64_t> offsets,
                       segments::DeviceSpan<std::int64_t> sums) {
  try {
    segments::sum({nullptr, 0}, offsets, sums, 0, nullptr);
  } catch (const std::invalid_argument&) {
    return true;
  }
  return false;
}

int main() {
  std::int64_t offsets[3] = {};
  std::int64_t sums[3] = {};
  if (!is_refused({offsets, 3}, {sums, 3}) || !is_refused({offsets, 0}, {sums, 0})) {
    std::puts("Too few offsets were accepted");
    return 1;
  }
  if (!is_refused({offsets, 2}, {offsets + 1, 1})) {
    std::puts("Sums that overwrite the offsets were accepted");
    return 1;
  }
  if (is_refused({offsets, 1}, {sums, 0})) {
    std::puts("An empty list of segments was refused");
    return 1;
  }
  return 0;
}
