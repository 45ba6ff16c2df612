"""CudaRdcAuto mends what plain CMake gets wrong, with no edit."""

from harness import gpu
from harness.settings import MODULES, cmake_path, on_visual_studio
from harness.sources import host, library, loader, relay
from packages.producing import app_over, consumer, package

from .switching import SEPARABLE, SWITCH, left_alone, program, switched


@gpu
def test_property_and_flags(t):
    """The host's directory has no CUDA, and a plain archive lies between."""
    kernels = """
        enable_language(CUDA)
        add_library(core STATIC ../core.cu)
        set_property(TARGET core PROPERTY CUDA_SEPARABLE_COMPILATION ON)
        add_library(a STATIC ../a.cpp)
        set_source_files_properties(../a.cpp PROPERTIES LANGUAGE CUDA)
        target_compile_options(a PRIVATE -rdc=true)
        target_link_libraries(a PRIVATE core cudadevrt)
        """
    cmake = "add_subdirectory(kernels)\nadd_library(front STATIC front.cpp)\n"
    cmake += "target_link_libraries(front PRIVATE a)\n" + program("app", "front")
    files = (
        library("core"),
        library("a", "core", launches=True, file="a.cpp"),
        relay("front", "a"),
    )
    project = switched(
        t,
        cmake,
        {"kernels/CMakeLists.txt": kernels},
        *files,
        host("front", "core"),
        languages="CXX",
    )
    t.expect(project.file("app"), "1 11", {"app": "a core"})
    project.assert_up_to_date()


def test_every_way_to_load_it(t):
    t.need_cmake("3.24")
    cmake = SEPARABLE + "add_library(a STATIC a.cu)\n" + program("app", "a")
    top_level = SWITCH.replace("_INCLUDE=", "_TOP_LEVEL_INCLUDES=")
    included = f'include("{cmake_path(MODULES)}/CudaRdcAuto.cmake")\n'
    for text, options in ((cmake, [top_level]), (cmake + included, [])):
        project = t.project(text, library("a"), host("a"), cudardc=False)
        project.configure(*options)
        assert [member["name"] for member in project.planned("app")["closure"]] == ["a"]


def test_project_with_no_rdc_is_untouched(t):
    t.need_ninja()
    cmake = "add_library(a STATIC a.cu)\n" + program("app", "a")
    project = t.project(cmake, library("a"), host("a"), cudardc=False)
    project.configure()
    before = project.commands()
    project.configure(SWITCH)
    assert project.commands() == before


@gpu
def test_old_workarounds(t):
    """`b` cannot be device-linked over `core`, whose own link hides its functions."""
    t.need_ninja()
    project = switched(
        t,
        SEPARABLE
        + """
        set(CMAKE_CUDA_RESOLVE_DEVICE_SYMBOLS ON)
        add_library(core STATIC core.cu)
        add_library(b STATIC b.cu)
        target_link_libraries(b PUBLIC core cudadevrt)
        foreach(name one two)
          add_library(${name} MODULE entry.cpp empty.cu)
          set_property(TARGET ${name} PROPERTY LINKER_LANGUAGE CUDA)
          target_link_libraries(${name} PRIVATE b)
        endforeach()
        """
        + program("app", "b", sources="main.cpp own.cu")
        + program("loader", "${CMAKE_DL_LIBS}", sources="loader.cpp"),
        library("core", launches=True),
        library("b", uses="core"),
        library("own", uses="core", launches=True),
        relay("entry", to="b"),
        {"empty.cu": ""},
        host("own", "b"),
        loader("loader.cpp"),
    )
    t.says(project.log, "CudaRdc: this archive cannot be device-linked on its own")
    t.expect(project.file("app"), "1 11", {"app": "b core own"})
    calls = [word for name in ("one", "two", "one") for word in (project.file(name), "entry_run")]
    t.expect([project.file("loader"), "global", *calls], "1 10 101")


@gpu
def test_own_install_serves_consumers_as_before(t):
    """A C++ consumer relies on the device link inside each archive."""
    t.need_linux()
    cmake = (
        SEPARABLE
        + """
        find_package(CUDAToolkit REQUIRED)
        set(CMAKE_CUDA_RESOLVE_DEVICE_SYMBOLS ON)
        add_library(core STATIC core.cu)
        add_library(a STATIC a.cu)
        target_link_libraries(core PUBLIC CUDA::cudart_static)
        target_link_libraries(a PUBLIC core)
        add_executable(demo main.cpp own.cu)
        target_link_libraries(demo PRIVATE a)
        install(TARGETS core a EXPORT Old)
        install(EXPORT Old FILE OldConfig.cmake NAMESPACE Old:: DESTINATION lib/cmake/Old)
        """
    )
    files = (library("core"), library("a"), library("own", uses="core"), host("a", "core"))
    prefix = package(t, "old", cmake, *files, options=[SWITCH], cudardc=False)
    cmake = "find_package(CUDAToolkit REQUIRED)\n" + app_over("Old", "Old::a")
    project = consumer(t, [prefix], cmake, host("a", "core"))
    assert "CudaRdc" not in project.log
    t.expect(project.file("app"), "1 10", {"app": "a core"})


@gpu
def test_refusals_become_warnings(t):
    project = t.project(
        SEPARABLE
        + """
        add_library(a STATIC a.cu)
        set_property(TARGET a PROPERTY CUDA_RUNTIME_LIBRARY Static)
        add_library(old STATIC old.cu)
        set_property(TARGET old PROPERTY CUDA_ARCHITECTURES 75-real)
        add_library(main OBJECT main.cpp)
        """
        + program("runtimes", "a main", sources="empty.cu")
        + program("gap", "a old main", sources="empty.cu")
        + program("fine", "a main", sources="")
        + "set_property(TARGET runtimes PROPERTY CUDA_RUNTIME_LIBRARY Shared)\n"
        + "if(BY_HAND)\ncudardc_enable(a)\nendif()",
        library("a"),
        library("old"),
        host("a"),
        {"empty.cu": ""},
        cudardc=False,
    )
    output = project.configure(SWITCH, warns=True)
    t.says(
        output,
        """
        CudaRdc: the device link of "runtimes" is left to CMake, and is not verified:
        "runtimes" can have only one CUDA runtime.
        """,
    )
    t.says(output, '"gap" is built for sm_..., but "old" has code only for sm_75.')
    assert sorted(left_alone(project)) == ["gap", "runtimes"]
    project.build("--target", "runtimes", "fine", warns=on_visual_studio())
    t.expect(project.file("fine"), "1", {"fine": "a"})
    t.says(project.configure("-DBY_HAND=ON", fails=True), '"runtimes" can have only one CUDA')


def test_doubts_at_build_time_become_warnings(t):
    t.need_linux()
    cmake = SEPARABLE + "set(CMAKE_CUDA_ARCHITECTURES 80)\nadd_subdirectory(a)\n"
    below = "add_definitions(-gencode=arch=compute_86,code=sm_86)\nadd_library(a STATIC ../a.cu)"
    files = ({"a/CMakeLists.txt": below}, library("a"), host("a"))
    project = t.project(cmake + program("app", "a"), *files, cudardc=False)
    project.configure(SWITCH)
    t.says(project.build(warns=True), '"app" would lose the code that "a" has for sm_86.')
