"""The hardware and the tools that the figures belong to."""

from __future__ import annotations

import os
import platform
import re
from pathlib import Path

from .process import Failure, run


def core_count() -> int:
    return len(os.sched_getaffinity(0))


def nvcc() -> str:
    return os.environ.get("CUDACXX", "nvcc")


def ask_gpu(fields: str) -> str:
    """Gives nothing where there is no GPU."""
    try:
        listed = run("nvidia-smi", f"--query-gpu={fields}", "--format=csv,noheader")
    except (Failure, OSError):
        return ""
    return listed.output.partition("\n")[0]


def gpu_name() -> str | None:
    return ask_gpu("name,driver_version").replace(", ", ", driver ") or None


def find(pattern: str, text: str) -> str:
    match = re.search(pattern, text)
    return match[1] if match else "unknown"


def describe() -> dict[str, str]:
    model = find(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return {
        "CPU": f"{model} ({platform.machine()}), {core_count()} cores",
        "GPU": gpu_name() or "none",
        "CMake": find(r"version (\S+)", run("cmake", "--version").output),
        "nvcc": find(r", V(\S+)", run(nvcc(), "--version").output),
        "Ninja": run("ninja", "--version").output.strip(),
    }
