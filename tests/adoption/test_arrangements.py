"""What a project has arranged around CMake's device links keeps working under the switch."""

from pathlib import Path

from harness import gpu
from harness.needs import usual_architecture
from harness.settings import settings
from harness.sources import host, library, relay

from .switching import SEPARABLE, SWITCH, left_alone, program, switched

OBJECTS = (
    SEPARABLE + "set(CMAKE_CUDA_RUNTIME_LIBRARY Shared)\nadd_library(objects OBJECT core.cu)\n"
)


@gpu
def test_shared_libraries_that_a_dependent_links(t):
    """One has no device link of its own, and the other lets a program take its link over."""
    t.need_linux()
    project = switched(
        t,
        OBJECTS
        + """
        add_library(twin STATIC $<TARGET_OBJECTS:objects>)
        add_library(open SHARED $<TARGET_OBJECTS:objects>)
        set_property(TARGET open PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS OFF)
        add_library(final SHARED empty.cu)
        target_link_libraries(final PUBLIC open)
        target_link_options(final PRIVATE $<DEVICE_LINK:$<TARGET_FILE:twin>>)
        add_dependencies(final twin)
        add_library(whole SHARED $<TARGET_OBJECTS:objects>)
        """
        + program("over_final", "-Wl,--no-as-needed final")
        + program("over_whole", "whole", sources="own_main.cpp own.cu")
        + "target_link_options(over_whole PRIVATE $<DEVICE_LINK:$<TARGET_FILE:twin>>)\n"
        + "add_dependencies(over_whole twin)",
        library("core"),
        library("own", uses="core"),
        {"empty.cu": ""},
        host("core"),
        host("core", "own", file="own_main.cpp"),
        warns=True,
    )
    assert sorted(left_alone(project)) == ["final", "open", "over_whole", "whole"]
    t.expect(project.file("over_final"), "1")
    t.expect(project.file("over_whole"), "1 11")


@gpu
def test_program_that_uses_its_librarys_copy(t):
    t.need_linux()
    kernels = (
        "enable_language(CUDA)\n"
        + SEPARABLE
        + """
        add_library(core STATIC ../core.cu)
        add_library(front SHARED ../front.cpp)
        target_link_libraries(front PUBLIC core)
        add_library(Own::front ALIAS front)
        """
    )
    cmake = "add_subdirectory(kernels)\n" + program("app", "Own::front core")
    cmake += "set_target_properties(app PROPERTIES LINKER_LANGUAGE CXX CUDA_RUNTIME_LIBRARY None)\n"
    cmake += "set_property(TARGET app PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS OFF)"
    files = (library("core"), relay("front", to="core"), host("front", "core"))
    project = switched(
        t, cmake, {"kernels/CMakeLists.txt": kernels}, *files, languages="CXX", warns=True
    )
    t.says(project.log, """the copy of "core" inside "front" serves that library's dependents""")
    t.expect(project.file("app"), "1 11", {"front": "core"})


@gpu
def test_device_links_made_by_hand(t):
    t.need_linux()
    project = switched(
        t,
        SEPARABLE
        + f"""
        add_library(core STATIC core.cu)
        add_custom_command(OUTPUT gpu.o DEPENDS core COMMAND ${{CMAKE_CUDA_COMPILER}} -dlink
          -ccbin=${{CMAKE_CXX_COMPILER}} -arch=sm_{usual_architecture()}
          $<TARGET_FILE:core> -o gpu.o)
        add_library(front STATIC front.cpp)
        set_property(TARGET front PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS ON)
        target_link_libraries(front PUBLIC core)
        """
        + program("by_command", "core", sources="main.cpp gpu.o")
        + program("whole", "-Wl,--whole-archive front -Wl,--no-whole-archive")
        + "set_property(TARGET by_command whole PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS OFF)",
        library("core"),
        relay("front", to="core"),
        host("core"),
        warns=True,
    )
    assert sorted(left_alone(project)) == ["by_command", "whole"]
    for name in ("by_command", "whole"):
        t.expect(project.file(name), "1", {name: "core"})


def test_program_still_overrides_a_librarys_function(t):
    t.need_linux()
    hook = 'extern "C" int hook_run(int) {{ return {}; }}\n'
    files = {"hook.cpp": hook.format(1), "mine.cpp": hook.format(2)}
    cmake = SEPARABLE + "add_library(front SHARED core.cu front.cpp hook.cpp)\n"
    cmake += program("app", "front", sources="main.cpp mine.cpp")
    project = switched(t, cmake, files, library("core"), relay("front", "hook"), host("front"))
    assert project.planned("front")
    t.expect(project.file("app"), "2")


@gpu
def test_findcuda(t):
    """It compiles and device-links with custom commands, and names its cudart by path."""
    t.need_linux()
    cmake = f"""
        if(POLICY CMP0146)
          cmake_policy(SET CMP0146 OLD)
        endif()
        set(CUDA_TOOLKIT_ROOT_DIR "{Path(settings().nvcc).parents[1]}")
        set(CUDA_LINK_LIBRARIES_KEYWORD PUBLIC)
        find_package(CUDA REQUIRED)
        set(CUDA_NVCC_FLAGS -arch=sm_{usual_architecture()})
        cuda_add_library(whole STATIC whole.cu)
        set(CUDA_SEPARABLE_COMPILATION ON)
        cuda_add_library(a STATIC a.cu)
        """
    cmake += program("app", "a whole") + program("plain", "whole", sources="plain.cpp")
    files = (library("a"), library("whole"), host("a", "whole"), host("whole", file="plain.cpp"))
    project = t.project(cmake, *files, languages="C CXX", cudardc=False)
    project.configure(SWITCH, "-Wno-deprecated", warns=None)
    project.build()
    t.expect(project.file("app"), "1 10", {"app": "a whole"})
    t.expect(project.file("plain"), "1", {"plain": "whole"})


@gpu
def test_program_that_takes_over_its_librarys_copy(t):
    """Each has a static cudart, and `front` has a device link only for its empty file."""
    t.need_linux()
    cmake = """
        add_library(core STATIC core.cu)
        add_library(front SHARED front.cpp empty.cu)
        target_link_libraries(front PUBLIC core)
        """
    cmake = SEPARABLE + cmake + program("app", "front", sources="main.cpp own.cu")
    files = (library("core"), relay("front", to="core"), library("own", uses="core"))
    empty = {"empty.cu": "// Forces a device link.\n"}
    project = switched(t, cmake, *files, empty, host("front", "own"), warns=True)
    assert sorted(left_alone(project)) == ["app", "front"]
    t.expect(project.file("app"), "1 11")


def test_library_under_a_program_that_is_left(t):
    """CMake's link of `app` takes the hook for `core` from `front`."""
    cmake = """
        add_library(core STATIC core.cu)
        add_library(front SHARED front.cu)
        target_link_libraries(front PUBLIC core)
        """
    cmake = SEPARABLE + cmake + program("app", "front")
    cmake += "set_property(TARGET app PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS OFF)"
    project = t.project(cmake, library("core"), library("front"), host("front"), cudardc=False)
    project.configure(SWITCH, warns=True)
    assert "links an archive that this library holds" in left_alone(project)["front"]
