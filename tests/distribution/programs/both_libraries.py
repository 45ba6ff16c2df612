"""usage: both_libraries.py MODULE COUNT

Sums PyTorch's range(COUNT), which is still being made, into CuPy's array on a stream of CuPy's.
"""

import importlib
import sys

import torch

module, count = importlib.import_module(sys.argv[1]), int(sys.argv[2])
cupy = importlib.import_module("cupy")

values = torch.arange(-2, count - 2, dtype=torch.int32, device="cuda")
offsets = cupy.array([0, count], dtype="int64")
out = cupy.zeros(1, dtype="int64")
# The first launch of a kernel may wait for the GPU, which would hide a wrong order.
module.segment_sums(values, offsets, out)
values += 1
torch.cuda.synchronize()

with torch.cuda.stream(torch.cuda.Stream()), cupy.cuda.Stream(non_blocking=True):
    torch.cuda._sleep(10**9)
    values += 1
    print(*module.segment_sums(values, offsets, out).tolist())
