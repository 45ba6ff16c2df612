// Passes on a machine with no GPU too, where it only shows that the package links and loads.
#include <cstdio>
#include <segments.hpp>

int main() {
  if (const std::string problem = segments::gpu_problem(); !problem.empty()) {
    std::printf("No GPU: %s\n", problem.c_str());
    return 0;
  }
  if (segments::sum({1, 2, 3}, {2, 1}) != std::vector<std::int64_t>{3, 3}) {
    std::puts("The GPU's sums are wrong");
    return 1;
  }
  std::puts("The GPU's sums are right");
  return 0;
}
