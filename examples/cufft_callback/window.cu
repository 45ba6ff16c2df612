// cuFFT calls this for each sample that it loads, so the window costs no pass over the memory.
#include <cuComplex.h>

#include "window.hpp"

__device__ cuComplex load_windowed(void* samples, unsigned long long index, void* parameters,
                                   void* /*shared_memory*/) {
  const Window& window = *static_cast<const Window*>(parameters);
  const bool is_inside = index >= window.first && index < window.end;
  return is_inside ? static_cast<const cuComplex*>(samples)[index] : make_cuComplex(0, 0);
}
