"""templates/python-extension, built by pip with the toolkit under test."""

import sys

from harness import gpu
from harness.process import run

from .copies import installed
from .python_templates import (
    class_runner,
    need_build_tools,
    pip_install,
    python_template,
    without_gpu,
)
from .template_copies import NAME, PROGRAMS

COUNT = 100_000
TOTAL = sum(range(COUNT))


def built_for(t, *libraries):
    """The template's own tests, and their environment."""
    need_build_tools(t, "nanobind", *libraries)
    project = python_template(t, "python-extension")
    return project.source / "tests/test_module.py", pip_install(t, project)


def test_python_extension_template(t):
    need_build_tools(t, "nanobind")
    project = python_template(t, "python-extension", vendored=False)
    env = without_gpu(pip_install(t, project, env={"CMAKE_PREFIX_PATH": installed(t)}))
    (module,) = (t.folder / "python").rglob("*.so")
    assert module.name.endswith(".abi3.so") == (sys.version_info >= (3, 12))

    output = run(sys.executable, "-m", "unittest", "discover", project.source / "tests", env=env)
    t.says(output, "OK (skipped=...)")
    output = run(*class_runner(PROGRAMS / "described_arrays.py", "Described"), env=env)
    assert output.strip() == "passed"


@gpu
def test_python_extension_with_cupy(t):
    tests, env = built_for(t, "cupy")
    for order in ("module-first", "cupy-first"):
        command = [sys.executable, PROGRAMS / "beside_cupy.py", NAME, order, COUNT]
        t.expect(command, f"{TOTAL} {TOTAL}", simulate=False, env=env)
    t.expect(class_runner(tests, "WithCuPy"), "passed", simulate=False, env=env)
    # Just long enough for a kernel of its own.
    length = 5000
    command = [sys.executable, PROGRAMS / "too_many_launches.py", NAME, length]
    t.expect(command, str(sum(range(length))), simulate=False, env=env)


@gpu
def test_python_extension_with_pytorch(t):
    tests, env = built_for(t, "torch")
    t.expect(class_runner(tests, "WithPyTorch"), "passed", simulate=False, env=env)


@gpu
def test_python_extension_with_both_libraries(t):
    _, env = built_for(t, "torch", "cupy")
    command = [sys.executable, "-W", "ignore", PROGRAMS / "both_libraries.py", NAME, COUNT]
    t.expect(command, str(TOTAL), simulate=False, env=env)
