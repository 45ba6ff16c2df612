#!/usr/bin/env python3
"""Holds `cudardc inspect` against cuobjdump, on files built by each of the given toolkits.

A toolkit's own cuobjdump judges its files, if it has one. Otherwise the given one does:
cuobjdump 12.9 reads the files of CUDA 12.0, and cuobjdump 13.2 rejects some of them.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from workshop import FIRST_WITH_CONCAT, Workshop, machine_code, require, run, version_of

FORMS = {"elf": "machine code", "ptx": "PTX", "nvvm": "LTO IR"}


def samples(shop: Workshop) -> dict[str, Path]:
    newest = machine_code("100f", "120a") if 121 in shop.architectures else []
    is_cuda_11 = shop.version < (12, 0)
    low, high = (35, 80) if is_cuda_11 else (80, 90)
    linkable = machine_code(low, high)
    forms = [*linkable, f"-gencode=arch=compute_{high},code=[compute_{high},lto_{high}]"]
    nested = shop.compile("nested", [*forms, *newest], "a")
    whole = shop.compile("solo", [f"-arch=sm_{86 if is_cuda_11 else '90a'}", *newest], rdc=False)
    link = shop.device_link([*linkable, "-Xfatbin=-compress-all"], nested)
    return {
        "RDC object": nested,
        "uncompressed RDC object": shop.compile("solo", ["-arch=sm_80", "--no-compress"]),
        "whole-program object": whole,
        "compressed device link": link,
        "archive": shop.archive(nested, whole),
        "stripped executable": shop.executable(["a", "solo"], nested, whole, link, "-s"),
        "cudadevrt": shop.device_runtime,
    }


def concatenated_samples(shop: Workshop) -> dict[str, Path]:
    flags = ["--concat", *machine_code(80, 90)]
    nested = shop.compile("nested", [*flags, *machine_code("100f", "120a")], "a")
    whole = shop.compile("solo", [*flags, "--compress-mode=speed"], rdc=False)
    link = shop.device_link(flags, nested)
    return {
        "concatenated RDC object": nested,
        "concatenated whole-program object, LZ4": whole,
        "concatenated executable": shop.executable(["a", "solo"], nested, whole, link, "-s"),
    }


def disagreements(cudardc: str, cuobjdump: str, file: Path) -> list[str]:
    binaries = json.loads(run(cudardc, "inspect", "--json", file))["binaries"]
    rows = [row for binary in binaries for row in binary["code"]]
    problems = []

    def compare(what: str, ours: object, theirs: object) -> None:
        if ours != theirs or not theirs:
            problems.append(f"{what}: cudardc has {ours}, cuobjdump has {theirs}")

    entries: Counter[tuple[str, str]] = Counter()
    for row in rows:
        # cuobjdump shows a family target under its plain name.
        entries[row["form"], row["architecture"].rstrip("f")] += row["entries"]
    heading = r"Fatbin (\w+) code:\s+=+\s+arch = sm_(\d+a?)"
    listing = re.findall(heading, run(cuobjdump, "-all", file))
    compare("entries", entries, Counter((FORMS[form], name) for form, name in listing))

    with tempfile.TemporaryDirectory() as cubins:
        subprocess.run(
            [cuobjdump, "-all", "-xelf", "all", file], cwd=cubins, check=True, capture_output=True
        )
        sizes = [cubin.stat().st_size for cubin in Path(cubins).iterdir()]
    counted = sum(row["bytes"] for row in rows if row["form"] == "machine code")
    # A header gives only the padded size of an entry that is not compressed by itself.
    padding = sum(-size % 8 for size in sizes)
    if not 0 < sum(sizes) <= counted <= sum(sizes) + padding:
        problems.append(f"machine code bytes: cudardc has {counted}, cuobjdump has {sum(sizes)}")

    ours = {kernel["symbol"] for binary in binaries for kernel in binary["kernels"]}
    theirs = set(re.findall(r"\b(?:STO_)?ENTRY\s+(\S+)", run(cuobjdump, "-all", "-symbols", file)))
    if any(len(binary["modules"]) > 1 for binary in binaries):
        # inspect leaves out the kernels of a cudadevrt that is linked in.
        theirs = {
            name for name in theirs if not re.search("mem(cpy|set)|cuda_device_runtime", name)
        }
    compare("kernels", ours, theirs)
    return problems


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cudardc", required=True)
    parser.add_argument("--cuobjdump", required=True)
    parser.add_argument("--work", required=True, type=Path)
    parser.add_argument("nvcc", nargs="+")
    options = parser.parse_args()
    require(options.cuobjdump, *options.nvcc, "g++", "ar")

    status = 0
    for nvcc in options.nvcc:
        version = "{}.{}".format(*version_of(nvcc))
        shop = Workshop(nvcc, options.work / version)
        judge = shutil.which("cuobjdump", path=Path(nvcc).parent) or options.cuobjdump
        files = samples(shop)
        if min(shop.version, version_of(judge)) >= FIRST_WITH_CONCAT:
            files |= concatenated_samples(shop)
        elif shop.version >= FIRST_WITH_CONCAT:
            print(f"CUDA {version}, --concat: not compared, as {judge} is too old to read it")
        for title, file in files.items():
            problems = disagreements(options.cudardc, judge, file)
            print(f"CUDA {version}, {title}: {'; '.join(problems) or 'agree'}")
            status |= bool(problems)
    return status


if __name__ == "__main__":
    sys.exit(main())
