"""Device links are shared, parallel, small and reproducible."""

import os
import re
import shutil

from harness import fatbins, gpu
from harness.settings import cuda_version
from harness.sources import host, library

FILES = (library("a", launches=True), library("b"), host("a", "a"))


def main_job(architectures, options=""):
    return f"""
        add_library(a STATIC a.cu)
        cudardc_enable(a DYNAMIC_PARALLELISM ARCHITECTURES {architectures} {options})
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE a)
        """


def test_one_link_for_each_closure(t):
    t.need_ninja()
    elsewhere = {
        "plain/CMakeLists.txt": """
            add_library(front INTERFACE)
            target_link_libraries(front INTERFACE b a)
            add_executable(third ../main.cpp)
            add_library(fourth MODULE ../main.cpp)
            target_link_libraries(third PRIVATE front)
            target_link_libraries(fourth PRIVATE a b)
            """,
        "cuda/CMakeLists.txt": "enable_language(CUDA)\ninclude(CudaRdc)\n"
        + main_job("80").replace(" a.cu", " ../a.cu").replace("main.cpp", "../main.cpp")
        + "add_library(b STATIC ../b.cu)\ncudardc_enable(b ARCHITECTURES 80)\n"
        + "target_link_libraries(app PRIVATE b)",
    }
    project = t.project(
        "add_subdirectory(plain)\nadd_subdirectory(cuda)", *FILES, elsewhere, languages="CXX"
    )
    project.configure()
    assert len(project.device_links("all")) == 1
    # The link waits for no host, and no host's source waits for the link.
    (link,) = re.findall(r"cudardc_link_\w+", (project.binary / "build.ninja").read_text())[:1]
    assert "main.cpp" not in "".join(project.commands(link))
    (obj,) = re.findall(r"-o (\S*third\S*main.cpp.o\w*)", "".join(project.commands("third")))
    assert not project.device_links(obj)


def test_threads_fit_the_machine(t):
    t.need_ninja()
    t.need_linux()
    project = t.project(
        """
        foreach(index RANGE 19)
          add_library(a${index} STATIC a.cu)
          cudardc_enable(a${index} LTO ARCHITECTURES 75 80 86 90)
          add_executable(app${index} main.cpp)
          target_link_libraries(app${index} PRIVATE a${index})
        endforeach()
        """,
        *FILES,
    )

    def threads_and_pools(*options):
        project.configure(*options)
        (link,) = project.device_links("app7")
        rules = (project.binary / "CMakeFiles/rules.ninja").read_text()
        counts = re.findall(r"--(?:threads|split-compile)=(\d+)", link)
        return list(map(int, counts)), list(map(int, re.findall(r"depth = (\d+)", rules)))

    cores = len(os.sched_getaffinity(0))
    if cores > 1:
        (threads,), (depth,) = threads_and_pools()
        assert 1 < threads * depth <= cores
    assert threads_and_pools("-DCUDARDC_JOBS=1") == ([], [])
    assert threads_and_pools("-DCUDARDC_JOBS=12")[0] == [4]
    assert "--threads" not in "".join(project.commands("a7"))
    if cuda_version() >= (12, 1):
        assert threads_and_pools("-DCUDARDC_SPLIT_COMPILE=ON")[0] == [4, 3]


@gpu
def test_compression_and_trimming(t):
    t.need_linux()
    sizes = {}
    for choice in ("COMPRESS=OFF", "COMPRESS=", "TRIM_CUDADEVRT=ON"):
        project = t.project(main_job("75 80 90"), *FILES)
        project.configure(f"-DCUDARDC_{choice}")
        project.build()
        app = project.file("app")
        sizes[choice] = [len(fatbins.section(app, s)) for s in (".nv_fatbin", "__nv_relfatbin")]
        t.expect(app, "1 11")
        copies = list(project.binary.rglob("*cudadevrt*"))
        assert bool(copies) == ("TRIM" in choice), "NVIDIA's file is edited only when asked"
    plain, compressed, trimmed = sizes.values()
    assert compressed[0] < 0.6 * plain[0] and sum(trimmed) < 0.7 * sum(compressed)


@gpu
def test_trimming_keeps_what_the_ptx_route_needs(t):
    t.need_cuda("11.8")
    t.need_linux()

    def cudadevrt(architectures):
        project = t.built("set(CUDARDC_TRIM_CUDADEVRT ON)" + main_job(architectures), *FILES)
        modules = fatbins.relocatable_code(project.file("app"))
        return project.file("app"), set(max(modules, key=lambda one: sum(map(len, one.values()))))

    app, entries = cudadevrt("75-real 80")
    assert "sm_90" in entries and not entries & {"sm_75", "sm_80", "sm_86", "sm_89"}
    assert any(code.startswith("compute") for code in entries)
    t.expect(app, "1 11", env={"CUDA_CACHE_DISABLE": 1})

    app, entries = cudadevrt("90-real")
    assert not any(code.startswith("sm") for code in entries)
    t.expect(app, "1 11", only_on=90)


def test_two_clean_builds_are_equal(t):
    t.need_cuda("11.8")
    t.need_linux()
    t.need_cuda("12.9")
    internal = {
        "b.cu": "static __global__ void only() {}\nstatic const int unused = (only<<<1, 1>>>(), 0);"
    }
    cmake = main_job("80 90", "LTO") + "target_sources(a PRIVATE b.cu)"
    project = t.project(cmake, *FILES, internal)
    results = []
    for _ in range(2):
        project.configure()
        project.build()
        results.append(project.file("app").read_bytes())
        shutil.rmtree(project.binary)
    assert results[0] == results[1]
