"""Eight libraries under one program, of which one is edited."""

from __future__ import annotations

from collections import defaultdict

from . import renderer
from .bench import Bench, Builds, Finish, figures

VARIANTS = ("cudardc_lto_independent", "plain_lto", "tuned_lto")


def start(bench: Bench) -> Finish:
    started = bench.start_builds("libraries", VARIANTS)
    return lambda: finish(bench, bench.gather(started))


def finish(bench: Bench, builds: Builds) -> None:
    if bench.gpu:
        runs = bench.run_hosts(builds)
        times = figures(runs, VARIANTS, lambda run: run["kernel_ms"])
        bench.report.add("Kernel time among 8 libraries, ms", times, "plain_lto")
        renderer.check_answers(bench.report, runs)

    seconds = defaultdict(list)
    for _ in range(bench.options.edit_repeats):
        for variant, (build,) in builds.items():
            renderer.edit_device_code(build.folder / "render1")
            build.compile()
            seconds[variant].append(build.ninja().wall_seconds)
    bench.report.add(
        "Edit in 1 of 8 libraries, from object to program, wall s", seconds, "plain_lto"
    )
