"""Packages over packages."""

import re

from harness import gpu
from harness.settings import on_windows
from harness.sources import host, library, relay

from .producing import app_over, bare_link, consumer, libraries_only, package, simple


@gpu
def test_two_packages_over_a_third(t):
    core = simple(t, "core")
    prefixes = [core, simple(t, "a", "core", [core]), simple(t, "b", "core", [core])]
    cmake = "find_package(A REQUIRED)\n" + app_over("B", "A::a B::b")
    program = host("a", "b", "core")
    project = consumer(t, prefixes, cmake, program)
    t.expect(project.file("app"), "1 11 111", {"app": "a b core"})

    t.says(
        consumer(t, prefixes, cmake, program, options=[libraries_only(t)], fails=True),
        """
        CudaRdc: "app" needs nvcc for one device link over "A::a" and "B::b",
        which share "Core::core", and only the CUDA libraries were found.
        Install nvcc, and put it on PATH or set CUDAToolkit_ROOT to its toolkit.
        """,
    )
    if on_windows():
        return
    assert "multiple definition" in bare_link(t, prefixes, ["a", "b"], program, fails=True)
    t.expect(bare_link(t, prefixes, ["a"], host("a", "core")), "1 11")


@gpu
def test_packages_of_different_versions(t):
    prefixes = [simple(t, "a", version="0.0.9"), simple(t, "b", version="0.10.0")]
    program = host("a", "b", "a")
    for first, second in (("A", "B"), ("B", "A")):
        cmake = f"find_package({first} REQUIRED)\n" + app_over(second, "A::a B::b")
        project = consumer(t, prefixes, cmake, program)
        assert re.findall(r"planned by (\S+)", project.log) == ["0.10.0"]
        t.expect(project.file("app"), "1 10 101", {"app": "a b"})
    if not on_windows():
        # Each fallback has a cudadevrt of its own.
        project = consumer(t, prefixes, cmake, program, options=[libraries_only(t)])
        t.expect(project.file("app"), "1 10 101", {"app": "a b"})
        t.expect(bare_link(t, prefixes, ["a", "b"], program), "1 10 101")


@gpu
def test_package_that_reexports_another(t):
    """`Bundle` is made with no CUDA language and no CudaRdc of its own."""
    core = simple(t, "core")
    bundle = package(
        t,
        "Bundle",
        """
        find_package(Core REQUIRED)
        add_library(front STATIC front.cpp)
        target_link_libraries(front PRIVATE Core::core)
        add_library(all_of_it INTERFACE)
        target_link_libraries(all_of_it INTERFACE front Core::core)
        cudardc_install(TARGETS front all_of_it PACKAGE Bundle DEPENDS "Core")
        """,
        relay("front", to="core"),
        over=[core],
        languages="CXX",
        cudardc=False,
    )
    program = host("front", "core")
    project = consumer(t, [bundle, core], app_over("Bundle", "Bundle::all_of_it"), program)
    t.expect(project.file("app"), "1 11", {"app": "core"})
    if not on_windows():
        t.expect(bare_link(t, [bundle, core], ["all_of_it"], program), "1 11")


@gpu
def test_objects_of_one_package_archived_by_another(t):
    parts = package(
        t,
        "Parts",
        "add_library(core OBJECT core.cu)\ncudardc_enable(core)\n"
        "cudardc_install(TARGETS core PACKAGE Parts)",
        library("core"),
    )
    front = package(
        t,
        "Front",
        """
        find_package(Parts REQUIRED)
        add_library(front STATIC front.cpp $<TARGET_OBJECTS:Parts::core>)
        cudardc_install(TARGETS front PACKAGE Front)
        """,
        relay("front", to="core"),
        over=[parts],
    )
    project = consumer(t, [front], app_over("Front", "Front::front"), host("front", "core"))
    t.expect(project.file("app"), "1 11", {"app": "core"})

    both = "find_package(Parts REQUIRED)\n" + app_over("Front", "Front::front Parts::core")
    t.says(
        consumer(t, [front, parts], both, host("front"), fails=True),
        """
        CudaRdc: "app" would link the device code of Test/core twice: its objects are in
        "Front::front" and "Parts::core".
        """,
    )
