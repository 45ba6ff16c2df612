// Passes a number round a ring of NVSHMEM's processing elements (PEs). There is no CUDA here.
#pragma once

#include <string>

namespace ring {

struct Outcome {
  std::string error;  // Empty if all went well.
  int rank = 0;
  int size = 0;
  int received = 0;
};

// Why pass() cannot run on this machine. Empty if it can.
std::string gpu_problem();

// Each PE's kernel writes `base` plus its rank into the memory of the next PE.
Outcome pass(int base);

}  // namespace ring
