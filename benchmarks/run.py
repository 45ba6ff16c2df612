#!/usr/bin/env python3
"""Compares CudaRdc with plain and with hand-tuned CMake, and prints a Markdown table.

Needs Linux, CMake 3.25, Ninja and nvcc, and a GPU for the kernel and start-up times.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from suite import layers, machine, rows
from suite.process import Failure
from suite.report import Report
from suite.workload import VARIANTS, Workload

VARIANTS_OF_ROW = {
    "kernel": tuple(VARIANTS),
    "build": rows.LTO_VARIANTS,
    "verify": rows.VERIFIED_VARIANTS,
    "edit": rows.LTO_VARIANTS,
    "size": rows.SIZE_VARIANTS,
    "configure": (),
}
LIBRARY_COUNTS = (100, 1000)


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    every_row = list(VARIANTS_OF_ROW)
    add("--only", nargs="+", choices=every_row, default=every_row, help="the rows to measure")
    add("--architectures", nargs="+", default=["80", "90", "100", "120"], help="as CMake has them")
    add("--hosts", type=positive, default=10, help="programs that link the library")
    add("--repeats", type=positive, default=3, help="runs of each program and configure step")
    add("--build-repeats", type=positive, default=2, help="clean builds and edits of each variant")
    add("--jobs", type=positive, default=machine.core_count(), help="for each build")
    add("--json", type=Path, metavar="FILE", help="also write every sample there")
    return parser.parse_args()


def announce(step: str) -> None:
    print(f"{time.strftime('%X')} {step}", file=sys.stderr, flush=True)


def gather(
    report: Report, started: dict[str, list[Future[rows.Sample]]]
) -> dict[str, list[rows.Sample]]:
    """Waits for the results. A variant that fails is reported, and does not cost the others'."""
    results = {}
    for variant, futures in started.items():
        try:
            results[variant] = [future.result() for future in futures]
        except Failure as failure:
            report.failures.append(str(failure))
    return results


def measure(report: Report, options: argparse.Namespace, folder: Path) -> None:
    chosen = set(options.only)
    uses_gpu = bool(chosen & {"kernel", "size"})
    if uses_gpu and machine.gpu_name() is None:
        report.notes.append("Skipped for want of a GPU: kernel time, start-up time and checksums.")
        chosen.discard("kernel")
        uses_gpu = False
    workload = Workload(folder, options.architectures, options.jobs)

    announce("building and configuring, side by side: only CPU time and memory count here")
    pool = ThreadPoolExecutor(options.jobs)
    try:
        building = {}
        for variant in VARIANTS:
            needs = {row for row in chosen if variant in VARIANTS_OF_ROW[row]}
            hosts = options.hosts if needs & {"build", "verify", "edit"} else 1
            repeats = range(options.build_repeats if "build" in needs else 1)
            if needs:
                building[variant] = [
                    pool.submit(workload.build, variant, hosts, n) for n in repeats
                ]
        configuring = {
            count: {
                variant: [
                    pool.submit(layers.configure, folder, variant, count, options.architectures)
                    for _ in range(options.repeats)
                ]
                for variant in layers.MARKS
            }
            for count in (LIBRARY_COUNTS if "configure" in chosen else ())
        }
        builds = gather(report, building)
        costs = {count: gather(report, started) for count, started in configuring.items()}
    finally:
        pool.shutdown(cancel_futures=True)

    if "build" in chosen:
        rows.add_build_time(report, builds)
    if "verify" in chosen:
        rows.add_verifying_time(report, builds)
    if "size" in chosen:
        rows.add_device_bytes(report, builds)
    if "configure" in chosen:
        rows.add_configure_cost(report, costs)
    if uses_gpu:
        announce("running the programs, one at a time")
        rows.add_gpu_times(report, builds, options.repeats)
    if "edit" in chosen:
        announce("editing and rebuilding, one variant at a time")
        rows.add_edit_time(report, builds, workload, options.build_repeats)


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
            measure(report, options, Path(folder))
        except Failure as failure:
            report.failures.append(str(failure))
        except KeyboardInterrupt:
            report.failures.append("interrupted")
        print(report.as_markdown(), flush=True)
    if options.json:
        options.json.write_text(report.as_json())
    return 1 if report.failures else 0


if __name__ == "__main__":
    sys.exit(main())
