"""A kernel that RDC slows down."""

from __future__ import annotations

from . import machine
from .bench import Bench, Finish, figures

VARIANTS = ("cudardc_except", "cudardc", "plain", "whole_program")


def start(bench: Bench) -> Finish:
    if machine.ask_gpu("compute_cap") != "9.0":
        return lambda: bench.report.notes.append("Skipped for want of a Hopper GPU: wgmma.")
    started = bench.start_builds("wgmma", VARIANTS)

    def finish() -> None:
        runs = bench.run_hosts(bench.gather(started))
        times = figures(runs, VARIANTS, lambda run: run["kernel_ms"])
        bench.report.add("wgmma kernel, ms", times, "whole_program")

    return finish
