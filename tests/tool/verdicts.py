#!/usr/bin/env python3
"""Asserts the verdict of `cudardc check` on each specimen and, with a GPU, launches them too."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from parts import Built, Parts, UnavailableError
from specimens import SPECIMENS, Specimen
from workshop import SKIP, Workshop, require

ASSUMED_GPU = 80
LAUNCH_SECONDS = 30


@dataclass(frozen=True)
class Row:
    title: str
    verdict: str
    launch: str
    as_expected: bool


def ask(cudardc: str, *arguments: str | Path) -> str:
    result = subprocess.run([cudardc, *arguments], capture_output=True, text=True, check=False)
    if result.returncode not in (0, 1):
        raise RuntimeError(f"cudardc exited with {result.returncode}: {result.stderr}")
    return result.stdout


def kinds_found(cudardc: str, *arguments: str | Path) -> set[str]:
    report = json.loads(ask(cudardc, "check", "--json", *arguments))
    return {finding["kind"] for finding in report["findings"]}


def find_gpu() -> int | None:
    if shutil.which("nvidia-smi") is None:
        return None
    query = ["nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader"]
    result = subprocess.run(query, capture_output=True, text=True, check=False)
    return int(result.stdout.split()[0].replace(".", "")) if result.returncode == 0 else None


def launch(built: Built) -> str:
    try:
        status = subprocess.run(
            built.command, capture_output=True, timeout=LAUNCH_SECONDS, check=False
        ).returncode
    except subprocess.TimeoutExpired:
        return "hangs"
    return "runs" if status == 0 else "crashes" if status < 0 else "fails"


def judge(specimen: Specimen, parts: Parts, cudardc: str, has_gpu: bool) -> Row:
    try:
        built = specimen.build(parts)
    except UnavailableError as reason:
        return Row(specimen.title, f"not built: {reason}", "not tried", True)
    arguments = ["--gpu", str(parts.gpu), *built.files]
    kinds = kinds_found(cudardc, *arguments)
    as_expected = kinds == ({specimen.finding} if specimen.finding else set())
    if kinds_found(cudardc, "--allow-mixed-thrust", *arguments) != kinds - {"thrust-arch-mismatch"}:
        as_expected = False
    outcome = launch(built) if has_gpu else "not tried"
    if has_gpu and (outcome == "runs") != specimen.launches:
        as_expected = False
    verdict = ", ".join(f"`{kind}`" for kind in sorted(kinds)) or "no finding"
    return Row(specimen.title, verdict, outcome, as_expected)


def doctor_sees(cudardc: str, gpu: int) -> bool:
    print(ask(cudardc, "doctor"))
    report = json.loads(ask(cudardc, "doctor", "--json"))
    capabilities = [each["compute_capability"] for each in report["gpus"]]
    return report["driver"] is not None and f"{gpu // 10}.{gpu % 10}" in capabilities


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cudardc", required=True)
    parser.add_argument("--work", required=True, type=Path)
    parser.add_argument("--nvcc", default="nvcc")
    parser.add_argument(
        "--launch",
        choices=["auto", "never", "only", "require"],
        default="auto",
        help="with no GPU: auto only checks, only skips, and require fails",
    )
    options = parser.parse_args()
    require(options.nvcc, "g++", "ld", "ar", "nm", "objcopy")

    gpu = None if options.launch == "never" else find_gpu()
    if gpu is not None and gpu < ASSUMED_GPU:
        gpu = None
    if gpu is None and options.launch in ("only", "require"):
        print("There is no GPU of compute capability 8.0 or later.")
        return SKIP if options.launch == "only" else 1

    parts = Parts(Workshop(options.nvcc, options.work), gpu or ASSUMED_GPU)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        rows = list(
            pool.map(lambda each: judge(each, parts, options.cudardc, bool(gpu)), SPECIMENS)
        )

    print(f"| Binary | `check --gpu {parts.gpu}` | At launch |\n|---|---|---|")
    for row in rows:
        print(f"| {row.title} | {row.verdict} | {row.launch} |")
    print()
    surprises = [row.title for row in rows if not row.as_expected]
    if gpu is not None and not doctor_sees(options.cudardc, gpu):
        surprises.append("doctor's view of the driver and the GPU")
    for title in surprises:
        print(f"NOT AS EXPECTED: {title}")
    return 1 if surprises else 0


if __name__ == "__main__":
    sys.exit(main())
