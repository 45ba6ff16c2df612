"""The Python template in pip's isolated environment, which takes nvcc from an index."""

import os
import re
import sys
import zipfile
from pathlib import Path

from harness.process import run
from harness.settings import settings

from .python_templates import class_runner, python_template, without_gpu
from .template_copies import NAME, PROGRAMS
from .wheels import assert_relocatable, need_index, need_modules, need_python, pip

CUDA_FILE = re.compile(r"/(cuda_runtime\.h|host_config\.h|libcudart_static\.a|libcudadevrt\.a)$")


def assert_only_wheels_were_used(project, output):
    """nvcc's kept files name each header that it read, and the linker's trace each library."""
    read = set(output.splitlines())
    for kept in project.binary.rglob("kernels*.ii"):
        read.update(re.findall(r'^# \d+ "(.*)"', kept.read_text(), re.MULTILINE))
    files = sorted(filter(CUDA_FILE.search, read))
    print(*files, sep="\n")
    assert len({CUDA_FILE.search(file)[1] for file in files}) == 4
    assert all(re.search("CudaRdcPython|pip-build-env", file) for file in files)
    toolkit = project.binary / "CudaRdcPython"
    for name in ("bin/nvcc", "bin/nvlink", "include/cuda_runtime.h", "lib64/libcudart_static.a"):
        assert "pip-build-env" in os.readlink(toolkit / name)
    (detected,) = project.binary.glob("CMakeFiles/*/CMakeCUDACompiler.cmake")
    assert f'CMAKE_CUDA_COMPILER "{toolkit}/bin/nvcc"' in detected.read_text()
    # Targets that CudaRdc does not link get their runtime from there.
    assert re.search(r"HOST_IMPLICIT_LINK_DIRECTORIES .*CudaRdcPython/lib64", detected.read_text())


def assert_auditwheel_accepts(t, wheel):
    auditwheel = [sys.executable, "-m", "auditwheel"]
    shown = " ".join(run(*auditwheel, "show", wheel).split())
    tag = re.search(r'consistent with the following platform tag: "(manylinux\w+)"', shown)[1]
    # pip puts patchelf beside Python.
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    run(*auditwheel, "repair", "--plat", tag, "--wheel-dir", t.folder / "repaired", wheel, env=path)
    (repaired,) = (t.folder / "repaired").iterdir()
    with zipfile.ZipFile(repaired) as archive:
        assert [name for name in archive.namelist() if ".so" in name] == [f"{NAME}/_native.abi3.so"]
        archive.extractall(t.folder / "unpacked")


def test_python_extension_wheel_with_nvcc_from_an_index(t):
    t.need_linux()
    need_modules("auditwheel")
    python = need_python("3.12")
    need_index(t, "cuda-toolkit==13.0.*", python)
    project = python_template(t, "python-extension")

    # The machine's toolkit is offered in every way but by naming its nvcc.
    machine = Path(settings().nvcc).parents[1]
    env = dict.fromkeys(("CUDA_HOME", "CUDA_PATH", "CUDAToolkit_ROOT"), machine)
    env |= {**project.environment(), "CUDACXX": None}
    env |= {"CUDAFLAGS": "--keep", "LDFLAGS": "-Wl,--trace"}
    words = ["--verbose", "--wheel-dir", t.folder / "dist", f"-Cbuild-dir={project.binary}"]
    output = pip("wheel", *words, project.source, python=python, env=env, names_nvcc=False)
    assert_only_wheels_were_used(project, output)

    (wheel,) = (t.folder / "dist").glob("*-cp312-abi3-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(t.folder / "as built")
    assert_relocatable(t, t.folder / "as built")
    assert_auditwheel_accepts(t, wheel)
    tests = class_runner(PROGRAMS / "described_arrays.py", "Described", python)
    assert run(*tests, env=without_gpu({"PYTHONPATH": t.folder / "unpacked"})).strip() == "passed"
