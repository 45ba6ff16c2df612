"""A generator that has not been tested is refused."""

from harness.sources import host, library

APP = """
    add_library(a STATIC a.cu)
    cudardc_enable(a)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE a)
    """
REFUSAL = """
    CudaRdc: the generator {} is not supported: it may skip the steps that run and
    verify a device link.
    Configure a new build folder with Ninja, Ninja Multi-Config, Makefiles or Visual Studio.
    """


def test_fastbuild(t):
    """The generator is real. The compilers are already detected, so fbuild is only a name."""
    t.need_cmake("4.2")
    fbuild = t.script("fbuild", "echo FASTBuild v1.14")
    project = t.project(APP, library("a"), host("a"))
    output = project.configure(f"-DCMAKE_MAKE_PROGRAM={fbuild}", generator="FASTBuild", fails=True)
    t.says(output, REFUSAL.format("FASTBuild"))


def test_unknown_generator(t):
    """Simulated: only the variable names another generator."""
    future = 'set(CMAKE_GENERATOR "Some Future Tool")\n'
    t.refused(future + APP, REFUSAL.format("Some Future Tool"), library("a"), host("a"))
    t.project(future + "add_executable(app main.cpp)", host()).configure()
