"""A new build folder, once another has filled the caches."""

from __future__ import annotations

import os
import shutil

from .bench import Bench, Finish, figures
from .build import Build

VARIANTS = ("cudardc_lto", "plain_lto", "tuned_lto")


def warm_builds(bench: Bench, variant: str) -> list[Build]:
    launchers = [f"-DCMAKE_{language}_COMPILER_LAUNCHER=ccache" for language in ("CXX", "CUDA")]
    options = [f"-DHOSTS={bench.options.hosts}", f"-DCUDARDC_CACHE_DIR={bench.new_folder()}"]
    repeats = range(1 + bench.options.build_repeats)
    return [bench.build("workload", variant, *launchers, *options) for _ in repeats][1:]


def start(bench: Bench) -> Finish:
    if not shutil.which("ccache"):
        return lambda: bench.report.notes.append("Skipped for want of ccache: the warm caches.")
    os.environ["CCACHE_DIR"] = str(bench.new_folder())
    started = {variant: [bench.pool.submit(warm_builds, bench, variant)] for variant in VARIANTS}

    def finish() -> None:
        builds = {variant: only for variant, (only,) in bench.gather(started).items()}
        seconds = figures(builds, VARIANTS, Build.cpu_seconds)
        bench.report.add("New build folder, warm caches, CPU s", seconds, "tuned_lto")

    return finish
