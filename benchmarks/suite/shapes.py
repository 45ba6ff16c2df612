"""Large projects of several shapes, for timing the configure step. They are never compiled."""

from __future__ import annotations

import statistics
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random

from .bench import ROOT, Bench, Finish, figures
from .process import Finished, run

HEAD = "cmake_minimum_required(VERSION 3.25)\nproject(Shape CXX CUDA)\n"
COMPARED = ("cudardc", "plain")
# Each shape is also configured at this fraction of its size, to show how the time grows.
SMALLER = 4


class Project:
    def __init__(self, folder: Path, is_plain: bool) -> None:
        self.folder = folder
        self.is_plain = is_plain
        self.lines = [] if is_plain else [f'include("{ROOT}/cmake/CudaRdc.cmake")']

    def add(self, name: str, kind: str, suffix: str, links: Iterable[str]) -> None:
        (self.folder / f"{name}.{suffix}").touch()
        command = "add_library" if kind else "add_executable"
        self.lines.append(f"{command}({name} {kind} {name}.{suffix})")
        self.lines.append(f"target_link_libraries({name} PUBLIC {' '.join(links)})")

    def rdc_library(self, name: str, links: Iterable[str] = (), exports: bool = False) -> None:
        self.add(name, "SHARED" if exports else "STATIC", "cu", links)
        if self.is_plain:
            self.lines.append(f"set_property(TARGET {name} PROPERTY CUDA_SEPARABLE_COMPILATION ON)")
        else:
            self.lines.append(f"cudardc_enable({name} {'EXPORT_DEVICE_CODE' * exports})")

    def host(self, name: str, links: Iterable[str]) -> None:
        self.add(name, "", "cpp", links)


def layers(project: Project, libraries: int) -> None:
    """Ten layers under 20 hosts. A library links three of the layer below, and a host five."""
    random = Random(0)
    below: list[str] = []
    for layer in range(10):
        names = [f"layer{layer}_{index}" for index in range(libraries // 10)]
        for name in names:
            project.rdc_library(name, random.sample(below, 3) if below else [])
        below = names
    for index in range(20):
        project.host(f"host{index}", random.sample(below, 5))


def hosts(project: Project, count: int) -> None:
    project.rdc_library("core")
    for index in range(count):
        project.host(f"host{index}", ["core"])


def chain(project: Project, length: int) -> None:
    for index in range(length):
        project.rdc_library(f"link{index}", [f"link{index - 1}"] if index else [])
    project.host("host", [f"link{length - 1}"])


def over_exporter(project: Project, count: int) -> None:
    project.rdc_library("core", exports=True)
    names = [f"shared{index}" for index in range(count)]
    for name in names:
        project.add(name, "SHARED", "cpp", ["core"])
    project.host("host", names)


Shape = Callable[[Project, int], None]
FOUR_CONFIGURATIONS = [
    "-GNinja Multi-Config",
    "-DCMAKE_CONFIGURATION_TYPES=Debug;Release;RelWithDebInfo;MinSizeRel",
]
SHAPES: dict[str, tuple[Shape, int, list[str]]] = {
    "{} libraries in layers": (layers, 1000, []),
    "{} hosts over one library": (hosts, 2000, []),
    "a chain of {} libraries": (chain, 1000, []),
    "{} shared libraries over an exporter": (over_exporter, 300, []),
    "4 configurations of {} libraries in layers": (layers, 200, FOUR_CONFIGURATIONS),
}


def configure(bench: Bench, variant: str, shape: Shape, size: int, options: list[str]) -> Finished:
    """Measures a first configure and generate, less the detection of the compilers."""
    folder = bench.new_folder()
    command = bench.configure(folder, folder / "build", *options)
    (folder / "CMakeLists.txt").write_text(HEAD)
    run(*command)
    project = Project(folder, variant == "plain")
    shape(project, size)
    (folder / "CMakeLists.txt").write_text(HEAD + "\n".join(project.lines) + "\n")
    return run(*command)


def start(bench: Bench) -> Finish:
    """The runs are taken alone and in turns, as their times vary with what else is running."""

    def measure(shape: Shape, size: int, options: list[str]) -> dict[str, list[Finished]]:
        runs: dict[str, list[Finished]] = {variant: [] for variant in COMPARED}
        for _ in range(bench.options.repeats):
            for variant in COMPARED:
                runs[variant].append(configure(bench, variant, shape, size, options))
        return runs

    def finish() -> None:
        for title, (shape, size, options) in SHAPES.items():
            small, large = (measure(shape, count, options) for count in (size // SMALLER, size))
            add_rows(bench, title.format(size), small, large)

    return finish


def add_rows(
    bench: Bench, title: str, small: dict[str, list[Finished]], large: dict[str, list[Finished]]
) -> None:
    before, after = (
        figures(runs, COMPARED, lambda one: one.cpu_seconds) for runs in (small, large)
    )
    bench.report.add(f"Configure {title}, CPU s", after, "plain")
    growth = {
        variant: [seconds / statistics.median(before[variant]) for seconds in after[variant]]
        for variant in COMPARED
    }
    bench.report.add(f"... as a multiple of the time for 1/{SMALLER} of it", growth, "plain")
    memory = figures(large, COMPARED, lambda one: one.peak_megabytes)
    bench.report.add("... peak MiB", memory, "plain")
