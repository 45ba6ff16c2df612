"""Which nvcc CudaRdcPython chooses. These wheels hold empty files, so nothing is compiled."""

import sys
from pathlib import Path

from harness.process import run
from harness.settings import MODULES

FILES = {
    "nvidia-cuda-nvcc": ["bin/nvcc"],
    "nvidia-cuda-runtime": ["include/cuda_runtime.h", "lib/libcudart.so.13"],
    "nvidia-cuda-crt": ["include/crt/host_config.h"],
    "nvidia-nvvm": ["nvvm/bin/cicc", "lib/libnvvm.so.4"],
    "nvidia-cuda-cccl": ["include/nv/target"],
    "nvidia-cuda-nvcc-cu12": [],
}
TOOLKIT = dict.fromkeys(list(FILES)[:5], "13.0.88")
OTHER_TOOLKIT = dict.fromkeys(("CUDA_HOME", "CUDA_PATH", "CUDAToolkit_ROOT"), "/other/toolkit")


def site(t, name, versions):
    folder = t.folder / name
    for package, version in versions.items():
        metadata = folder / f"{package.replace('-', '_')}-{version}.dist-info/METADATA"
        metadata.parent.mkdir(parents=True)
        metadata.write_text(f"Name: {package}\nVersion: {version}\n")
        for file in FILES[package]:
            path = folder / "nvidia/cu13" / file
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
    return folder


def choosing(t):
    """A project with nothing of CudaRdc but the one file, and a Python with no packages."""
    t.need_linux()
    if not (t.folder / "venv").exists():
        run(sys.executable, "-m", "venv", "--without-pip", t.folder / "venv")
    cmake = """
        include(./CudaRdcPython.cmake)
        get_directory_property(folders LINK_DIRECTORIES)
        message(STATUS "Links from [${folders}]")
        file(WRITE "${CMAKE_BINARY_DIR}/chosen" "${CMAKE_CUDA_COMPILER}\\n${CUDAToolkit_ROOT}")
        """
    module = {"CudaRdcPython.cmake": (MODULES / "CudaRdcPython.cmake").read_text()}
    return t.project(cmake, module, languages="NONE", cudardc=False, name=f"p {t.projects}")


def configure(t, project, sites, *options, env=None, fails=False):
    path = f"{t.folder}/venv/bin:{project.environment()['PATH']}"
    env = {"PYTHONPATH": ":".join(map(str, sites)), "PATH": path, "CUDACXX": None, **(env or {})}
    return project.configure(*options, env=env, fails=fails, primed=False, record=False, cuda=False)


def chosen(project):
    return (project.binary / "chosen").read_text().split("\n")


def test_nvcc_wheels_make_one_toolkit(t):
    # PyTorch's runtime may be in the system's folder, and the rest in a virtual environment's.
    runtime = {"nvidia-cuda-runtime": "13.0.96"}
    first = site(t, "my site [1]", {k: v for k, v in TOOLKIT.items() if k not in runtime})
    second = site(t, "system", runtime)
    hidden = site(t, "hidden", dict.fromkeys(TOOLKIT, "13.2.1"))
    project = choosing(t)
    output = configure(t, project, [first, second, hidden], env=OTHER_TOOLKIT)
    t.says(output, f"using nvcc 13.0 from Python's wheels: {first}/nvidia/cu13/bin/nvcc")

    nvcc, root = map(Path, chosen(project))
    assert nvcc == root / "bin/nvcc"
    t.says(output, f"Links from [{root}/lib64]")
    assert (root / "lib64/libcudart.so").resolve().is_relative_to(second.resolve())
    for name in ("bin/nvcc", "include/crt/host_config.h", "nvvm/lib64/libnvvm.so"):
        assert (root / name).resolve().is_relative_to(first.resolve())
    cache = (project.binary / "CMakeCache.txt").read_text()
    assert "CMAKE_CUDA_COMPILER" not in cache and "CUDAToolkit_ROOT" not in cache


def test_nvcc_wheels_in_a_kept_build_folder(t):
    project = choosing(t)
    configure(t, project, [site(t, "first", TOOLKIT)])
    moved = (t.folder / "first").rename(t.folder / "second")
    configure(t, project, [moved])
    assert Path(chosen(project)[0]).resolve().is_relative_to(moved.resolve())

    newer = site(t, "newer", dict.fromkeys(TOOLKIT, "13.2.1"))
    for sites, now in (([newer], "13.2"), ([], "none")):
        output = configure(t, project, sites, fails=True)
        t.says(output, f"uses nvcc 13.0 from Python's wheels, and Python now has {now}.\nDelete")


def test_named_nvcc_overrules_the_wheels(t):
    sites = [site(t, "site", TOOLKIT)]
    project = choosing(t)
    output = configure(t, project, sites, env={"CUDACXX": "/named/nvcc"})
    t.says(output, "no wheel's is used: /named/nvcc")
    assert chosen(project) == ["", ""]

    project = choosing(t)
    configure(t, project, sites, "-DCMAKE_CUDA_COMPILER=/named/nvcc")
    assert chosen(project) == ["/named/nvcc", ""]


def test_wheels_without_nvcc_are_left_alone(t):
    cases = {
        "nvidia-cuda-runtime": ("13.0.96", "Python has no nvidia-cuda-nvcc"),
        "nvidia-cuda-nvcc-cu12": ("12.9.86", "nvidia-cuda-nvcc-cu12 holds no nvcc"),
    }
    for package, (version, reason) in cases.items():
        project = choosing(t)
        output = configure(t, project, [site(t, package, {package: version})])
        t.says(output, f"{reason}, so the machine's nvcc is used")
        assert chosen(project) == ["", ""]


def test_mixed_nvcc_wheels_are_refused(t):
    versions = {**TOOLKIT, "nvidia-nvvm": "13.5.79"}
    del versions["nvidia-cuda-cccl"]
    output = configure(t, choosing(t), [site(t, "site", versions)], fails=True)
    message = """
        has nvidia-cuda-nvcc 13.0, but
        nvidia-nvvm is 13.5
        nvidia-cuda-cccl is missing
        Require or install "cuda-toolkit[nvcc,crt,nvvm,cudart,cccl]==13.0.*"
        """
    t.says(output, message)


def test_nvcc_cannot_be_chosen_after_cuda_is_enabled(t):
    t.need_linux()
    output = t.project("include(CudaRdcPython)").configure(warns=True)
    t.says(output, "cannot choose nvcc, because CUDA is already enabled")
