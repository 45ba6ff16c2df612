"""A build folder that has been used with another toolkit."""

from harness import Skip
from harness.settings import settings

from .test_folders import FILES, PROJECT


def test_build_folder_of_another_toolkit(t):
    t.need_linux()
    others = list(filter(None, settings().other_nvcc.split(";")))
    if not others:
        raise Skip("needs CUDARDC_OTHER_NVCC")
    project = t.project(PROJECT, *FILES)
    for nvcc in (settings().nvcc, others[0], settings().nvcc):
        (project.binary / "CMakeCache.txt").unlink(missing_ok=True)
        options = (f"-DCMAKE_CUDA_COMPILER={nvcc}", "-DCMAKE_CUDA_ARCHITECTURES=80")
        project.configure(*options, "-DCUDARDC_JOBS=2", "-DCUDARDC_TRIM_CUDADEVRT=ON", primed=False)
        project.build()
        assert project.plan()["toolkit"]["nvcc"] == nvcc and project.planned("app")["lto"]["value"]
        for name in ("app", "own"):
            assert t.record([project.file(name)])[0].split() == ["1", "11"]
