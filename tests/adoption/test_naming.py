"""PUBLIC, and the less usual ways in which a project names and marks its libraries."""

from harness import gpu
from harness.settings import on_windows
from harness.sources import host, library, relay
from packages.producing import app_over, consumer, package

from .switching import program

MARKED = "add_library(a STATIC a.cu)\ncudardc_enable(a)\nadd_library(main OBJECT main.cpp)\n"


@gpu
def test_public_reaches_dependents_and_consumers(t):
    cmake = """
        add_library(core STATIC core.cu)
        cudardc_enable(core PUBLIC)
        add_library(a STATIC a.cu)
        target_link_libraries(a PUBLIC core)
        cudardc_install(TARGETS core a PACKAGE Core)
        """
    prefix = package(t, "core", cmake, library("core"), library("a", uses="core"))
    cmake = app_over("Core", "Core::a", source="main.cpp own.cu")
    files = (library("own", uses="core"), host("a", "own"))
    project = consumer(t, [prefix], cmake, *files, languages="CXX CUDA")
    t.expect(project.file("app"), "1 11", {"app": "a core own"})


def test_plan_lists_whole_program_dependents(t):
    cmake = MARKED + "add_library(near STATIC a.cu)\ntarget_link_libraries(near PRIVATE a)\n"
    cmake += "add_library(far STATIC a.cu)\n" + program("app", "near far", sources="a.cu")
    project = t.project(cmake, library("a"), host("a"))
    project.configure()
    left_out = project.planned("app")["left_out"]
    assert [one["name"] for one in left_out if "PUBLIC" in one["reason"]] == ["app", "near"]


def test_one_keyword_for_every_kind_of_target(t):
    kinds = ["STATIC", "OBJECT", "MODULE", "INTERFACE"] + ["SHARED"] * (not on_windows())
    cmake = "".join(f"add_library(of_{kind} {kind} a.cu)\n" for kind in kinds)
    cmake += "add_executable(of_program a.cu)\n"
    cmake += "".join(
        f"cudardc_enable(of_{one} EXPORT_DEVICE_CODE)\n" for one in [*kinds, "program"]
    )
    project = t.project(cmake, library("a"))
    project.configure()
    assert project.planned("of_MODULE")["runtime"]["value"] == "Static"


@gpu
def test_direct_links(t):
    t.need_cmake("3.24")
    project = t.built(
        MARKED
        + """
        add_library(b OBJECT b.cu)
        add_library(unwanted STATIC b.cu)
        cudardc_enable(b)
        cudardc_enable(unwanted)
        set_target_properties(a PROPERTIES INTERFACE_LINK_LIBRARIES_DIRECT b
          INTERFACE_LINK_LIBRARIES_DIRECT_EXCLUDE unwanted)
        """
        + program("app", "unwanted a main", sources=""),
        library("a"),
        library("b", uses="a"),
        host("a", "b"),
    )
    assert {member["name"] for member in project.planned("app")["closure"]} == {"a", "b"}
    t.expect(project.file("app"), "1 11", {"app": "a b"})


@gpu
def test_libraries_named_by_expressions(t):
    t.need_linux()
    whole = "--whole-archive,$<TARGET_FILE:a>,--no-whole-archive"
    ways = {
        "property": "$<TARGET_PROPERTY:main,BACKEND>",
        "own_property": "$<$<NOT:$<BOOL:$<TARGET_PROPERTY:ON_CPU>>>:a>",
        "file": "$<TARGET_FILE:a>",
        "flags": f"-Wl,{whole}",
        "option": "options",
    }
    cmake = (
        MARKED + "set_property(TARGET main PROPERTY BACKEND a)\nadd_library(options INTERFACE)\n"
    )
    cmake += f"target_link_options(options INTERFACE LINKER:{whole})\n"
    for name, item in ways.items():
        cmake += program(name, "main", item, sources="front.cpp") + f"add_dependencies({name} a)\n"
    project = t.built(cmake, library("a"), relay("front", to="a"), host("front"))
    for name in ways:
        t.expect(project.file(name), "1", {name: "a"})
