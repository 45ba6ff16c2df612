"""Distributions and clusters put a script in front of nvcc."""

import re
import shlex
from pathlib import Path

from harness.process import run
from harness.settings import settings
from harness.sources import host, library
from speed.inlining import calls_across_files

FILES = (library("core"), library("a", uses="core", launches=True), host("a", "core"))
# The device link of `app` is a step of its own, and that of `own` runs in its hook.
PROJECT = """
    set(CUDARDC_COMPRESS OFF)
    set(CUDARDC_JOBS 2)
    add_library(a STATIC a.cu core.cu)
    cudardc_enable(a LTO DYNAMIC_PARALLELISM ARCHITECTURES 80 90)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE a)
    add_executable(own main.cpp b.cu)
    cudardc_enable(own LTO ARCHITECTURES 80 90)
    target_link_libraries(own PRIVATE a)
    """


def toolkit():
    """The folder of the real nvcc, and whether its nvlink finds libnvvm unaided."""
    steps = run(settings().nvcc, "-dlink", "-dlto", "-dryrun", "a.o")
    nvvm = Path(re.search(r'-nvvmpath="(.+?)"', steps)[1])
    return Path(re.search(r"_HERE_=(.+)", steps)[1]), (nvvm / "lib64/libnvvm.so").exists()


def configured(t, first_line, warns=False, **how):
    """The project, with a compiler that runs `first_line` and then nvcc."""
    t.need_linux()
    t.need_ninja()
    wrapper = t.folder / f"site tools {t.projects}" / "nvcc"
    wrapper.parent.mkdir()
    nvcc = shlex.quote(str(toolkit()[0] / "nvcc"))
    wrapper.write_text(f'#!/bin/sh\n{first_line}\nexec {nvcc} "$@"\n')
    wrapper.chmod(0o755)
    project = t.project(PROJECT, *FILES, library("b"))
    options = (f"-DCMAKE_CUDA_COMPILER={wrapper}", "-DCMAKE_CUDA_ARCHITECTURES=80")
    return project, project.configure(*options, primed=False, warns=warns, **how)


def test_wrapper_keeps_lto_and_threads(t):
    calls = t.folder / "calls"
    project, _ = configured(t, f'echo "$*" >>{shlex.quote(str(calls))}')
    calls.unlink()
    project.build()
    links = [line for line in calls.read_text().splitlines() if "inputs.rsp" in line]
    assert len(links) == 2, "a device link went past the wrapper"
    (link,) = project.device_links("app")
    assert "-dlto" in link and "--threads=2" in link
    for name in ("app", "own"):
        assert calls_across_files(project.file(name)) == (0, 2)
        assert t.record([project.file(name)])[0].split() == ["1", "11"]


def test_wrapper_that_hides_nvlink_links_in_one_thread(t):
    t.need_linux()
    folder, finds_nvvm = toolkit()
    for first_line, keeps_lto in {
        f'PATH={shlex.quote(str(folder))}:"$PATH"': True,
        'case "$*" in *--dont-use-profile*) exit 2 ;; esac': finds_nvvm,
    }.items():
        project, output = configured(t, first_line, warns=not keeps_lto)
        if not keeps_lto:
            t.says(
                output,
                f"""
                LTO is off, because nvlink does not look for ...libnvvm.so..., and .../nvcc does ...
                Configure a new build folder with -DCMAKE_CUDA_COMPILER={folder}/nvcc, or stop ...
                """,
            )
        (link,) = project.device_links("app")
        assert "--threads" not in link and ("-dlto" in link) == keeps_lto
        project.build()
        for name in ("app", "own"):
            assert t.record([project.file(name)])[0].split() == ["1", "11"]


def test_device_link_runs_what_nvcc_would(t):
    """Without its profile, nvcc must take the very same steps."""
    environment = {"NVCC_APPEND_FLAGS": "-Xnvlink=--verbose", "LIBRARIES": '"-L/it\'s $here"'}
    log = shlex.quote(str(t.folder / "steps"))
    nvcc = toolkit()[0] / "nvcc"
    # nvcc 12.0 cannot do a dry run in threads.
    dry_run = f'{shlex.quote(str(nvcc))} "$@" --threads=1 -dryrun 2>{log}'
    spy = f'case "$*" in *inputs.rsp*) {dry_run}; exit 1 ;; esac'
    project, _ = configured(t, spy, env=environment)
    project.build("--target", "app", fails=True, env=environment)

    def steps(output):
        commands = [line for line in output.splitlines() if not re.match(r"#\$ \w+=", line)]
        return sorted(
            re.sub(r"tmpxft_\w+-\d+|_\w+_std(out|err)|-nvvmpath=\S+", "", line) for line in commands
        )

    job = project.job(project.planned("app")["device_link"]["value"])
    options = [*job["link_command"].split(";")[1:], "--options-file", "inputs.rsp", "-dryrun"]
    options += ["--threads=1"]
    options += ["-o", "work/device_link.o", "-Xcompiler=-include,work/visibility.h"]
    (folder,) = (path.parent for path in project.binary.rglob("inputs.rsp"))
    expected = run(nvcc, *options, cwd=folder, env=environment)
    assert "--verbose" in expected and "it's $here" in expected
    assert steps((t.folder / "steps").read_text()) == steps(expected)
