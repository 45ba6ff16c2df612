"""An INDEPENDENT library is device-linked once, apart from its hosts."""

from harness import gpu
from harness.sources import host, library, loader
from packages.producing import app_over, bare_link, consumer, libraries_only, package, simple

from .watching import edit, nvlink_inputs

LIBRARIES = """
    add_library(core STATIC core.cu)
    cudardc_enable(core)
    add_library(a STATIC a.cu)
    cudardc_enable(a INDEPENDENT DYNAMIC_PARALLELISM)
    target_link_libraries(a PRIVATE core)
    add_library(b STATIC b.cu)
    cudardc_enable(b INDEPENDENT DYNAMIC_PARALLELISM LTO)
    """
FILES = (library("core"), library("a", uses="core", launches=True), library("b", launches=True))


def over(name, libraries, sources="main.cpp"):
    return f"add_executable({name} {sources})\ntarget_link_libraries({name} PRIVATE {libraries})\n"


@gpu
def test_independent_libraries_under_each_kind_of_host(t):
    t.need_linux()
    cmake = LIBRARIES + over("app", "a b") + over("own", "a b", "own.cpp c.cu")
    cmake += """
        cudardc_enable(own DYNAMIC_PARALLELISM)
        add_library(plugin MODULE empty.cpp)
        target_link_libraries(plugin PRIVATE b)
        add_executable(loader loader.cpp)
        target_link_libraries(loader PRIVATE ${CMAKE_DL_LIBS})
        """
    hosts = (host("a", "b", "core"), host("c", "a", "b", "c", file="own.cpp"), loader("loader.cpp"))
    project = t.project(cmake, *FILES, *hosts, library("c", launches=True), {"empty.cpp": ""})
    links, _ = nvlink_inputs(t, project)
    assert sorted(len(inputs.split()) for inputs in links) == [1, 1, 2]
    assert project.planned("a")["kind"] == "independent library"
    assert project.planned("app")["device_link"]["value"] == ""
    assert not project.planned("own")["lto"]["value"], "the LTO of b is its own affair"

    edit(project, "b.cu", "return b_total += amount", "return b_total += amount, b_total")
    edit(project, "b.cu", "b_child", "b_second_child")
    ((inputs,), _) = nvlink_inputs(t, project)
    assert "libb" in inputs
    project.assert_up_to_date()
    t.expect(project.file("app"), "1 10 101", {"app": "a b core"})
    t.expect(project.file("own"), "1 10 100 1001", {"own": "a b c core"})
    t.expect([project.file("loader"), "global", project.file("plugin"), "b_run"], "1")


@gpu
def test_independent_in_a_package(t):
    t.need_linux()
    foo = package(t, "Foo", LIBRARIES + "cudardc_install(TARGETS a b core PACKAGE Foo)", *FILES)
    cmake, main = app_over("Foo", "Foo::a Foo::b"), host("a", "b", "core")
    for options in ([], [libraries_only(t)]):
        project = consumer(t, [foo], cmake, main, options=options)
        assert not list(project.binary.glob("CMakeFiles/CudaRdc/link-*"))
        t.expect(project.file("app"), "1 10 101", {"app": "a b core"})
    t.expect(bare_link(t, [foo], ["a", "b"], main), "1 10 101")

    own = app_over("Foo", "Foo::a Foo::b", source="main.cpp c.cu") + "cudardc_enable(app)"
    files = (host("c", "a", "b"), library("c", launches=True))
    project = consumer(t, [foo], own, *files, languages="CXX CUDA")
    t.expect(project.file("app"), "1 10 100", {"app": "a b c core"})
    project.write(library("c", uses="core"))
    t.says(project.build(fails=True), '... remove INDEPENDENT from "Foo::a".')
    output = consumer(t, [foo], app_over("Foo", "Foo::a Foo::core"), main, fails=True)
    t.says(output, "app -> Foo::a -> Foo::core\napp -> Foo::core")


