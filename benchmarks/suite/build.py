"""One build folder of one of the projects."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from pathlib import Path

from .process import Failure, Finished, own_cpu_seconds, run


@dataclass
class Build:
    """`compiling` made the objects, and `linking` all the rest."""

    variant: str
    folder: Path
    jobs: int
    compiling: Finished | None = None
    linking: Finished | None = None

    def ninja(self, *words: str) -> Finished:
        return run("ninja", "-C", self.folder, "-j", self.jobs, *words)

    def compile(self) -> Finished:
        targets = self.ninja("-t", "targets", "all").output
        objects = re.findall(r"^(.+\.o): (?:CXX|CUDA)_COMPILER_", targets, re.MULTILINE)
        return self.ninja(*objects)

    def compiling_cpu_seconds(self) -> float:
        assert self.compiling
        return self.compiling.cpu_seconds

    def linking_cpu_seconds(self) -> float:
        assert self.linking
        return self.linking.cpu_seconds

    def cpu_seconds(self) -> float:
        return self.compiling_cpu_seconds() + self.linking_cpu_seconds()

    def hosts(self) -> list[Path]:
        return sorted(self.folder.glob("host*[0-9]"))

    def device_bytes(self) -> int:
        sections = run("size", "-A", self.folder / "host1").output
        sizes = re.findall(r"^(?:\.nv_fatbin|__nv_relfatbin) +(\d+)", sections, re.MULTILINE)
        return sum(map(int, sizes))

    def cached(self, name: str) -> str:
        cache = (self.folder / "CMakeCache.txt").read_text()
        (value,) = re.findall(rf"^{name}:\w+=(.*)", cache, re.MULTILINE)
        return str(value)

    def host_linker_cpu_seconds(self) -> float:
        """Runs each host's last link again, without the steps that come before and after it."""
        seconds = 0.0
        for host in self.hosts():
            steps = self.ninja("-t", "commands", "-s", host.name).output.split(" && ")
            (link,) = [step for step in steps if f" -o {host.name} " in step]
            # A launcher in front of the linker counts as part of the device link.
            linker = re.findall(r"\S*/[cg]\+\+ .*", link)[0]
            linker = re.sub(r" CudaRdc_must_launch_\S+", "", linker)
            seconds += run("sh", "-c", f'cd "$0" && {linker}', self.folder).cpu_seconds
        return seconds

    def verifying_cpu_seconds(self) -> float:
        """Runs CudaRdc's scripts again, and counts all that they do but for nvcc's own work."""
        jobs = self.folder / "CMakeFiles/CudaRdc"
        # The cmake on PATH may be a Python script, which the build does not go through.
        runner = (self.cached("CMAKE_COMMAND"), "-P", jobs / "run.cmake", "--")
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
