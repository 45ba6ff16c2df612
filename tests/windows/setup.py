#!/usr/bin/env python3
"""Assembles the simulated Windows machine in a folder.

Exits with 77, CTest's usual code for a skip, when a tool is missing.
"""

import argparse
import fcntl
import hashlib
import importlib.util
import shutil
import sys
import tempfile
from pathlib import Path

SOURCES = Path(__file__).resolve().parent
sys.path.insert(0, str(SOURCES / "rig"))

import machine  # noqa: E402
import toolkit  # noqa: E402
import visual_studio  # noqa: E402
import wine  # noqa: E402
from layout import LIBSTDCXX_HEADERS, LLVM, WINE_HEADERS, Layout  # noqa: E402

SKIPPED = 77
DEBIAN_PACKAGES = {
    LLVM / "clang-cl": "clang-tools-19",
    LLVM / "lld-link": "lld-19",
    LLVM / "llvm-lib": "llvm-19",
    WINE_HEADERS: "libwine-dev",
    LIBSTDCXX_HEADERS: "g++-mingw-w64-x86-64-posix",
}


def missing_tools() -> list[str]:
    missing = [f"{path} ({name})" for path, name in DEBIAN_PACKAGES.items() if not path.exists()]
    missing += [name for name in ("cmake", "wine", "wineserver") if not shutil.which(name)]
    return missing + ([] if importlib.util.find_spec("pip") else ["pip"])


def fingerprint(rig: Layout, recorder: Path) -> str:
    """Changes with anything that the rig is made from."""
    files = [recorder, Path(__file__), *sorted(SOURCES.glob("*.c"))]
    for pattern in ("rig/*.py", "crt/*", "include/**/*"):
        files += sorted(path for path in SOURCES.glob(pattern) if path.is_file())
    digest = hashlib.sha256(f"{rig.root} {sys.executable}".encode())
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()


def assemble(rig: Layout, recorder: Path) -> None:
    for folder in (rig.scripts, rig.program_files):
        shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(SOURCES / "rig", rig.scripts)
    rig.wine_prefix.mkdir(exist_ok=True)
    wine.prepare(rig)
    with tempfile.TemporaryDirectory(dir=rig.root) as scratch:
        visual_studio.install(rig, SOURCES, Path(scratch))
        toolkit.install(rig, recorder, Path(scratch))
        machine.install(rig, SOURCES, Path(scratch))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--recorder",
        type=Path,
        default=SOURCES.parent / "recorder/recorder.cpp",
        help="the source that stands for cudart",
    )
    parser.add_argument(
        "--cmake", default=machine.NEWEST_CMAKE, help="a further release to install"
    )
    arguments = parser.parse_args()
    if missing := missing_tools():
        print(f"The Windows simulation needs: {', '.join(missing)}", file=sys.stderr)
        return SKIPPED

    rig = Layout(arguments.folder.resolve())
    rig.root.mkdir(parents=True, exist_ok=True)
    wanted = fingerprint(rig, arguments.recorder)
    with open(rig.root / "fingerprint", "a+") as stamp:
        fcntl.flock(stamp, fcntl.LOCK_EX)
        stamp.seek(0)
        if stamp.read() != wanted:
            stamp.truncate(0)
            assemble(rig, arguments.recorder.resolve())
            stamp.write(wanted)
        for version in (machine.NEWEST_CMAKE, arguments.cmake):
            machine.install_cmake(rig, version)
    return 0


if __name__ == "__main__":
    sys.exit(main())
