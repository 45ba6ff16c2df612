"""Every release must read format_1/, the CMake files of a package as CudaRdc 0.1.0 installed it.

Never change those files. The libraries that they name are made here with bare nvcc.
"""

import shutil
from pathlib import Path

from harness import gpu, recording
from harness.process import run
from harness.settings import MODULES, settings
from harness.sources import host, library

from .producing import app_over, consumer

LOAD = f'include("{MODULES.as_posix()}/CudaRdc.cmake")\n'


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
