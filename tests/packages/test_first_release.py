"""The real modules of 0.1.0, and a package that they made, beside today's."""

from harness import Skip, fatbins, gpu
from harness.copies import first_release
from harness.settings import MODULES, cmake_path, settings
from harness.sources import host, library

from .producing import app_over, consumer, libraries_only, package

CURRENT = f'include("{cmake_path(MODULES)}/CudaRdc.cmake")\n'


@gpu
def test_old_modules_loaded_first_and_last(t):
    """Loaded first, the old commands have all run by the time that the new planner takes over."""
    t.need_linux()
    t.need_cuda("12.0")
    old = f'include("{first_release(t.folder).as_posix()}/CudaRdc.cmake")\n'
    body = """
        add_library(a STATIC a.cu)
        cudardc_enable(a DYNAMIC_PARALLELISM ARCHITECTURES 80 90)
        cudardc_set_source_architectures(a SOURCES c.cu ARCHITECTURES 90a)
        target_sources(a PRIVATE c.cu)
        cudardc_seal(sealed FROM a EXPORTS a_run)
        cudardc_add_fatbin(module FROM a)
        set(CMAKE_INSTALL_LIBDIR lib)
        cudardc_install(TARGETS a PACKAGE A VERSION 1.0)
        add_subdirectory(below)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE a)
        add_executable(over_sealed main.cpp)
        target_link_libraries(over_sealed PRIVATE sealed)
        """
    below = """
        add_library(Local::a INTERFACE IMPORTED)
        target_link_libraries(Local::a INTERFACE a)
        add_executable(own ../main.cpp ../b.cu)
        cudardc_enable(own)
        target_link_libraries(own PRIVATE Local::a)
        """
    files = (library("a", launches=True), library("b", uses="a"), library("c"), host("a", "a"))
    for cmake in (old + body + CURRENT, CURRENT + old + body + old):
        project = t.built(cmake, *files, {"below/CMakeLists.txt": below}, cudardc=False)
        assert project.plan()["cudardc"] != "0.1.0"
        t.expect(project.file("app"), "1 11", {"app": "a c"}, only_on=90)
        t.expect(project.file("own"), "1 11", {"own": "a b c"}, only_on=90)
        t.expect(project.file("over_sealed"), "1 11", simulate=False, only_on=90)
        assert fatbins.fatbins(project.file("module").read_bytes())
        prefix = project.source.parent / "prefix"
        project.install(prefix)
        user = consumer(t, [prefix], app_over("A 1.0", "A::a"), host("a"))
        t.expect(user.file("app"), "1", {"app": "a c"}, only_on=90)


def test_old_command_keeps_format_1_on_windows(t):
    """The package embeds the old modules, which read no other."""
    t.need_windows()
    t.need_ninja()
    cmake = f"""
        include("{cmake_path(first_release(t.folder))}/CudaRdc.cmake")
        add_library(a STATIC a.cu)
        cudardc_enable(a)
        cudardc_install(TARGETS a PACKAGE A)
        """
    prefix = package(t, "A", cmake + CURRENT, library("a"), cudardc=False)
    assert 'PACKAGE_FORMAT "1"' in (prefix / "lib/cmake/A/ATargets.cmake").read_text()
    user = consumer(t, [prefix], CURRENT + app_over("A", "A::a"), host("a"))
    t.expect(user.file("app"), "1", {"app": "a"})


@gpu
def test_old_package_found_first_and_last(t):
    if settings().toolchain:
        raise Skip("0.1.0 finds no libnvvm in a cross build")
    t.need_linux()
    t.need_cuda("12.0")
    old = package(
        t,
        "Old",
        """
        add_library(core STATIC core.cu)
        cudardc_enable(core DYNAMIC_PARALLELISM LTO)
        add_library(shared SHARED shared.cu)
        cudardc_enable(shared EXPORT_DEVICE_CODE)
        cudardc_install(TARGETS core shared PACKAGE Old)
        """,
        library("core", launches=True),
        library("shared"),
        options=[f"-DCMAKE_MODULE_PATH={first_release(t.folder).as_posix()}"],
    )
    assert "0.1.0" in (old / "lib/cmake/Old/CudaRdc/CudaRdc.cmake").read_text()
    cmake = "add_library(a STATIC a.cu)\ncudardc_enable(a)\ncudardc_install(TARGETS a PACKAGE New)"
    new = package(t, "New", cmake, library("a"))
    for earlier, later in (("Old", "New"), ("New", "Old")):
        cmake = f"find_package({earlier} REQUIRED)\n" + app_over(later, "Old::core New::a")
        for options in ([], [libraries_only(t)]):
            project = consumer(t, [old, new], cmake, host("core", "a"), options=options)
            t.says(project.log, "CudaRdc ... (from the package New): ...")
            t.expect(project.file("app"), "1 10", {"app": "a core"})

    cmake = app_over("Old", "Old::core Old::shared", source="main.cpp own.cu")
    files = (library("own", uses="shared"), host("own", "shared", "core"))
    cmake += CURRENT + "cudardc_enable(app)"
    project = consumer(t, [old], cmake, *files, languages="CXX CUDA")
    t.expect(project.file("app"), "1 11 100", {"app": "core own shared"})
