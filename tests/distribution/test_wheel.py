"""CudaRdc as a Python wheel, with no network."""

import sys

from harness import gpu
from harness.process import run

from .copies import VERSION, checkout, git_url, need_program, program_options
from .wheel_consumer import PYPROJECT, install_and_run
from .wheels import OFFLINE, install, need_modules, need_python, pip

# Python 3.9 cannot give the folder of a namespace package, which has no file.
ENTRY_POINTS_ARE_REGULAR_PACKAGES = """
from importlib.metadata import distribution
for entry in distribution("cudardc").entry_points:
    assert entry.load().__file__, entry
    print(entry.group)
"""


@gpu
def test_wheel_under_scikit_build(t):
    need_modules("pip", "scikit_build_core")
    pip("wheel", *OFFLINE, "--wheel-dir", t.folder, checkout(t), options=program_options(None))
    (wheel,) = t.folder.glob(f"cudardc-{VERSION}-py3-none-*.whl")
    env = install(t.folder / "tools", wheel, *OFFLINE)
    groups = run(sys.executable, "-c", ENTRY_POINTS_ARE_REGULAR_PACKAGES, env=env).split()
    assert sorted(groups) == ["cmake.module", "cmake.prefix"]
    # In this order, each needs an entry point of its own.
    preamble = "include(CudaRdc)\nfind_package(CudaRdc 0.1 REQUIRED)"
    install_and_run(t, preamble, "cudardc", *OFFLINE, env=env)


def test_wheel_on_the_oldest_python(t):
    python = need_python("3.9")
    options = program_options(None)
    env = install(t.folder / "tools", checkout(t), *OFFLINE, options=options, python=python)
    project = t.project(
        "include(CudaRdc)\nfind_package(CudaRdc 0.1 REQUIRED)", languages="NONE", cudardc=False
    )
    project.write({"pyproject.toml": PYPROJECT.format(requirement="cudardc")})
    pip("wheel", *OFFLINE, "--wheel-dir", t.folder, project.source, env=env, python=python)
    assert list(t.folder.glob("job-1-*.whl"))


def test_wheel_from_git_with_program(t):
    need_modules("pip", "scikit_build_core")
    options = program_options(need_program())
    env = install(t.folder / "tools", f"git+{git_url(t)}", *OFFLINE, options=options)
    (program,) = (
        path
        for path in (t.folder / "tools").rglob("cudardc*")
        if path.parent.name in ("bin", "Scripts")
    )
    assert VERSION in run(program, "--version")

    project = t.project(
        """
        find_package(CudaRdc 0.1 REQUIRED)
        add_custom_target(version ALL CudaRdc::cudardc --version)
        """,
        languages="NONE",
        cudardc=False,
    )
    project.configure(f"-DCudaRdc_DIR={run(sys.executable, '-m', 'cudardc', env=env).strip()}")
    assert f"cudardc {VERSION}" in project.build()
