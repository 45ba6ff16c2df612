"""One library under many C++ hosts: its kernels, clean builds, edits and size."""

from __future__ import annotations

from collections import defaultdict

from . import renderer
from .bench import Bench, Builds, Finish, Started, figures
from .build import Build
from .process import Failure

EDITED = ("cudardc_lto", "plain_lto", "tuned_lto")
WITH_LTO = ("cudardc_lto", "cudardc_lto_only", "plain_lto", "tuned_lto")
WITHOUT_LTO = ("cudardc", "cudardc_compile_as", "plain", "tuned")
SIZES_WITH_LTO = (*WITH_LTO, "cudardc_lto_trimmed", "plain_lto_compressed")
SIZES_WITHOUT_LTO = ("cudardc", "cudardc_trimmed", "plain", "plain_compressed")
VARIANTS_OF_ROW = {
    "kernel": (*WITH_LTO, *WITHOUT_LTO, "whole_program", "one_unit"),
    "build": WITH_LTO,
    "compile-as": WITHOUT_LTO,
    "verify": ("cudardc_lto", "cudardc"),
    "edit": EDITED,
    "host-edit": EDITED,
    "size": (*SIZES_WITH_LTO, *SIZES_WITHOUT_LTO),
}


def start(bench: Bench) -> Finish:
    rows_of = defaultdict(set)
    for row, variants in VARIANTS_OF_ROW.items():
        if row in bench.rows and (bench.gpu or row != "kernel"):
            for variant in variants:
                rows_of[variant].add(row)

    started: Started[Build] = defaultdict(list)
    for repeat in range(bench.options.build_repeats):
        for variant, rows in rows_of.items():
            hosts = bench.options.hosts if rows - {"kernel", "size"} else 1
            if repeat == 0 or rows & {"build", "compile-as"}:
                job = bench.pool.submit(bench.build, "workload", variant, f"-DHOSTS={hosts}")
                started[variant].append(job)
    return lambda: finish(bench, bench.gather(started))


def finish(bench: Bench, builds: Builds) -> None:
    if "build" in bench.rows:
        add_build_time(bench, builds, "Clean LTO build", WITH_LTO, "tuned_lto")
    if "compile-as" in bench.rows:
        add_build_time(bench, builds, "Clean build, no LTO", WITHOUT_LTO, "plain")
    if "size" in bench.rows:
        for variants in (SIZES_WITH_LTO, SIZES_WITHOUT_LTO):
            sizes = figures(builds, variants, Build.device_bytes)
            bench.report.add("Device bytes in a host", sizes, variants[-1])
    if bench.gpu and bench.rows & {"kernel", "size"}:
        add_gpu_times(bench, builds)
    add_edit_times(bench, builds)
    if "verify" in bench.rows:
        first = {variant: group[:1] for variant, group in builds.items()}
        shares = figures(
            first,
            VARIANTS_OF_ROW["verify"],
            lambda build: 100 * build.verifying_cpu_seconds() / build.cpu_seconds(),
        )
        bench.report.add("Verifying, % of the clean build's CPU", shares, "cudardc_lto")


def add_build_time(
    bench: Bench, builds: Builds, title: str, variants: tuple[str, ...], baseline: str
) -> None:
    parts = {
        title: Build.cpu_seconds,
        "... compiling": Build.compiling_cpu_seconds,
        "... linking": Build.linking_cpu_seconds,
    }
    for part, read in parts.items():
        bench.report.add(f"{part}, CPU s", figures(builds, variants, read), baseline)


def add_gpu_times(bench: Bench, builds: Builds) -> None:
    runs = bench.run_hosts(builds)
    bench.report.add("Kernel time, ms", figures(runs, runs, lambda run: run["kernel_ms"]), "plain")
    startup = figures(runs, EDITED, lambda run: run["startup_ms"])
    bench.report.add("Start-up, from main to the end of a first kernel, ms", startup, "plain_lto")
    load = figures(runs, EDITED, lambda run: run["load_ms"])
    bench.report.add("... once the GPU is open, ms", load, "plain_lto")
    renderer.check_answers(bench.report, runs)


def add_edit_times(bench: Bench, builds: Builds) -> None:
    edits = {
        "host-edit": ("host", renderer.edit_host_code),
        "edit": ("device", renderer.edit_device_code),
    }
    for row, (kind, edit) in edits.items():
        if row not in bench.rows:
            continue
        seconds = defaultdict(list)
        for _ in range(bench.options.edit_repeats):
            edit(bench.sources / "workload")
            for variant in EDITED:
                if variant in builds:
                    seconds[variant].append(rebuild_seconds(builds[variant][0]))
        bench.report.add(f"Edit of {kind} code to all hosts linked, wall s", seconds, "tuned_lto")


def rebuild_seconds(build: Build) -> float:
    before = (build.folder / "host1").read_bytes()
    rebuilt = build.ninja()
    if (build.folder / "host1").read_bytes() == before:
        raise Failure(f"{build.variant} did not follow the edit:\n{rebuilt.output}")
    return rebuilt.wall_seconds
