"""An image gets the same link whenever its directory is read, and keeps the project's launchers."""

import shutil

from harness import gpu
from harness.settings import emulator, on_windows
from harness.sources import host, library

FILES = (library("a", launches=True), library("own", uses="a"), host("own", "a"))
IMAGES = """
    add_executable(${NAME}_own ../main.cpp ../own.cu)
    set_property(TARGET ${NAME}_own PROPERTY CUDA_SEPARABLE_COMPILATION ON)
    add_executable(${NAME}_pure ../pure.cpp)
    target_link_libraries(${NAME}_own PRIVATE a)
    target_link_libraries(${NAME}_pure PRIVATE a)
    """
PROJECT = """
    set(NAME early)
    add_subdirectory(early)
    include(CudaRdc)
    add_library(a STATIC a.cu)
    cudardc_enable(a DYNAMIC_PARALLELISM)
    set(NAME late)
    add_subdirectory(late)
    """
NAMES = ("early_own", "early_pure", "late_own", "late_pure")


def around_the_include(t, head="", early=""):
    directories = {"early/CMakeLists.txt": early + IMAGES, "late/CMakeLists.txt": IMAGES}
    top = f"cmake_minimum_required(VERSION 3.21)\nproject(Test CXX CUDA)\n{head}{PROJECT}"
    return t.project(top, *FILES, host("a", "a", file="pure.cpp"), directories, languages="")


def expect_all(t, project, config=None):
    for name in NAMES:
        registers = {name: "a own" if name.endswith("own") else "a"}
        t.expect(project.file(name, config), "1 11", registers)


@gpu
def test_every_hook_runs_the_same_link(t):
    t.need_ninja()
    # lld writes a depfile, which shows Ninja the object that the hook has just written.
    uses_lld = shutil.which("ld.lld") and not on_windows() and not emulator()
    project = around_the_include(t, "add_link_options(-fuse-ld=lld)\n" if uses_lld else "")
    project.build()
    expect_all(t, project)
    project.assert_up_to_date()
    hooks = {name: project.planned(name)["hook"]["value"] for name in NAMES}
    assert hooks["late_own"] == hooks["late_pure"] == "PRE_LINK"
    assert hooks["early_own"] == "RULE_LAUNCH_LINK"
    assert hooks["early_pure"] == ("RULE_LAUNCH_LINK" if on_windows() else "CXX_LINKER_LAUNCHER")
    assert project.device_links("early_own") == project.device_links("late_own")
    assert len(project.device_links("early_pure", "late_pure")) == 1


@gpu
def test_launchers_of_the_project_get_the_linker(t):
    t.need_tool("make")
    calls = t.folder / "calls"
    spy = t.script("spy", f'echo "$KIND $1" >>"{calls}"\nexec "$@"')
    for generator, head, kind in (
        (
            "Unix Makefiles",
            f'set_property(GLOBAL PROPERTY RULE_LAUNCH_LINK "env KIND=rule {spy}")',
            1,
        ),
        (None, f"set(CMAKE_CXX_LINKER_LAUNCHER env KIND=linker {spy})", 0),
    ):
        calls.write_text("")
        project = around_the_include(t, head + "\n")
        project.configure(generator=generator)
        project.build()
        project.assert_up_to_date()
        expect_all(t, project)
        linkers = [line for line in calls.read_text().splitlines() if line.endswith("++")]
        assert len(linkers) == 4 and all(
            one.startswith(("linker", "rule")[kind]) for one in linkers
        )
        assert "cmake" not in calls.read_text().replace(str(t.folder), "")


@gpu
def test_hooks_in_several_configurations(t):
    t.need_tool("ninja")
    t.need_linux()
    project = around_the_include(t)
    project.configure(
        "-DCMAKE_CONFIGURATION_TYPES=Debug;Release",
        "-DCMAKE_CROSS_CONFIGS=all",
        generator="Ninja Multi-Config",
    )
    project.build("--target", *(f"{name}:Release" for name in NAMES), config="Debug")
    expect_all(t, project, "Release")


@gpu
def test_rdc_sources_in_one_configuration(t):
    t.need_tool("ninja")
    project = t.project(
        """
        add_library(a STATIC a.cu)
        cudardc_enable(a)
        add_executable(app main.cpp $<$<CONFIG:Debug>:own.cu>)
        cudardc_enable(app)
        target_link_libraries(app PRIVATE a)
        """,
        *FILES,
        host("a"),
    )
    project.configure(generator="Ninja Multi-Config")
    for config, registered in (("Debug", "a own"), ("Release", "a")):
        project.build(config=config)
        t.expect(project.file("app", config), "1", {"app": registered})


def test_generator_with_no_launcher(t):
    t.need_visual_studio()
    t.says(
        around_the_include(t).configure(fails=True),
        """
        CudaRdc: "early_own" needs a device link just before its own link, but its directory ...
        CudaRdc was loaded, and Visual Studio ... has no way to add a step afterwards.
        Put include(CudaRdc) higher up, before the add_subdirectory call that leads to
        .../early.
        """,
    )
