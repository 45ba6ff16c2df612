"""usage: beside_cupy.py MODULE module-first|cupy-first COUNT

Has the module's CUDA runtime and CuPy's start in that order, then sums range(COUNT) with each.
"""

import importlib
import sys

name, order, count = sys.argv[1], sys.argv[2], int(sys.argv[3])

if order == "module-first":
    assert not importlib.import_module(name).gpu_problem()
cupy = importlib.import_module("cupy")
values = cupy.arange(count, dtype="int32")
offsets = cupy.array([0, count], dtype="int64")
sums = importlib.import_module(name).segment_sums(values, offsets, cupy.empty(1, dtype="int64"))
print(int(sums[0]), int(values.sum(dtype="int64")))
