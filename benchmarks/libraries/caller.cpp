// Keeps one copy of the library in the program.
#include "../workload/render.hpp"

namespace render {

Frame draw_first_frame() {
  open_gpu();
  load_scene();
  return draw_frame();
}

}  // namespace render
