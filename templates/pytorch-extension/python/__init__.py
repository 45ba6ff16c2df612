"""A PyTorch operator that sums segments of a tensor on the GPU."""

from pathlib import Path

import torch

__all__ = ["BAD_OFFSETS", "gpu_problem", "segment_sums"]

# segments::kBadOffsets.
BAD_OFFSETS = -(2**63)

torch.ops.load_library(str(Path(__file__).with_name("liboperators.so")))
_operators = getattr(torch.ops, __name__)


def gpu_problem() -> str:
    """Why segment_sums cannot run on this machine. Empty if it can."""
    return str(_operators.gpu_problem())


def segment_sums(values: torch.Tensor, offsets: torch.Tensor) -> torch.Tensor:
    """The sum of values[offsets[i]:offsets[i + 1]] for each i, as int64.

    `values` is a vector of int32, and `offsets` one of int64 on the same GPU. A segment whose
    offsets fall, or lie outside the values, gets BAD_OFFSETS. Like PyTorch's own operators, this
    queues its work on the current stream and does not wait for it.
    """
    sums: torch.Tensor = _operators.segment_sums(values, offsets)
    return sums


def _fake_segment_sums(values: torch.Tensor, offsets: torch.Tensor) -> torch.Tensor:
    """Tells torch.compile the result's shape, type and device, with no data."""
    torch._check(values.dtype == torch.int32, lambda: "values must hold int32")
    torch._check(offsets.dtype == torch.int64, lambda: "offsets must hold int64")
    torch._check(values.dim() == 1, lambda: "values must have 1 dimension")
    torch._check(offsets.dim() == 1, lambda: "offsets must have 1 dimension")
    torch._check(offsets.shape[0] > 0, lambda: "offsets is empty: n sums need n + 1 offsets")
    return offsets.new_empty(offsets.shape[0] - 1)


torch.library.register_fake(f"{__name__}::segment_sums", _fake_segment_sums)
