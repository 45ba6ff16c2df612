"""Sums segments of a CuPy or PyTorch array on the GPU, with no copy."""

from contextlib import ExitStack
from typing import Any, TypeVar

from . import _interop, _native
from ._native import BAD_OFFSETS, gpu_problem

__all__ = ["BAD_OFFSETS", "gpu_problem", "segment_sums"]

Array = TypeVar("Array")


def segment_sums(values: Any, offsets: Any, out: Array, *, stream: Any = None) -> Array:
    """Sets out[i] to the sum of values[offsets[i]:offsets[i + 1]], and returns `out`.

    `values` holds int32, and `offsets` and `out` int64. All are contiguous vectors on one GPU.
    A segment whose offsets fall, or lie outside the values, gets BAD_OFFSETS.

    The call does not wait for the GPU. It queues the work on `stream`: a CuPy stream, a PyTorch
    stream or an integer handle, and by default the current stream of the library of `out`. That
    stream first waits for the current stream of each array's library. If it is another stream
    than those, wait for it before you read `out`, or change or free an array.
    """
    handle = None if stream is None else _interop.stream_handle(stream)
    device = _interop.common_gpu(values=values, offsets=offsets, out=out)
    arrays = (values, offsets, out)
    with ExitStack() as stack:
        for array in arrays:
            stack.enter_context(_interop.on_gpu(array, device))
        if handle is None:
            handle = _interop.current_stream(out)
        values, offsets, sums = (_interop.export(array, handle) for array in arrays)
        _native.segment_sums(values, offsets, sums, handle)
    return out
