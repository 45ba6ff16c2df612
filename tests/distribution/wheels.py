"""Runs pip with the tools that are installed, and installs only below a test's folder."""

import importlib.util
import os
import re
import sys
from pathlib import Path

from harness import Skip
from harness.priming import toolchain_options
from harness.process import run
from harness.settings import find_gpu, settings

OFFLINE = ["--no-build-isolation", "--no-index"]


def need_modules(*names):
    for name in names:
        if importlib.util.find_spec(name) is None:
            raise Skip(f"needs the Python package {name}")


def need_python(version):
    """An interpreter with pip and scikit-build-core, which PYTHON39 or the like can name."""
    variable = "PYTHON" + version.replace(".", "")
    python = os.environ.get(variable, f"python{version}")
    try:
        run(python, "-c", "import pip, scikit_build_core")
    except (AssertionError, OSError) as error:
        raise Skip(f"needs Python {version} with scikit-build-core, as {variable}") from error
    return python


def need_index(t, package, python=sys.executable):
    try:
        pip("download", "--retries=0", "--dest", t.folder / "downloads", package, python=python)
    except AssertionError as error:
        raise Skip(f"needs a package index that has {package}") from error


def pip(*words, options=(), env=None, python=sys.executable, names_nvcc=True):
    """`options` are for CMake. Unless `names_nvcc`, the project must find an nvcc itself."""
    architecture = f"-DCMAKE_CUDA_ARCHITECTURES={find_gpu()[0] or 80}"
    options = [*toolchain_options(cuda=names_nvcc), architecture, *options]
    environment = {
        "CMAKE_EXECUTABLE": settings().cmake,
        "CMAKE_BUILD_PARALLEL_LEVEL": settings().jobs,
        "SKBUILD_CMAKE_ARGS": ";".join(options),
        "PIP_DISABLE_PIP_VERSION_CHECK": 1,
        **(env or {}),
    }
    return run(python, "-m", "pip", *words, "--no-deps", env=environment)


def install(prefix, what, *words, **how):
    """Gives the environment in which Python finds what was installed."""
    pip("install", "--ignore-installed", "--prefix", prefix, *words, what, **how)
    (metadata,) = Path(prefix).rglob("*.dist-info")
    folders = [str(metadata.parent), os.environ.get("PYTHONPATH")]
    return {"PYTHONPATH": os.pathsep.join(filter(None, folders))}


def assert_relocatable(t, folder):
    """Nothing that was installed below `folder` may look for libraries in a fixed place."""
    libraries = list(Path(folder).rglob("*.so"))
    assert libraries
    for library in libraries:
        section = run(t.need_tool("readelf"), "--dynamic", library)
        for paths in re.findall(r"(?:RPATH|RUNPATH|NEEDED).*?\[(.*)\]", section):
            assert not any(path.startswith("/") for path in paths.split(":")), f"it names {paths}"
