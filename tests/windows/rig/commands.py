"""What the steps that assemble the rig share."""

import shlex
import subprocess
import sys
import zipfile
from pathlib import Path

from layout import LLVM, Layout


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def write_launcher(path: Path, *command: str | Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, command))} "$@"\n')
    path.chmod(0o755)


def write_script_launcher(path: Path, rig: Layout, script: str, *options: str) -> None:
    write_launcher(path, sys.executable, "-S", "-E", rig.scripts / script, *options)


def unpack_wheel(rig: Layout, name: str, version: str, folder: Path) -> None:
    """Unpacks a wheel for Windows, which is downloaded once."""
    pattern = f"{name}-{version}-*win_amd64.whl"
    if not any(rig.wheels.glob(pattern)):
        download = [sys.executable, "-m", "pip", "download", "--disable-pip-version-check", "-q"]
        options = ["--no-deps", "--only-binary=:all:", "--platform=win_amd64"]
        run(*download, *options, f"--dest={rig.wheels}", f"{name}=={version}")
    with zipfile.ZipFile(next(rig.wheels.glob(pattern))) as wheel:
        wanted = [name for name in wheel.namelist() if "/doc/" not in name and "-gui" not in name]
        wheel.extractall(folder, wanted)


def compile_for_any_runtime(rig: Layout, source: Path, folder: Path, *options: str) -> Path:
    """Compile an object that names no C runtime, so that it links under /MD and /MT alike."""
    output = folder / f"{source.stem}.obj"
    neutral = ["-Zl", "-GS-", "-D_ALLOW_RUNTIME_LIBRARY_MISMATCH"]
    run(
        rig.msvc_bin / "cl",
        "-c",
        "-O1",
        "-EHsc",
        "-std:c++17",
        *neutral,
        *options,
        source,
        f"-Fo{output}",
    )
    return output


def archive(library: Path, members: list[Path]) -> None:
    run(LLVM / "llvm-lib", "-llvmlibempty", f"-out:{library}", *members)
