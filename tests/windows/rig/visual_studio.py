"""Assembles what stands for MSVC and the Windows SDK."""

import shutil
from pathlib import Path

from commands import (
    archive,
    compile_for_any_runtime,
    run,
    write_launcher,
    write_script_launcher,
)
from layout import LLVM, WINE_IMPORT_LIBRARIES, Layout

C_RUNTIMES = ["msvcrt", "msvcrtd", "libcmt", "libcmtd"]
# Objects name these by default, but the C runtime above holds all that they need.
EMPTY_LIBRARIES = ["oldnames", "libcpmt"]
# It runs no constructors, and would supply a main function to programs that lack one.
WINE_START_UP_CODE = [f"crt_{name}main.o" for name in ("", "gcc", "w", "win", "wwin")]
SDK_LIBRARIES = [
    *("advapi32", "comdlg32", "gdi32", "kernel32", "ntdll", "ole32"),
    *("oleaut32", "shell32", "user32", "uuid", "winspool"),
]


def install_programs(rig: Layout) -> None:
    write_script_launcher(rig.msvc_bin / "cl", rig, "cl.py")
    write_launcher(rig.msvc_bin / "link", "env", f"LIB={rig.msvc_lib}", LLVM / "lld-link")


def install_libraries(rig: Layout, sources: Path, scratch: Path) -> None:
    rig.msvc_lib.mkdir(parents=True)
    objects = [compile_for_any_runtime(rig, cpp, scratch) for cpp in sorted(sources.glob("*.cpp"))]
    # Objects ask for both LIBCMT and libcmt, and only Windows takes those for one name.
    for name in C_RUNTIMES + EMPTY_LIBRARIES:
        archive(rig.msvc_lib / f"{name}.lib", objects if name in C_RUNTIMES else [])
        (rig.msvc_lib / f"{name.upper()}.lib").symlink_to(f"{name}.lib")
    for name in SDK_LIBRARIES:
        (rig.msvc_lib / f"{name}.lib").symlink_to(WINE_IMPORT_LIBRARIES / f"lib{name}.a")
    ucrt = shutil.copy(WINE_IMPORT_LIBRARIES / "libucrtbase.a", rig.msvc_lib / "ucrt.lib")
    run(LLVM / "llvm-ar", "d", ucrt, *WINE_START_UP_CODE)


def install(rig: Layout, sources: Path, scratch: Path) -> None:
    shutil.copytree(sources / "include", rig.msvc / "include")
    install_programs(rig)
    install_libraries(rig, sources / "crt", scratch)
