"""CudaRdc as a Python wheel, with no network."""

import re
import sys
import zipfile
from pathlib import Path

from harness import Skip, gpu
from harness.process import run
from harness.settings import on_windows, settings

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
    options = [*program_options(need_program()), "-DCUDARDC_PORTABLE_WHEEL=OFF"]
    env = install(t.folder / "tools", f"git+{git_url(t)}", *OFFLINE, options=options)
    (program,) = (
        path
        for path in (t.folder / "tools").rglob("cudardc*")
        if path.parent.name in ("bin", "Scripts") and path.stem == "cudardc"
    )
    assert VERSION in run(program, "--version")
    if not on_windows():
        for name, variable in (("c++", "CUDARDC_CXX"), ("cc", "CUDARDC_CC")):
            assert run(f"{program}-{name}", "-c", env={variable: "echo real"}) == "real -c\n"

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


def need_static_libraries():
    """Skips by what the outer build was given, so that a program that ignores them fails."""
    cache = (Path(settings().build) / "CMakeCache.txt").read_text()
    values = dict(re.findall(r"^(\w+):\w+=(.*)$", cache, re.MULTILINE))
    if values["_CUDARDC_LLVM_LINKAGE"] != "static" or values["CUDARDC_STATIC_LIBRARIES"] != "ON":
        raise Skip("needs a program that is linked with static libraries")
    for variable in ("CUDARDC_ZSTD_LIBRARY", "CUDARDC_LZ4_LIBRARY", "Terminfo_LIBRARIES"):
        if variable in values and not Path(values[variable].split(".so")[0] + ".a").exists():
            raise Skip(f"needs a static library beside {values[variable]}")


def test_wheel_passes_auditwheel(t):
    need_modules("pip", "scikit_build_core", "auditwheel")
    t.need_tool("patchelf")
    options = program_options(need_program())
    need_static_libraries()
    pip("wheel", *OFFLINE, "--wheel-dir", t.folder, checkout(t), options=options)
    (wheel,) = t.folder.glob("cudardc-*.whl")
    run(sys.executable, "-m", "auditwheel", "repair", "--wheel-dir", t.folder / "repaired", wheel)
    (repaired,) = (t.folder / "repaired").glob("cudardc-*manylinux*.whl")
    with zipfile.ZipFile(wheel) as before, zipfile.ZipFile(repaired) as after:
        files = [name for name in after.namelist() if not name.endswith("/")]
        assert sorted(files) == sorted(before.namelist())
        assert f"cudardc-{VERSION}.data/scripts/cudardc" in files


def test_wheel_refuses_a_program_that_needs_a_library(t):
    need_modules("pip", "scikit_build_core")
    if sys.platform != "linux":
        raise Skip("needs Linux")
    compiler, source = t.need_tool("gcc"), t.folder / "main.c"
    source.write_text("int main(void) { return 0; }\n")
    run(compiler, "-shared", source, "-o", t.folder / "libextra.so")
    library = [f"-L{t.folder}", "-Wl,--no-as-needed", "-lextra"]
    run(compiler, source, *library, "-o", t.folder / "cudardc")
    env = {
        "CMAKE_EXECUTABLE": settings().cmake,
        "SKBUILD_CMAKE_ARGS": ";".join(program_options(t.folder / "cudardc")),
    }
    words = ["wheel", *OFFLINE, "--no-deps", "--wheel-dir", t.folder, checkout(t)]
    output = run(sys.executable, "-m", "pip", *words, env=env, fails=True)
    t.says(output, "lacks:\n\nlibextra.so\n\nInstall the static libraries")
