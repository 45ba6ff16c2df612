"""A device link takes all the relocatable code on the link line, whoever built it."""

from harness import foreign, gpu
from harness.needs import usual_architecture
from harness.process import run
from harness.settings import settings
from harness.sources import host, library, relay

MARKED = "add_library(a STATIC a.cu)\ncudardc_enable(a)\nadd_library(main OBJECT main.cpp)\n"
FILES = (library("a", uses="core"), library("own", uses="core"), host("a", "core"))


def hosts(ways):
    """A pure host and one with kernels over `a` and each way to name another library."""
    text = "add_library(kernels OBJECT own.cu)\ncudardc_enable(kernels)\n"
    for name, items in ways.items():
        text += f"add_executable(pure_{name} $<TARGET_OBJECTS:main>)\n"
        text += f"add_executable(own_{name} $<TARGET_OBJECTS:main> own.cu)\n"
        text += f"cudardc_enable(own_{name})\n"
        text += f"target_link_libraries(pure_{name} PRIVATE a {items})\n"
        text += f"target_link_libraries(own_{name} PRIVATE a {items})\n"
    return text


def expect_hosts(t, project, ways):
    for name in ways:
        t.expect(project.file(f"pure_{name}"), "1 11", {f"pure_{name}": "a core"})
        t.expect(project.file(f"own_{name}"), "1 11", {f"own_{name}": "a core own"})


@gpu
def test_every_way_to_name_an_archive(t):
    loose = foreign.compiled(t, library("core"))
    core = foreign.archive(t, "core", loose)
    both = t.folder / "both"
    both.mkdir()
    (both / "libcore.a").write_bytes(core.read_bytes())
    run(settings().cxx, "-shared", foreign.compiled(t, {"none.cpp": ""}), "-o", both / "libcore.so")
    ways = {
        "path": f'"{core}"',
        "option": f'"-L{core.parent}" -lcore',
        "name": "folder core",
        "static": f'"-L{both}" -Wl,-Bstatic core -Wl,-Bdynamic',
        "imported": "front",
        "object": f'"{loose}"',
        "flag": "by_flag",
    }
    project = t.built(
        MARKED
        + f"""
        add_library(folder INTERFACE)
        target_link_directories(folder INTERFACE "{core.parent}")
        add_subdirectory(vendor)
        add_library(by_flag STATIC core.cu)
        target_compile_options(by_flag PRIVATE -rdc=true)
        """
        + hosts(ways),
        {
            "vendor/CMakeLists.txt": f"""
                add_library(Vendor::core STATIC IMPORTED)
                set_property(TARGET Vendor::core PROPERTY IMPORTED_LOCATION "{core}")
                add_library(front INTERFACE)
                target_link_libraries(front INTERFACE Vendor::core)
                """
        },
        library("core"),
        *FILES,
    )
    expect_hosts(t, project, ways)
    project.assert_up_to_date()


def test_hosts_that_differ_in_plain_libraries_share_a_link(t):
    t.need_ninja()
    plain = foreign.archive(t, "plain", foreign.compiled(t, relay("plain", to="a")))
    items = ["", "built", "marked", "whole_program", f'"{plain}"', f'"-L{plain.parent}" plain m']
    project = t.built(
        MARKED
        + """
        target_sources(a PRIVATE core.cu)
        add_library(built STATIC plain.cpp)
        add_library(marked STATIC plain.cpp)
        cudardc_enable(marked)
        add_library(whole_program STATIC own.cu)
        """
        + "".join(
            f"add_executable(app{index} $<TARGET_OBJECTS:main>)\n"
            f"target_link_libraries(app{index} PRIVATE a {item})\n"
            for index, item in enumerate(items)
        ),
        *FILES,
        library("core"),
        library("own"),
        relay("plain", to="a"),
    )
    assert len(project.device_links("all")) == 1


