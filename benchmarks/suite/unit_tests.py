"""Twenty test programs, each with a kernel that calls one function of the library."""

from __future__ import annotations

from .bench import Bench, Builds, Finish, figures
from .build import Build
from .process import run

VARIANTS = ("cudardc_lto_reached", "plain_lto", "tuned_lto")


def start(bench: Bench) -> Finish:
    started = bench.start_builds("unit_tests", VARIANTS)
    return lambda: finish(bench, bench.gather(started))


def finish(bench: Bench, builds: Builds) -> None:
    if bench.gpu:
        for (build,) in builds.values():
            # One for each of the functions that they call.
            for number in range(1, 6):
                run(build.folder / f"host{number}")
    parts = {
        "Links of 20 tests, CPU s": Build.linking_cpu_seconds,
        "... less the host linker's own run, CPU s": lambda build: (
            build.linking_cpu_seconds() - build.host_linker_cpu_seconds()
        ),
        "Device bytes in a test": Build.device_bytes,
    }
    for title, read in parts.items():
        bench.report.add(title, figures(builds, VARIANTS, read), "plain_lto")
