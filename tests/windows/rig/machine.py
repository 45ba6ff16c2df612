"""Makes drive C: look like a developer's machine, with CMake, Ninja and Visual Studio."""

import shutil
import subprocess
import tempfile
from pathlib import Path

import layout
import wine
from commands import run, unpack_wheel, write_script_launcher
from layout import Layout
from win import NEWEST_CMAKE

__all__ = ["NEWEST_CMAKE", "install", "install_cmake"]

NINJA_VERSION = "1.13.2"
BRIDGES = [
    *(rf"{layout.MSVC_BIN}\{name}.exe" for name in ("cl", "link", "lib", "rc", "mt")),
    *(rf"{layout.CLANG_BIN}\{name}.exe" for name in ("clang-cl", "lld-link", "llvm-lib")),
    rf"{layout.MSVC_X86_BIN}\cl.exe",
    layout.MSBUILD,
]


def write(rig: Layout, path: str, text: str) -> Path:
    file = rig.file(path)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, newline="\r\n")
    return file


def build_program(source: Path, program: Path) -> None:
    options = ["-O1", "-s", "-municode", "-Wall", "-Werror"]
    run("x86_64-w64-mingw32-gcc-posix", *options, source, "-o", program)


def install_visual_studio(rig: Layout, sources: Path, scratch: Path) -> None:
    # Outside a developer prompt, nvcc.exe runs vcvars64.bat.
    setting = f'@set "PATH={layout.MSVC_BIN};%PATH%"\n@set "INCLUDE={layout.MSVC_INCLUDE}"\n'
    auxiliary = rf"{layout.VS}\VC\Auxiliary\Build"
    for script in ("vcvarsall.bat", "vcvars64.bat"):
        write(rig, rf"{auxiliary}\{script}", setting)
    write(rig, rf"{auxiliary}\Microsoft.VCToolsVersion.default.txt", "14.33\n")
    for suffix in ("props", "targets"):
        write(rig, rf"{layout.VC_TARGETS}\BuildCustomizations\CUDA 13.0.{suffix}", "<Project/>\n")
    bridge = scratch / "bridge.exe"
    build_program(sources / "bridge.c", bridge)
    for program in BRIDGES:
        shutil.copy(bridge, write(rig, program, ""))


def link_short_names(rig: Layout, path: str) -> None:
    """CMake calls compilers by their 8.3 names, and nvcc.exe passes those on to the Linux tools."""
    command = ["wine", "winepath", "-s", path]
    short = subprocess.check_output(command, env=wine.environment(rig), text=True).strip()
    folder = rig.drive_c
    for long_name, short_name in zip(path.split("\\")[1:], short.split("\\")[1:], strict=True):
        if not (folder / short_name).exists():
            (folder / short_name).symlink_to(long_name)
        folder /= long_name


def install_cmake(rig: Layout, version: str) -> None:
    """Also writes <rig>/<version>/cmake and its like, which Linux can start."""
    folder = rig.file(layout.cmake_folder(version))
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=rig.root) as scratch:
            unpack_wheel(rig, "cmake", version, Path(scratch))
            shutil.move(f"{scratch}/cmake/data", folder)
    for name in ("cmake", "ctest", "ninja"):
        if not (rig.root / version / name).exists():
            write_script_launcher(
                rig.root / version / name, rig, "win.py", "--cmake", version, name
            )


def install(rig: Layout, sources: Path, scratch: Path) -> None:
    write_script_launcher(rig.root / "tools", rig, "tools.py")
    write_script_launcher(rig.root / "win", rig, "win.py")
    install_visual_studio(rig, sources, scratch)
    unpack_wheel(rig, "ninja", NINJA_VERSION, scratch)
    scripts = scratch / f"ninja-{NINJA_VERSION}.data/scripts"
    shutil.copytree(scripts, rig.file(layout.NINJA), dirs_exist_ok=True)
    build_program(sources / "shell.c", rig.file(layout.SHELL))
    for path in (layout.TOOLKIT, layout.MSVC_BIN, layout.CLANG_BIN):
        link_short_names(rig, path)
    subprocess.run(["wine", "winecfg", "-v", "win10"], env=wine.environment(rig), check=True)