@gpu
def test_archive_with_a_device_link_of_its_own(t):
    """Its modules stay in that link, and out of ours."""
    core = foreign.compiled(t, library("core"))
    architecture = f"-arch=sm_{usual_architecture()}"
    run(
        settings().nvcc, "-dlink", architecture, "-Xcompiler=-fPIC", core, "-o", t.folder / "link.o"
    )
    ways = {"resolved": f'"{foreign.archive(t, "resolved", core, t.folder / "link.o")}"'}
    project = t.built(MARKED + hosts(ways), library("a"), library("own"), host("a", "core"))
    t.expect(project.file("pure_resolved"), "1 10", {"pure_resolved": "a core"})
    t.expect(project.file("own_resolved"), "1 10", {"own_resolved": "a core own"})


@gpu
def test_imported_target_that_the_planner_cannot_see(t):
    """Its directory ends before CudaRdc is loaded, so only the launcher sees the archive."""
    core = foreign.archive(t, "core", foreign.compiled(t, library("core")))
    early = f"""
        add_library(Vendor::core STATIC IMPORTED)
        set_property(TARGET Vendor::core PROPERTY IMPORTED_LOCATION "{core}")
        add_executable(app ../main.cpp ../own.cu)
        set_property(TARGET app PROPERTY CUDA_SEPARABLE_COMPILATION ON)
        target_link_libraries(app PRIVATE a Vendor::core)
        """
    top = "cmake_minimum_required(VERSION 3.21)\nproject(Test CXX CUDA)\nadd_subdirectory(early)\n"
    top += "include(CudaRdc)\n" + MARKED
    project = t.built(top, {"early/CMakeLists.txt": early}, *FILES, languages="")
    t.expect(project.file("app"), "1 11", {"app": "a core own"})


@gpu
def test_archives_that_only_an_image_with_kernels_takes(t):
    """CMake's own device link takes each of these."""
    core = foreign.archive(t, "core", foreign.compiled(t, library("core")))
    early = f"""
        foreach(name Vendor::core vendor)
          add_library(${{name}} STATIC IMPORTED)
          set_property(TARGET ${{name}} PROPERTY IMPORTED_LOCATION "{core}")
        endforeach()
        add_library(spaced INTERFACE)
        target_link_libraries(spaced INTERFACE Vendor::core)
        add_library(bare STATIC ../empty.cpp)
        target_link_libraries(bare PRIVATE vendor)
        """
    ways = {
        "spaced": "spaced",
        "bare": "bare",
        "one_item": f'"-L{core.parent} -lcore -lm"',
        "first": f'"-L{core.parent}" "-lcore -lm"',
        "expression": f'"$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:{core}>"',
        "old_style": "Old::front",
    }
    cmake = "cmake_minimum_required(VERSION 3.21)\nproject(Test CXX CUDA)\n"
    cmake += f"""add_subdirectory(early)\ninclude(CudaRdc)\n{MARKED}
        add_library(Old::front STATIC IMPORTED)
        set_target_properties(Old::front PROPERTIES IMPORTED_LINK_INTERFACE_LIBRARIES "{core}"
          IMPORTED_LOCATION "{foreign.archive(t, "front", foreign.compiled(t, {"none.cpp": ""}))}")
        add_subdirectory(standard)
        """
    program = "add_executable({0} $<TARGET_OBJECTS:main> ${{CMAKE_SOURCE_DIR}}/own.cu)\n"
    program += "cudardc_enable({0})\ntarget_link_libraries({0} PRIVATE a {1})\n"
    cmake += "".join(program.format(f"by_{name}", items) for name, items in ways.items())
    standard = f'set(CMAKE_CXX_STANDARD_LIBRARIES "-L {core.parent} -lcore")\n'
    standard += program.format("by_standard", "")
    standard += "set_property(TARGET by_standard PROPERTY LINKER_LANGUAGE CXX)"
    files = {"early/CMakeLists.txt": early, "standard/CMakeLists.txt": standard, "empty.cpp": ""}
    project = t.built(cmake, files, *FILES, languages="")
    for name in [*ways, "standard"]:
        t.expect(project.file(f"by_{name}"), "1 11", {f"by_{name}": "a core own"})
