"""The steps that the two Python templates share."""

import os
import sys

from harness import Skip

from .copies import HIDDEN_GPU
from .template_copies import NAME, PROGRAMS, template
from .wheels import OFFLINE, assert_relocatable, install, need_modules


def python_template(t, name, vendored=True):
    return template(t, name, named_in="pyproject.toml", vendored=vendored)


def need_build_tools(t, *modules):
    t.need_linux()
    if sys.version_info < (3, 11):  # noqa: UP036 - The harness runs on older ones.
        raise Skip("needs Python 3.11")
    need_modules("pip", "scikit_build_core", *modules)


def pip_install(t, project, *words, **how):
    """Builds with the tools at hand, and gives the environment in which to use the package."""
    env = install(t.folder / "python", project.source, *OFFLINE, *words, **how)
    assert_relocatable(t, t.folder / "python")
    # The harness clears this, and some installs find the driver or CUDA's libraries through it.
    return {**env, "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH", "")}


def class_runner(file, name, python=sys.executable):
    """A command that prints "passed" if the unittest class `name` passes with nothing skipped."""
    return [python, "-B", PROGRAMS / "run_test_class.py", file, name]


def without_gpu(env):
    return {**env, **HIDDEN_GPU, "PACKAGE": NAME}
