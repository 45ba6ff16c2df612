"""LTO is really on, in every mixture."""

import re

from harness import gpu
from harness.sources import host, library
from packages.producing import app_over, consumer, package
from speed.inlining import calls_across_files

FILES = (library("core"), library("a", uses="core", launches=True), host("a", "core"))
LIBRARIES = """
    set(CUDARDC_COMPRESS OFF)
    add_library(core STATIC core.cu)
    add_library(a STATIC a.cu)
    target_link_libraries(a PRIVATE core)
    """
APP = "add_executable(app main.cpp)\ntarget_link_libraries(app PRIVATE a)\n"


def marked(t, core, a, extra=""):
    t.need_linux()
    marks = f"cudardc_enable(core {core})\ncudardc_enable(a DYNAMIC_PARALLELISM {a})\n"
    project = t.built(LIBRARIES + marks + APP + extra, *FILES)
    t.expect(project.file("app"), "1 11", {"app": "a core"})
    return project


@gpu
def test_call_across_files_is_inlined(t):
    both = "ARCHITECTURES 80 90"
    assert calls_across_files(marked(t, both, both).file("app")) == (2, 2)
    ignored = APP.replace("app", "plain") + "set_property(TARGET plain PROPERTY CUDARDC_IGNORE ON)"
    project = marked(t, f"LTO {both}", f"LTO {both}", ignored)
    assert calls_across_files(project.file("app")) == (0, 2)
    # CMake's own device link, with no LTO, still has machine code to take.
    assert calls_across_files(project.file("plain")) == (1, 1)
    t.expect(project.file("plain"), "1 11")


@gpu
def test_mixed_with_plain_libraries(t):
    marked(t, "LTO", "")
    marked(t, "", "LTO")


@gpu
def test_interprocedural_optimization(t):
    t.need_linux()
    project = t.built(
        """
        set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
        set(CUDARDC_COMPRESS OFF)
        add_library(core STATIC core.cu)
        cudardc_enable(core ARCHITECTURES 80 90)
        add_executable(app main.cpp a.cu)
        cudardc_enable(app DYNAMIC_PARALLELISM ARCHITECTURES 80 90)
        target_link_libraries(app PRIVATE core)
        """,
        *FILES,
        policies="3.10",
    )
    assert calls_across_files(project.file("app")) == (0, 2)
    t.expect(project.file("app"), "1 11", {"app": "a core"})


@gpu
def test_all_major(t):
    t.need_linux()
    project = t.built(
        "set(CUDARDC_COMPRESS OFF)\nadd_library(a STATIC a.cu core.cu)\n"
        "target_compile_options(a PRIVATE -Wno-deprecated-gpu-targets)\n"
        "cudardc_enable(a LTO ARCHITECTURES all-major)\n" + APP,
        library("core"),
        library("a", uses="core"),
        host("a", "core"),
    )
    remaining, architectures = calls_across_files(project.file("app"))
    assert remaining == 0 and architectures >= 5
    t.expect(project.file("app"), "1 11")


@gpu
def test_installed_lto(t):
    t.need_linux()
    marks = "cudardc_enable(core LTO)\ncudardc_enable(a LTO DYNAMIC_PARALLELISM)\n"
    foo = package(
        t, "Foo", LIBRARIES + marks + "cudardc_install(TARGETS a core PACKAGE Foo)", *FILES
    )
    project = consumer(
        t, [foo], app_over("Foo", "Foo::a"), *FILES, options=["-DCUDARDC_COMPRESS=OFF"]
    )
    assert calls_across_files(project.file("app")) == (0, 1)
    t.expect(project.file("app"), "1 11", {"app": "a core"})


@gpu
def test_lto_with_source_architectures(t):
    t.need_linux()
    project = t.built(
        """
        add_library(a STATIC a.cu core.cu)
        cudardc_enable(a LTO ARCHITECTURES 80 90)
        cudardc_set_source_architectures(a SOURCES a.cu ARCHITECTURES 90a)
        """
        + APP,
        *FILES,
    )
    t.expect(project.file("app"), "1 11", {"app": "a core"}, only_on=90)


def test_device_debugging_turns_it_off(t):
    t.need_ninja()
    ways = [
        'set(CMAKE_CUDA_FLAGS_RELEASE "-G")',
        "target_compile_options(core PRIVATE "
        "$<$<AND:$<CONFIG:Release>,$<COMPILE_LANGUAGE:CUDA>>:-G>)",
        "set_source_files_properties(core.cu PROPERTIES COMPILE_OPTIONS --device-debug)",
        "add_library(flags INTERFACE)\ntarget_compile_options(flags INTERFACE -G)\n"
        "target_link_libraries(core PRIVATE flags)",
    ]
    for way in ways:
        project = t.project(f"{LIBRARIES}{APP}cudardc_enable(core LTO)\n{way}", *FILES)
        t.says(
            project.configure(), '"core" is built without LTO in Release, because -G rules it out.'
        )
        assert not re.search("lto_|-dlto", "".join(project.commands("app")))
    project = t.built(
        f"{LIBRARIES}{APP}cudardc_enable(core LTO)\ncudardc_enable(a LTO)\n{ways[1]}", *FILES
    )
    assert t.record([project.file("app")])[0].split() == ["1", "11"]


@gpu
def test_lto_for_90a(t):
    """Some releases of nvlink compile its LTO IR for plain sm_90, which lacks the instruction."""
    source = library("a")["a.cu"].replace("<<<1, 1>>>", "<<<1, 128>>>")
    fence = 'asm volatile("wgmma.fence.sync.aligned;");'
    cmake = "add_library(a STATIC a.cu)\ncudardc_enable(a LTO ARCHITECTURES 80 90a-real)\n"
    fence = f"\n#if __CUDA_ARCH__ >= 900\n{fence}\n#endif\nif (threadIdx.x == 0) *total ="
    project = t.project(cmake + APP, {"a.cu": source.replace("*total =", fence)}, host("a"))
    output = project.configure()
    project.build()
    note = '"app" is linked without LTO in Release, because nvlink'
    assert (note in output) != project.planned("app")["lto"]["value"]
    t.expect(project.file("app"), "1", {"app": "a"}, only_on=90)
