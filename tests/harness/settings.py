"""The toolchain under test, as the outer build found it."""

import functools
import os
import subprocess
from pathlib import Path
from types import SimpleNamespace

ROOT = Path(__file__).resolve().parents[2]
MODULES = ROOT / "cmake"


@functools.cache
def settings():
    lines = Path(os.environ["CUDARDC_TEST_SETTINGS"]).read_text(encoding="utf-8").splitlines()
    return SimpleNamespace(**dict(line.split("=", 1) for line in lines))


def version(text):
    return tuple(int(part) for part in text.split("-")[0].split("."))


def cmake_version():
    return version(settings().cmake_version)


def cuda_version():
    return version(settings().cuda_version)


def on_windows():
    """Whether the projects are built for Windows, really or in the simulation."""
    return os.name == "nt" or bool(settings().rig)


def on_visual_studio():
    return "Visual Studio" in settings().generator


def emulator():
    """The words that start a built program."""
    if settings().rig:
        return [f"{settings().rig}/win"]
    return list(filter(None, settings().emulator.split(";")))


def beside_cmake(name):
    return Path(settings().cmake).with_name(name + ".exe" * (os.name == "nt"))


def cmake_path(path):
    """`path` as the projects' CMake files must spell it."""
    return ("Z:" if settings().rig else "") + Path(path).as_posix()


@functools.cache
def find_gpu():
    """The GPU's architecture and no reason, or no architecture and the reason."""
    if settings().rig:
        return None, "the Windows simulation has no GPU"
    if emulator():
        return None, "the programs are built for another machine"
    probe = subprocess.run([settings().gpu_probe], capture_output=True, text=True)
    return (None, probe.stdout.strip()) if probe.returncode else (int(probe.stdout), None)
