"""The GPUs and streams of other libraries' arrays. It imports none of those libraries."""

import sys
from contextlib import nullcontext
from typing import Any

# DLPack's numbers for a GPU's own memory and for managed memory.
CUDA_DEVICE_TYPES = (2, 13)
# DLPack forbids 0, and calls the default stream 1, as CUDA's cudaStreamLegacy does.
DEFAULT_STREAM = 1


def common_gpu(**arrays: Any) -> int:
    """The number of the GPU that holds all the arrays."""
    devices = {}
    for name, array in arrays.items():
        if not hasattr(array, "__dlpack_device__"):
            raise TypeError(
                f"{name} must be a CuPy, PyTorch or other DLPack array, not {type(array).__name__}"
            )
        device_type, devices[name] = array.__dlpack_device__()
        if device_type not in CUDA_DEVICE_TYPES:
            raise ValueError(f"{name} is not on a CUDA GPU: move it with cupy.asarray() or .cuda()")
    first, *others = devices.values()
    if any(other != first for other in others):
        places = ", ".join(f"{name} is on GPU {device}" for name, device in devices.items())
        raise ValueError(f"the arrays must be on one GPU, but {places}")
    return int(first)


def is_from(array: Any, library: str, class_name: str) -> bool:
    return isinstance(array, getattr(sys.modules.get(library), class_name, ()))


def on_gpu(array: Any, device: int) -> Any:
    """A context in which the array's library has `device` current, as its export needs."""
    if is_from(array, "torch", "Tensor"):
        return sys.modules["torch"].cuda.device(device)
    if is_from(array, "cupy", "ndarray"):
        return sys.modules["cupy"].cuda.Device(device)
    return nullcontext()


def current_stream(array: Any) -> int:
    """Where the array's library queues its work. DLPack has no way to ask."""
    if is_from(array, "torch", "Tensor"):
        return stream_handle(sys.modules["torch"].cuda.current_stream())
    if is_from(array, "cupy", "ndarray"):
        return stream_handle(sys.modules["cupy"].cuda.get_current_stream())
    return DEFAULT_STREAM


def stream_handle(stream: Any) -> int:
    if hasattr(stream, "__cuda_stream__"):
        _, handle = stream.__cuda_stream__()
    else:
        # Older releases of PyTorch and CuPy lack that protocol.
        handle = getattr(stream, "cuda_stream", getattr(stream, "ptr", stream))
    if not isinstance(handle, int) or isinstance(handle, bool):
        raise TypeError(
            "stream must be a cupy.cuda.Stream, a torch.cuda.Stream or an integer handle, "
            f"not {type(stream).__name__}"
        )
    if handle < 0:
        raise ValueError(f"{handle} is no stream's handle: pass 0 for the default stream")
    return handle or DEFAULT_STREAM


def export(array: Any, stream: int) -> object:
    """A capsule of the array. Its library makes `stream` wait for the work that it has queued."""
    return array.__dlpack__(stream=stream)
