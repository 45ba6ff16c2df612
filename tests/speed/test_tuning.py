"""Each piece of tuning can be turned off, and a stand-in is used only where it is needed."""

import shlex

from harness.settings import settings
from harness.sources import host, library

PROJECT = """
    add_library(a STATIC a.cu)
    cudardc_enable(a LTO ARCHITECTURES 80 90)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE a)
    """
FILES = (library("a"), host("a"))
PIECES = ("compress", "--threads", "split-compile", "objdir-as-tempdir", "random-seed", "trimmed")


def tuning(t, *options, **how):
    """The pieces that the commands show, the project, and what configuring it printed."""
    t.need_ninja()
    t.need_linux()
    project = t.project(PROJECT, *FILES)
    output = project.configure(*options, **how)
    (link,) = project.device_links("app")
    assert "-dlto" in link, "LTO is no tuning"
    text = "".join([link, *project.commands("app")]).replace(str(t.folder), "")
    return {piece for piece in PIECES if piece in text}, project, output


def test_conservative(t):
    t.need_cuda("11.8")
    assert {"compress", "objdir-as-tempdir"} <= tuning(t)[0] and "trimmed" not in tuning(t)[0]
    assert tuning(t, "-DCUDARDC_CONSERVATIVE=ON")[0] == set()
    switches = ("-DCUDARDC_COMPRESS=OFF", "-DCUDARDC_JOBS=1", "-DCUDARDC_REPRODUCIBLE=OFF")
    assert tuning(t, *switches)[0] == set()
    asked = ("-DCUDARDC_COMPRESS=ON", "-DCUDARDC_JOBS=2")
    assert tuning(t, "-DCUDARDC_CONSERVATIVE=ON", *asked)[0] == {"compress", "--threads"}


def test_newer_toolkit_is_not_tuned(t):
    """Simulated: a wrapper gives nvcc another version."""
    nvcc = shlex.quote(settings().nvcc)
    rename = f'{nvcc} --version | sed "s/release [0-9.]*/release 99.0/"'
    wrapper = t.script("nvcc", f'if [ "$1" = --version ]; then {rename}; else {nvcc} "$@"; fi')
    options = (f"-DCMAKE_CUDA_COMPILER={wrapper}", "-DCMAKE_CUDA_ARCHITECTURES=80")
    pieces, project, output = tuning(t, *options, primed=False)
    assert pieces == set()
    t.says(output, "CudaRdc: tuning is off, because CUDA 99.0 is newer than ...")
    assert "tuning is off" not in project.configure("-DCUDARDC_CONSERVATIVE=OFF")
    assert project.planned("app")["tuning"]["compress"]["value"]


def test_nvlink_stand_in_serves_only_threads(t):
    for jobs, is_used in ((1, False), (2, True)):
        project = tuning(t, f"-DCUDARDC_JOBS={jobs}")[1]
        job = project.job(project.planned("app")["device_link"]["value"])
        assert bool(job["link_nvlink_stand_in"]) == is_used
        assert bool(list(project.binary.rglob("nvlink"))) == is_used
