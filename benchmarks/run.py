#!/usr/bin/env python3
"""Compares CudaRdc with plain and with hand-tuned CMake, and prints a Markdown table.

Needs Linux, CMake 3.25, Ninja and nvcc; ccache for the cache row; and a GPU for the kernel times.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
import time
from pathlib import Path

from suite import caches, hosts, libraries, machine, shapes, unit_tests, wgmma
from suite.bench import Bench
from suite.process import Failure
from suite.report import Report

# Each experiment, with its rows. The longest builds come first.
EXPERIMENTS = {
    libraries.start: ["independent"],
    unit_tests.start: ["only-reached"],
    caches.start: ["cache"],
    wgmma.start: ["except"],
    hosts.start: list(hosts.VARIANTS_OF_ROW),
    shapes.start: ["configure"],
}


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    every_row = [row for rows in EXPERIMENTS.values() for row in rows]
    add("--only", nargs="+", choices=every_row, default=every_row, help="the rows to measure")
    add("--architectures", nargs="+", default=["80", "90", "100", "120"], help="as CMake has them")
    add("--hosts", type=positive, default=10, help="programs that link the library")
    add("--repeats", type=positive, default=3, help="runs of each program and configure step")
    add("--build-repeats", type=positive, default=2, help="clean builds of each variant")
    add("--edit-repeats", type=positive, default=2, help="edits of each variant")
    add("--jobs", type=positive, default=machine.core_count(), help="for each build")
    add("--json", type=Path, metavar="FILE", help="also write every sample there")
    return parser.parse_args()


def announce(step: str) -> None:
    print(f"{time.strftime('%X')} {step}", file=sys.stderr, flush=True)


def measure(bench: Bench) -> None:
    if not bench.gpu:
        bench.report.notes.append("Skipped for want of a GPU: all that runs a program.")
    announce("building side by side: only CPU time counts here")
    try:
        steps = [start(bench) for start, rows in EXPERIMENTS.items() if bench.rows & set(rows)]
        bench.pool.shutdown()
    finally:
        bench.pool.shutdown(cancel_futures=True)
    for finish in steps:
        announce(f"measuring, one variant at a time: {finish.__module__}")
        try:
            finish()
        except Failure as failure:
            bench.report.failures.append(str(failure))


def main() -> int:
    options = parse_options()
    try:
        report = Report(machine.describe())
    except (Failure, OSError) as error:
        sys.exit(f"cmake, ninja and nvcc must be on the PATH: {error}")
    report.setting["Architectures"] = " ".join(options.architectures)
    report.setting["Builds"] = f"Release, {options.hosts} hosts, {options.jobs} jobs"
    with tempfile.TemporaryDirectory() as folder:
        try:
            measure(Bench(Path(folder), options, report))
        except KeyboardInterrupt:
            report.failures.append("interrupted")
        print(report.as_markdown(), flush=True)
    if options.json:
        options.json.write_text(report.as_json())
    return 1 if report.failures else 0


if __name__ == "__main__":
    sys.exit(main())
