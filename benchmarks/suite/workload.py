"""Builds, edits and runs ../workload."""

from __future__ import annotations

import json
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from .process import Failure, own_cpu_seconds, run

ROOT = Path(__file__).resolve().parents[2]
# A file of middling size. Editing the one that includes Thrust would mostly time its compilation.
EDITED_FILE = "materials.cu"
# The cases of the workload's CMakeLists.txt.
VARIANTS = {
    "cudardc_lto": "CudaRdc, LTO",
    "plain_lto": "plain CMake, LTO",
    "tuned_lto": "hand-tuned CMake, LTO",
    "cudardc": "CudaRdc, no LTO",
    "plain": "plain CMake, no LTO",
    "whole_program": "one whole-program unit",
    "one_unit": "one RDC unit",
}


@dataclass
class Build:
    variant: str
    folder: Path
    library_cpu_seconds: float
    hosts_cpu_seconds: float

    def device_bytes(self) -> int:
        sections = run("size", "-A", self.folder / "host1").output
        sizes = re.findall(r"^(?:\.nv_fatbin|__nv_relfatbin) +(\d+)", sections, re.MULTILINE)
        return sum(map(int, sizes))

    def verifying_cpu_seconds(self) -> float:
        """Runs CudaRdc's scripts again, and counts all that they do but for nvcc's own work."""
        jobs = self.folder / "CMakeFiles/CudaRdc"
        # The cmake on PATH may be a Python script, which the build does not go through.
        cache = (self.folder / "CMakeCache.txt").read_text()
        (cmake,) = re.findall(r"^CMAKE_COMMAND:INTERNAL=(.*)", cache, re.MULTILINE)
        runner = (cmake, "-P", jobs / "run.cmake", "--")
        seconds = 0.0
        for link in jobs.glob("link-*"):
            (link / "linked.cmake").unlink()
            seconds += own_cpu_seconds(*runner, "link", link.name)
        for image in jobs.glob("image-*"):
            seconds += sum(run(*runner, one, image.name).cpu_seconds for one in ("before", "after"))
        return seconds

    def run_host(self) -> dict[str, float]:
        output = run(self.folder / "host1").output
        try:
            return {name: float(value) for name, value in json.loads(output).items()}
        except ValueError as error:
            raise Failure(f"{self.variant} printed no figures:\n{output}") from error


class Workload:
    """A copy of the sources, which may be edited."""

    def __init__(self, folder: Path, architectures: list[str], jobs: int) -> None:
        self.folder = folder
        self.source = folder / "benchmarks/workload"
        self.architectures = architectures
        self.jobs = jobs
        shutil.copytree(ROOT / "benchmarks/workload", self.source)
        shutil.copytree(ROOT / "cmake", folder / "cmake")

    def build(self, variant: str, hosts: int, repeat: int) -> Build:
        folder = self.folder / f"{variant}-{repeat}"
        options = [f"-DVARIANT={variant}", f"-DHOSTS={hosts}", "-DCMAKE_BUILD_TYPE=Release"]
        options.append(f"-DCMAKE_CUDA_ARCHITECTURES={';'.join(self.architectures)}")
        # A compiler cache named in the environment would make a clean build free.
        options += [f"-DCMAKE_{language}_COMPILER_LAUNCHER=" for language in ("CXX", "CUDA")]
        configured = run("cmake", "-S", self.source, "-B", folder, "-G", "Ninja", *options)
        if "CMake Warning" in configured.output:
            raise Failure(f"{variant} may not be built as it was asked:\n{configured.output}")
        library = run("ninja", "-C", folder, "-j", self.jobs, "render")
        rest = run("ninja", "-C", folder, "-j", self.jobs)
        return Build(variant, folder, library.cpu_seconds, rest.cpu_seconds)

    def edit(self) -> None:
        """Changes the device code, since a link over unchanged objects is not run again."""
        with (self.source / EDITED_FILE).open("a") as file:
            file.write(f"__device__ int edited_at_{file.tell()};\n")

    def rebuild_seconds(self, build: Build) -> float:
        rebuilt = run("ninja", "-C", build.folder, "-j", self.jobs)
        if EDITED_FILE not in rebuilt.output or "host1" not in rebuilt.output:
            raise Failure(f"{build.variant} did not follow the edit:\n{rebuilt.output}")
        return rebuilt.wall_seconds
