#!/usr/bin/env python3
"""Times cudardc_embed, from a changed module to a linked program. Needs Linux, Ninja and nvcc.

usage: embed.py [MEGABYTES]
"""

import os
import statistics
import sys
import tempfile
from pathlib import Path

from suite.process import run

RUNS = 5
MODULES = Path(__file__).resolve().parents[1] / "cmake"
FILES = {
    "CMakeLists.txt": """
        cmake_minimum_required(VERSION 3.21)
        project(Embed LANGUAGES CXX CUDA)
        include(CudaRdc)
        add_library(kernels OBJECT kernels.cu)
        cudardc_enable(kernels)
        cudardc_add_fatbin(module FROM kernels)
        add_executable(app main.cpp)
        cudardc_embed(app NAME code FROM module)
        """,
    "kernels.cu": "__global__ void kernel() {}",
    "main.cpp": '#include <stdio.h>\n#include "code.h"\n'
    'int main() { return fwrite(code, 1, code_size, fopen("written", "wb")) != code_size; }',
}


def seconds_to_embed(size: int) -> float:
    # The step copies bytes without reading them, so random ones stand in for a large module.
    content = os.urandom(size)
    Path("build/module.fatbin").write_bytes(content)
    seconds = run("cmake", "--build", "build").wall_seconds
    run("build/app")
    if Path("written").read_bytes() != content:
        sys.exit("the program does not hold the module")
    return seconds


def main(megabytes: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name, text in FILES.items():
            Path(name).write_text(text)
        options = ["-DCMAKE_BUILD_TYPE=Release", f"-DCMAKE_MODULE_PATH={MODULES}"]
        run("cmake", "-S.", "-Bbuild", "-GNinja", *options)
        run("cmake", "--build", "build")
        times = [seconds_to_embed(megabytes * 1_000_000) for _ in range(RUNS)]
    print(f"{megabytes} MB: {statistics.median(times):.2f} s ({min(times):.2f}-{max(times):.2f})")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
