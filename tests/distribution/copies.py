"""Copies of CudaRdc, its examples and its templates, made as a user would make them."""

import re
import shutil
from pathlib import Path

from harness import Skip
from harness.priming import seed, toolchain_options
from harness.process import run
from harness.settings import MODULES, ROOT, settings

VERSION = re.search(r"set\(version (.*)\)", (MODULES / "CudaRdc.cmake").read_text())[1]
HIDDEN_GPU = {"CUDA_VISIBLE_DEVICES": "-1"}
LEFTOVERS = shutil.ignore_patterns("build", "__pycache__", ".*_cache")


def copy(source, destination):
    return shutil.copytree(source, destination, ignore=LEFTOVERS, dirs_exist_ok=True)


def checkout(t):
    """What a clone holds. The tests may be running in a tree that has no .git."""
    folder = t.folder / "CudaRdc"
    for name in ("cmake", "docs", "examples", "packaging", "templates", "tests", "tool"):
        copy(ROOT / name, folder / name)
    for name in ("CMakeLists.txt", "LICENSE", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    return folder


def git_url(t):
    git = [t.need_tool("git"), "-C", checkout(t)]
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run(*git, "init", "--quiet")
    run(*git, "add", ".")
    run(*git, *author, "commit", "--quiet", "--no-gpg-sign", "--message=Copy")
    return (t.folder / "CudaRdc").as_uri()


def need_program():
    if not settings().program:
        raise Skip("needs the cudardc program")
    return Path(settings().program)


def program_options(program):
    """Packages the outer build's program, or none: building it again would take minutes."""
    if program:
        return ["-DCUDARDC_BUILD_PROGRAM=OFF", f"-DCUDARDC_PROGRAM={Path(program).as_posix()}"]
    return ["-DCMAKE_DISABLE_FIND_PACKAGE_LLVM=ON"]


def configured(t, *options):
    """A build folder of CudaRdc itself."""
    build = t.folder / "CudaRdc build"
    if "Visual Studio" not in settings().generator:
        seed(build)
    options = ["-G", settings().generator, *toolchain_options(cuda=False), *options]
    run(settings().cmake, "-S", checkout(t), "-B", build, *options)
    return build


def installed(t, program=None):
    """A prefix that has been moved, and whose source and build trees are gone."""
    build = configured(t, *program_options(program))
    run(settings().cmake, "--install", build, "--prefix", t.folder / "first prefix")
    shutil.rmtree(build)
    shutil.rmtree(t.folder / "CudaRdc")
    return (t.folder / "first prefix").rename(t.folder / "moved prefix")


def project_from(t, source, name):
    """A harness project that holds a copy of `source`, and is told nothing of CudaRdc."""
    project = t.project("", name=name, languages="", cudardc=False)
    copy(source, project.source)
    return project


def example(t, folder, name):
    """One example's folder, in a copy of the examples and the modules."""
    project = project_from(t, ROOT / "examples", name)
    copy(MODULES, project.source.parent / "cmake")
    project.source /= folder
    return project
