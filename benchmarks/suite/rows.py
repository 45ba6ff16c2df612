"""Turns builds and runs into the report's measures."""

from __future__ import annotations

import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

from . import layers
from .process import Failure, Finished
from .report import Measure, Report
from .workload import EDITED_FILE, VARIANTS, Build, Workload

Sample = TypeVar("Sample")

LTO_VARIANTS = ("cudardc_lto", "plain_lto", "tuned_lto")
VERIFIED_VARIANTS = ("cudardc_lto", "cudardc")
SIZE_VARIANTS = (*LTO_VARIANTS, "cudardc", "plain")
# Inlining changes which multiplications and additions are fused, and so the path of a few rays.
CHECKSUM_TOLERANCE = 1e-4


def figures(
    samples: dict[str, list[Sample]], variants: Iterable[str], read: Callable[[Sample], float]
) -> dict[str, list[float]]:
    return {name: [read(one) for one in samples[name]] for name in variants if name in samples}


def add_build_time(report: Report, builds: dict[str, list[Build]]) -> None:
    parts: dict[str, Callable[[Build], float]] = {
        "Clean build": lambda build: build.library_cpu_seconds + build.hosts_cpu_seconds,
        "... the library": lambda build: build.library_cpu_seconds,
        "... the hosts": lambda build: build.hosts_cpu_seconds,
    }
    for title, read in parts.items():
        seconds = figures(builds, LTO_VARIANTS, read)
        report.measures.append(Measure(f"{title}, CPU s", seconds, "cudardc_lto"))


def add_verifying_time(report: Report, builds: dict[str, list[Build]]) -> None:
    def share(build: Build) -> float:
        whole = build.library_cpu_seconds + build.hosts_cpu_seconds
        return 100 * build.verifying_cpu_seconds() / whole

    shares = figures(builds, VERIFIED_VARIANTS, share)
    report.measures.append(Measure("Verifying, % of the clean build's CPU", shares, "cudardc_lto"))


def add_edit_time(
    report: Report, builds: dict[str, list[Build]], workload: Workload, repeats: int
) -> None:
    seconds = defaultdict(list)
    for _ in range(repeats):
        workload.edit()
        for variant in LTO_VARIANTS:
            if variant in builds:
                seconds[variant].append(workload.rebuild_seconds(builds[variant][0]))
    title = f"Edit of {EDITED_FILE} to all hosts linked, wall s"
    report.measures.append(Measure(title, dict(seconds), "cudardc_lto"))


def add_device_bytes(report: Report, builds: dict[str, list[Build]]) -> None:
    for variants in (LTO_VARIANTS, ("cudardc", "plain")):
        sizes = figures(builds, variants, Build.device_bytes)
        report.measures.append(Measure("Device bytes in a host", sizes, variants[0]))


def add_gpu_times(report: Report, builds: dict[str, list[Build]], repeats: int) -> None:
    runs = defaultdict(list)
    # The variants take turns, so that a GPU that warms up favours none.
    for _ in range(repeats):
        for variant, (build, *_) in builds.items():
            try:
                result = build.run_host()
            except Failure as failure:
                report.failures.append(str(failure))
            else:
                runs[variant].append(result)

    kernel = figures(runs, VARIANTS, lambda run: run["kernel_ms"])
    startup = figures(runs, SIZE_VARIANTS, lambda run: run["startup_ms"])
    load = figures(runs, SIZE_VARIANTS, lambda run: run["load_ms"])
    report.measures += [
        Measure("Kernel time, ms", kernel, "whole_program"),
        Measure("Start-up, from main to the end of a first kernel, ms", startup, "plain"),
        Measure("... once the GPU is open, ms", load, "plain"),
    ]
    if runs:
        check_answers(report, runs)


def check_answers(report: Report, runs: dict[str, list[dict[str, float]]]) -> None:
    checksums = figures(runs, runs, lambda run: run["checksum"])
    values = [value for group in checksums.values() for value in group]
    launches = min(run["refined_tiles"] for group in runs.values() for run in group)
    least, most = min(values), max(values)
    if least <= 0 or launches == 0 or not math.isclose(least, most, rel_tol=CHECKSUM_TOLERANCE):
        report.failures.append(f"wrong answers, with {launches:.0f} child grids: {checksums}")
    else:
        report.notes.append(
            f"All {len(values)} runs agree: checksums from {least:,.2f} to {most:,.2f}, "
            f"with at least {launches:.0f} device-side launches a frame."
        )


def add_configure_cost(report: Report, costs: dict[int, dict[str, list[Finished]]]) -> None:
    times = {}
    for libraries, runs in costs.items():
        times[libraries] = figures(runs, layers.MARKS, lambda run: run.cpu_seconds)
        memory = figures(runs, layers.MARKS, lambda run: run.peak_megabytes)
        report.measures += [
            Measure(f"Configure {libraries} libraries, CPU s", times[libraries], "plain"),
            Measure(f"Configure {libraries} libraries, peak MiB", memory, "plain"),
        ]
    few, many = min(costs), max(costs)
    for variant in times[few]:
        if variant in times[many]:
            growth = statistics.median(times[many][variant]) / statistics.median(
                times[few][variant]
            )
            report.notes.append(
                f"From {few} to {many} libraries, configuring takes {growth:.1f} times as long "
                f"({VARIANTS[variant]})."
            )
