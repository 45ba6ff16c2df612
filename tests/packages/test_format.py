"""Every release must read these packages, as earlier ones installed them. Never change them.

format_1/ holds the CMake files of one from CudaRdc 0.1.0, whose libraries are made here with bare
nvcc. format_2.tar.gz is a whole package for Windows from 0.3.0, built with CUDA 13.0.
"""

import shutil
from pathlib import Path

from harness import gpu, recording
from harness.process import run
from harness.settings import MODULES, cmake_path, settings
from harness.sources import host, library
from msvc.hand_made import hand_made, sheet

from .producing import app_over, consumer, libraries_only

LOAD = f'include("{cmake_path(MODULES)}/CudaRdc.cmake")\n'


def format_1_package(t):
    prefix = shutil.copytree(Path(__file__).parent / "format_1", t.folder / "prefix")
    lib = prefix / "lib"
    nvcc = [settings().nvcc, "-arch=sm_80", "-Xcompiler=-fPIC"]
    sources = {**library("core"), **library("foo", "core", launches=True), **library("shared")}
    for name, text in sources.items():
        (lib / name).write_text(text)
    run(*nvcc, "-dc", *sources, cwd=lib)
    for archive, member in (("core", "core"), ("foo", "foo"), ("shared_device", "shared")):
        run("ar", "qcs", f"lib{archive}.a", f"{member}.o", cwd=lib)
    run(*nvcc, "-dlink", "shared.o", "-o", "link.o", cwd=lib)
    toolkit = settings().cuda_libraries
    runtime = [*recording.link_flags(), f"-L{toolkit}", f"-Wl,-rpath,{toolkit}", "-lcudart"]
    run(settings().cxx, "-shared", "shared.o", "link.o", *runtime, "-o", "libshared.so", cwd=lib)
    return [prefix]


@gpu
def test_format_1(t):
    t.need_cuda("12.0")
    t.need_linux()
    foo = format_1_package(t)
    project = consumer(t, foo, LOAD + app_over("Foo 1.0", "Foo::foo"), host("foo", "core"))
    t.expect(project.file("app"), "1 11", {"app": "core foo"})

    kernels = LOAD + app_over("Foo", "Foo::shared", source="main.cpp own.cu")
    kernels += "cudardc_enable(app ARCHITECTURES {})"
    files = (library("own", uses="shared"), host("own", "shared"))
    project = consumer(t, foo, kernels.format(90), *files, languages="CXX CUDA")
    t.expect(project.file("app"), "1 11", {"app": "own shared"}, only_on=90)

    output = consumer(t, foo, kernels.format(75), *files, languages="CXX CUDA", fails=True)
    t.says(output, '"app" is built for sm_75, but "Foo::shared" has code only for sm_80.')
    both = LOAD + app_over("Foo", "Foo::foo Foo::shared")
    t.says(consumer(t, foo, both, *files, fails=True), '"Foo::core" asks for the Static runtime.')


@gpu
def test_format_1_as_0_4_0_adds_to_it(t):
    """`core` is PUBLIC, and described as beside a .cps file."""
    t.need_cuda("12.0")
    t.need_linux()
    (prefix,) = format_1_package(t)
    added = """
        add_library(Cps::core STATIC IMPORTED)
        set_property(TARGET Cps::core PROPERTY IMPORTED_LOCATION "${PREFIX}/lib/libcore.a")
        set_property(GLOBAL PROPERTY Cps::core/CUDARDC_PACKAGE_FORMAT 1)
        set_property(GLOBAL PROPERTY Cps::core/CUDARDC_PACKAGE_KIND relocatable)
        set_property(GLOBAL PROPERTY Cps::core/CUDARDC_PACKAGE_CODE "sm_80;compute_80")
        set_property(GLOBAL PROPERTY Cps::core/CUDARDC_PACKAGE_TOOLKIT 12.0)
        set_property(GLOBAL PROPERTY Cps::core/CUDARDC_PACKAGE_CUDA_FEATURES cuda_std_17)
        set_property(GLOBAL PROPERTY Cps::core/CUDARDC_PACKAGE_CUDA_OPTIONS -rdc=true)
        add_executable(app main.cpp own.cu)
        target_link_libraries(app PRIVATE Cps::core)
        """
    files = (library("own", uses="core"), host("own", "core"))
    how = {"languages": "CXX CUDA", "options": [f"-DPREFIX={prefix}"]}
    project = consumer(t, [], LOAD + added, *files, **how)
    t.expect(project.file("app"), "1 11", {"app": "core own"})


def test_format_2(t):
    """`foo` calls the device function of `core`. Both are built for 80."""
    t.need_simulation()
    foo = t.folder / "prefix"
    shutil.unpack_archive(Path(__file__).parent / "format_2.tar.gz", foo)
    for options in ([], [libraries_only(t)]):
        cmake = LOAD + app_over("Foo 1.0", "Foo::foo")
        project = consumer(t, [foo], cmake, host("foo", "core"), options=options)
        t.expect(project.file("app"), "1 11", {"app": "core foo"})
    t.expect(hand_made(t, [sheet(foo, "foo")], host("foo", "core")), "1 11", {"app": "core foo"})
