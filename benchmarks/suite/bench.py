"""What all the experiments share: a copy of the sources, and the threads that build them."""

from __future__ import annotations

import shutil
import tempfile
from argparse import Namespace
from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from . import machine
from .build import Build
from .process import Failure, run
from .report import Report

ROOT = Path(__file__).resolve().parents[2]

Sample = TypeVar("Sample")
Started = dict[str, list[Future[Sample]]]
Builds = dict[str, list[Build]]
Runs = dict[str, list[dict[str, float]]]
# An experiment starts its builds, and returns the step that measures once the machine is idle.
Finish = Callable[[], None]


def figures(
    samples: dict[str, list[Sample]], variants: Iterable[str], read: Callable[[Sample], float]
) -> dict[str, list[float]]:
    return {name: [read(one) for one in samples[name]] for name in variants if name in samples}


class Bench:
    def __init__(self, folder: Path, options: Namespace, report: Report) -> None:
        self.folder = folder
        self.options = options
        self.report = report
        self.rows: set[str] = set(options.only)
        self.gpu = machine.gpu_name()
        self.pool = ThreadPoolExecutor(options.jobs)
        self.sources = folder / "benchmarks"
        shutil.copytree(ROOT / "benchmarks", self.sources)
        shutil.copytree(ROOT / "cmake", folder / "cmake")

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def configure(self, source: Path, folder: Path, *options: str) -> list[str]:
        architectures = ";".join(self.options.architectures)
        command = ["cmake", f"-S{source}", f"-B{folder}", "-GNinja", "-DCMAKE_BUILD_TYPE=Release"]
        # A cache named in the environment would make a clean build free.
        command += [f"-DCMAKE_{language}_COMPILER_LAUNCHER=" for language in ("CXX", "CUDA")]
        command += ["-DCUDARDC_CACHE_DIR=OFF", "--no-warn-unused-cli"]
        return [*command, f"-DCMAKE_CUDA_ARCHITECTURES={architectures}", *options]

    def build(self, project: str, variant: str, *options: str) -> Build:
        build = Build(variant, self.new_folder(), self.options.jobs)
        options = (f"-DVARIANT={variant}", *options)
        configured = run(*self.configure(self.sources / project, build.folder, *options))
        if "CMake Warning" in configured.output:
            raise Failure(f"{variant} may not be built as it was asked:\n{configured.output}")
        build.compiling = build.compile()
        build.linking = build.ninja()
        return build

    def start_builds(self, project: str, variants: Iterable[str]) -> Started[Build]:
        return {name: [self.pool.submit(self.build, project, name)] for name in variants}

    def gather(self, started: Started[Sample]) -> dict[str, list[Sample]]:
        """A variant that failed is reported, and does not cost the others' results."""
        results = {}
        for variant, futures in started.items():
            try:
                results[variant] = [future.result() for future in futures]
            except Failure as failure:
                self.report.failures.append(str(failure))
        return results

    def run_hosts(self, builds: Builds) -> Runs:
        runs = defaultdict(list)
        # The variants take turns, so that a GPU that warms up favours none.
        for _ in range(self.options.repeats):
            for variant, (build, *_) in builds.items():
                try:
                    result = build.run_host()
                except Failure as failure:
                    self.report.failures.append(str(failure))
                else:
                    runs[variant].append(result)
        return dict(runs)
