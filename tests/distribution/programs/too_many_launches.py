"""usage: too_many_launches.py MODULE LENGTH

Sums range(LENGTH) over and over, with far more device-side launches than CUDA lets be pending.
Prints each different sum.
"""

import faulthandler
import importlib
import sys

import cupy

# A kernel that hangs must not hold the GPU for good.
faulthandler.dump_traceback_later(60, exit=True)
module, length = importlib.import_module(sys.argv[1]), int(sys.argv[2])

# Every other segment runs backwards, which lets the rest overlap.
offsets = cupy.array([0, length] * 10_000, dtype="int64")
out = cupy.full(len(offsets) - 1, -1, dtype="int64")
module.segment_sums(cupy.arange(length, dtype="int32"), offsets, out)
print(*set(out.tolist()[::2]))
