"""Detects the compilers once for all tests: that takes longer than most tests do."""

import re
import shutil
from pathlib import Path

from .process import run
from .settings import emulator, on_visual_studio, on_windows, settings

KEPT = re.compile(
    r"CMAKE_(PLATFORM_INFO_INITIALIZED|EXECUTABLE_FORMAT|AR|RANLIB|LINKER|NM|OBJCOPY|OBJDUMP"
    r"|READELF|STRIP|MT|RC_COMPILER|UNAME|(C|CXX|Fortran)_COMPILER):"
)


def primed_folder():
    return Path(settings().work) / "primed"


def toolchain_options(cuda=True):
    given = settings()
    if given.rig or on_visual_studio():
        return []
    options = [f"-DCMAKE_C_COMPILER={given.cc}", f"-DCMAKE_CXX_COMPILER={given.cxx}"]
    if given.toolchain:
        options.append(f"-DCMAKE_TOOLCHAIN_FILE={given.toolchain}")
    if cuda:
        options.append(f"-DCMAKE_CUDA_COMPILER={given.nvcc}")
        if given.host_compiler:
            options.append(f"-DCMAKE_CUDA_HOST_COMPILER={given.host_compiler}")
    return options


def prompt_for(generator):
    """In the simulation, Visual Studio gets no developer prompt, which would hide faults."""
    return {"RIG_PROMPT": "plain" if "Visual Studio" in generator else "developer"}


def has_fortran():
    return not on_windows() and not emulator() and shutil.which("gfortran") is not None


def prime():
    folder = primed_folder()
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    languages = "C CXX CUDA Fortran" if has_fortran() else "C CXX CUDA"
    text = f"cmake_minimum_required(VERSION 3.21)\nproject(primed {languages})\n"
    (folder / "CMakeLists.txt").write_text(text)
    generator = settings().generator
    options = ["-G", generator, *toolchain_options()]
    run(settings().cmake, "-S", folder, "-B", folder, *options, env=prompt_for(generator))


def seed(build):
    """Makes `build` look as if its compilers had been detected."""
    primed = primed_folder()
    detected = f"CMakeFiles/{settings().cmake_version}"
    skipped = shutil.ignore_patterns("CompilerId*", "*.bin")
    shutil.copytree(primed / detected, build / detected, ignore=skipped)
    entries = (primed / "CMakeCache.txt").read_text(encoding="utf-8").splitlines(keepends=True)
    (build / "CMakeCache.txt").write_text("".join(filter(KEPT.match, entries)), encoding="utf-8")