@gpu
def test_independent_over_another_package(t):
    """That may be upgraded alone, so the consumer links both."""
    t.need_linux()
    core = simple(t, "core", launches=False)
    cmake = """
        find_package(Core REQUIRED)
        add_library(a STATIC a.cu)
        cudardc_enable(a INDEPENDENT)
        target_link_libraries(a PRIVATE Core::core)
        cudardc_install(TARGETS a PACKAGE Foo)
        """
    foo = package(t, "Foo", cmake, library("a", uses="core"), over=[core])
    project = consumer(t, [foo, core], app_over("Foo", "Foo::a"), host("a", "core"))
    assert project.planned("app")["device_link"]["value"]
    t.expect(project.file("app"), "1 11", {"app": "a core"})


def test_independent_closure_reached_another_way(t):
    t.need_linux()
    middle = "add_library(middle INTERFACE)\ntarget_link_libraries(middle INTERFACE core)\n"
    t.refused(
        LIBRARIES + middle + over("app", "a middle"),
        """
        CudaRdc: "app" reaches "core" in two ways, and would have its device code in two ...
        "a" is INDEPENDENT, so it is device-linked on its own, with all that it links.
        app -> a -> core
        app -> middle -> core
        Remove INDEPENDENT from "a", or remove one of the two ways to "core".
        """,
        *FILES,
        host("a"),
    )
    both = LIBRARIES + middle + "target_link_libraries(b PUBLIC middle)\n" + over("app", "a b")
    t.refused(both, "app -> b -> middle -> core\napp -> a -> core", *FILES, host("a"))
    shared = LIBRARIES.replace("core STATIC", "core SHARED") + over("app", "a")
    message = '"a" is INDEPENDENT, but links "core", which shares its device code.\na -> core'
    t.refused(shared + "cudardc_enable(core EXPORT_DEVICE_CODE)", message, *FILES, host("a"))


def test_independent_code_used_from_outside(t):
    t.need_linux()
    cmake = """
        set(CMAKE_CUDA_STANDARD 17)
        add_library(a STATIC a.cu)
        add_library(b STATIC b.cu)
        cudardc_enable(a INDEPENDENT)
        cudardc_enable(b ${KEYWORD})
        """
    inline = "inline __device__ int counter;\n__global__ void count_{}() {{ ++counter; }}\n"
    a = {"a.cu": library("a")["a.cu"] + inline.format("a")}
    project = t.project(cmake + over("app", "b a"), a, library("b", uses="a"), host("b"))
    t.says(
        project.build(fails=True),
        """
        CudaRdc: the device link of "app" has no definition of _Z5a_addi.
        No device code outside "a" can refer to it or to a library below it, because
        it is INDEPENDENT. If the symbol is defined there, remove INDEPENDENT from "a".
        """,
    )
    project.configure("-DKEYWORD=INDEPENDENT")
    t.says(project.build(fails=True), '"b" is INDEPENDENT, so it is device-linked with only ...')

    project.write({"b.cu": library("b")["b.cu"] + inline.format("b")})
    for keyword in ("INDEPENDENT", ""):
        project.configure(f"-DKEYWORD={keyword}")
        message = '"app" would have two copies of the device variable counter: one in the'
        t.says(project.build(fails=True), message)


def test_independent_code_replaced_from_outside(t):
    """An ordinary link would run the replacement. One of a host function, in C++, is no matter."""
    t.need_linux()
    cmake = "add_library(a STATIC a.cu)\ncudardc_enable(a INDEPENDENT)\n"
    cmake += over("app", "a", "main.cpp b.cu") + "cudardc_enable(app)\n"
    cmake += over("pure", "a", "main.cpp hook.cpp")
    weak = "__attribute__((weak)) int hook() { return 1; }\n"
    weak += "__attribute__((weak)) __device__ int scale() { return 1; }\n"
    files = {
        "a.cu": library("a")["a.cu"] + weak,
        "b.cu": "__device__ int scale() { return 2; }\n",
        "hook.cpp": "int hook() { return 2; }\n",
    }
    project = t.project(cmake, files, host("a"))
    project.build("--target", "pure")
    message = 'the CUDA code of "app" replaces _Z5scalev, a template or weak symbol of "a".'
    t.says(project.build(fails=True), message)
