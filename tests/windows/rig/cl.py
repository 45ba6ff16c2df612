"""Stands for cl.exe: clang-cl with the rig's headers, which passes for MSVC."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator

from layout import LIBSTDCXX_HEADERS, LLVM, WINE_HEADERS, Layout

SOURCE = re.compile(r".*\.(c|cc|cpp|cxx|cu|ii|stub|obj|lib)$")
# clang-cl knows many of GCC's options, and cl.exe knows none.
GCC_OPTION = re.compile(r"-(f(?!p:|avor:|sanitize=)|W(?!all$|v:)[a-z]|m(?:arch|tune)|std=|pthread)")
GENERATED_SOURCE_OPTIONS = [
    # MSVC keeps the unreferenced static in .CRT$XCT through which each CUDA object registers.
    "-clang:-fkeep-persistent-storage-variables",
    # cudafe++ has warned of the user's code already, and its output hides which headers are system.
    "-w",
]


def system_options(rig: Layout) -> list[str]:
    folders = [
        rig.msvc / "include",
        WINE_HEADERS / "msvcrt",
        LIBSTDCXX_HEADERS,
        LIBSTDCXX_HEADERS / "x86_64-w64-mingw32",
        WINE_HEADERS / "windows",
    ]
    return [
        *(f"-imsvc{folder}" for folder in folders),
        "-clang:-nobuiltininc",
        "-FIrig_prelude.h",
        # GCC's library has the variable templates that CUDA's headers use only from C++17.
        "-std:c++17",
        "-fms-compatibility-version=19.33",
        "-fuse-ld=lld",
        "-Werror=unknown-argument",
        "-Wno-unused-command-line-argument",
    ]


def translate(arguments: Iterator[str]) -> list[str]:
    options: list[str] = []
    inputs: list[str] = []
    for argument in arguments:
        if GCC_OPTION.match(argument):
            raise SystemExit(f"cl : Command line error : '{argument}' is not an MSVC option")
        if argument in ("-link", "/link"):
            # Dashes would end the options here, so no path may start with a slash.
            return [*options, *map(os.path.relpath, inputs), argument, *arguments]
        if argument in ("-FI", "-I", "-D", "-U"):
            options.append(argument + next(arguments))
        elif SOURCE.match(argument) and os.path.isfile(argument):
            inputs.append(argument)
        else:
            options.append(argument)
    if any(path.endswith((".cudafe1.cpp", "prelink.stub")) for path in inputs):
        options += GENERATED_SOURCE_OPTIONS
    # Without the dashes, clang-cl would read a path such as /opt/a.cpp as an option.
    return [*options, "--", *inputs]


def with_line_directives(preprocessed: bytes) -> bytes:
    """nvcc.exe lists headers by cl.exe's #line; only clang's marker says that one is system."""
    return re.sub(rb'\n# (\d+ "[^"]*")', rb"\n#line \1\g<0>", b"\n" + preprocessed)


def compile_as(name: str, arguments: list[str], rig: Layout) -> tuple[int, bytes]:
    """Gives the status and the output of cl, or of clang-cl, which admits to being Clang."""
    # CMake gives clang-cl the dashes that translate() adds.
    options = translate(word for word in arguments if name == "cl" or word != "--")
    disguise = ["-U__clang__"] if name == "cl" else []
    result = subprocess.run(
        [LLVM / "clang-cl", *system_options(rig), *disguise, *options],
        env=os.environ | {"LIB": str(rig.msvc_lib)},
        stdout=subprocess.PIPE,
    )
    output = with_line_directives(result.stdout) if "-E" in options else result.stdout
    return result.returncode, output


if __name__ == "__main__":
    status, printed = compile_as("cl", sys.argv[1:], Layout.of_running_script())
    sys.stdout.buffer.write(printed)
    sys.exit(status)
