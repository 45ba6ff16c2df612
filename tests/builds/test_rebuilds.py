"""Each generator builds what changed, and nothing else."""

import json
import re
import shlex
import time

from harness import Skip, gpu
from harness.process import run
from harness.settings import on_visual_studio, on_windows, settings
from harness.sources import host, library

PROJECT = """
    foreach(name a b)
      add_library(${name} STATIC ${name}.cu)
      cudardc_enable(${name} DYNAMIC_PARALLELISM)
    endforeach()
    add_subdirectory("hösts")
    """
HOSTS = {
    "hösts/CMakeLists.txt": """
        add_executable(over_a ../main.cpp)
        add_executable(over_a_too ../main.cpp)
        add_executable(over_both ../main.cpp)
        add_executable(own ../main.cpp "../öwn kernels.cu")
        cudardc_enable(own)
        target_link_libraries(over_a PRIVATE a)
        target_link_libraries(over_a_too PRIVATE a)
        target_link_libraries(over_both PRIVATE a b)
        target_link_libraries(own PRIVATE a $<$<CONFIG:Debug>:b>)
        """
}
FILES = (
    HOSTS,
    library("a", launches=True),
    library("b"),
    library("own", uses="a", file="öwn kernels.cu"),
    host("a", "a"),
)


def stamps(project):
    kinds = re.compile(r"device_link\.o(bj)?$|\.cu\.o$|\.obj$|^(over_\w+|own)(\.exe)?$")
    files = [path for path in project.binary.rglob("*") if kinds.search(path.name)]
    # A device link that a hook runs may be given an old time, and only its creation shows.
    return {path: path.stat().st_ctime_ns for path in files if path.is_file()}


def rebuilt(project):
    """The number of device links that a build redoes, and the names of all that it rewrites."""
    before = stamps(project)
    project.build()
    names = [path.name for path, stamp in stamps(project).items() if before.get(path) != stamp]
    return sum("device_link" in name for name in names), names


def check_generator(t, generator):
    if on_windows() and "Ninja" in generator:
        # Ninja cannot read other letters in the dependency files of nvcc.exe, CudaRdc or not.
        plain = (
            {name.replace("ö", "o"): text.replace("ö", "o") for name, text in group.items()}
            for group in FILES
        )
        project = t.project(PROJECT.replace("ö", "o"), *plain, name="sp ace")
    else:
        # nvcc.exe takes only the letters of the code page.
        project = t.project(PROJECT, *FILES, name="sp ace é" + " 日本" * (not on_windows()))
    project.configure(generator=generator)
    assert rebuilt(project)[0] == 3, "hosts with one closure must share a device link"
    assert rebuilt(project)[1] == []
    project.configure()
    assert rebuilt(project)[1] == []

    time.sleep(0.05)
    project.write(library("b", launches=True))
    count, names = rebuilt(project)
    assert count == 1 and not any(name.startswith(("over_a", "own")) for name in names)
    project.write({"a.cu": library("a")["a.cu"] + "__global__ void added() {}"})
    assert rebuilt(project)[0] == 3

    t.expect(project.file("over_a_too"), "1 11", {"over_a_too": "a"})
    t.expect(project.file("over_both"), "1 11", {"over_both": "a b"})
    t.expect(project.file("own"), "1 11", {"own": "a own"})
    return project


def need_ninja(t):
    t.need_tool("ninja")
    if on_visual_studio():
        raise Skip("is run where the tests' generator is Ninja")


@gpu
def test_ninja(t):
    need_ninja(t)
    check_generator(t, "Ninja")


@gpu
def test_visual_studio(t):
    t.need_visual_studio()
    check_generator(t, settings().generator)


@gpu
def test_makefiles(t):
    t.need_linux()
    t.need_tool("make")
    check_generator(t, "Unix Makefiles")


@gpu
def test_ninja_multi_config(t):
    need_ninja(t)
    project = check_generator(t, "Ninja Multi-Config")
    project.build("--target", "own", "over_a", config="Debug")
    t.expect(project.file("own", "Debug"), "1 11", {"own": "a b own"})
    t.expect(project.file("over_a", "Debug"), "1 11", {"over_a": "a"})
    assert rebuilt(project)[1] == []


def test_changed_options_redo_the_link(t):
    t.need_linux()
    project = t.built("add_executable(own main.cpp a.cu)\ncudardc_enable(own)", *FILES)
    project.configure("-DCUDARDC_JOBS=1", "-DCMAKE_CUDA_ARCHITECTURES=75;80")
    project.build()
    project.configure("-DCUDARDC_JOBS=2")
    count, names = rebuilt(project)
    assert count == 1 and "a.cu.o" not in names


def test_compile_commands(t):
    t.need_linux()
    project = t.project(
        """
        set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
        add_library(a STATIC a.cu b.cu)
        cudardc_enable(a ARCHITECTURES 80)
        cudardc_set_source_architectures(a SOURCES b.cu ARCHITECTURES 90a)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE a)
        """,
        *FILES,
    )
    project.configure()
    entries = json.loads((project.binary / "compile_commands.json").read_text())
    commands = {entry["file"].rsplit("/")[-1]: entry["command"] for entry in entries}
    assert len(entries) == 3 and sorted(commands) == ["a.cu", "b.cu", "main.cpp"]
    assert "sm_80" in commands["a.cu"] and "sm_90a" not in commands["a.cu"]
    assert "sm_90a" in commands["b.cu"] and "sm_80" not in commands["b.cu"]
    (project.binary / "CMakeFiles/a.dir").mkdir(exist_ok=True)
    run(*shlex.split(commands["b.cu"]), cwd=project.binary)
