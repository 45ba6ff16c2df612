"""Never new host code with old device code."""

import os
import shutil

from harness import foreign, gpu
from harness.process import run
from harness.sources import host, library
from harness.versions import PROGRAM, UNCOMPRESSED, assert_version, versioned
from packages.producing import app_over, bare_link, consumer, libraries_only, package

LIBRARY = UNCOMPRESSED + "add_library(a STATIC a.cu)\ncudardc_enable(a)\n"
APP = "add_executable(app main.cpp)\ntarget_link_libraries(app PRIVATE a)\n"


def replace_keeping_times(old, new):
    """As tar or dpkg would, with files that are no younger than those they replace."""
    for path in new.rglob("*"):
        if path.is_file():
            earlier = (old / path.relative_to(new)).stat()
            os.utime(path, ns=(earlier.st_atime_ns, earlier.st_mtime_ns))
    shutil.rmtree(old)
    new.rename(old)


@gpu
def test_package_upgrade(t):
    t.need_linux()
    cmake = LIBRARY + "cudardc_install(TARGETS a PACKAGE A)"
    first = package(t, "A", cmake, versioned(1)).rename(t.folder / "prefix")
    second = package(t, "A", cmake, versioned(2))
    apps = UNCOMPRESSED + app_over("A", "A::a")
    apps += "add_executable(other main.cpp)\ntarget_link_libraries(other PRIVATE A::a)\n"
    apps += "add_executable(own main.cpp b.cu)\ntarget_link_libraries(own PRIVATE A::a)\n"
    apps += "cudardc_enable(own)"
    project = consumer(t, [first], apps, PROGRAM, library("b"), languages="CXX CUDA")
    replace_keeping_times(first, second)
    (project.source / "main.cpp").touch()
    project.build("-j", "3")
    for name in ("app", "other", "own"):
        assert_version(t, project.file(name), 2)


@gpu
def test_make_fast(t):
    t.need_linux()
    t.need_tool("make")
    project = t.project(LIBRARY + APP, versioned(1), PROGRAM)
    project.configure(generator="Unix Makefiles")
    project.build()
    project.write(versioned(2))
    project.build("--target", "a")
    project.build("--target", "app/fast")
    assert_version(t, project.file("app"), 2)


@gpu
def test_archive_that_a_custom_target_writes(t):
    """It does not exist at first, and the build is parallel."""
    t.need_tool("make")
    vendor = t.folder / "made/libvendor.a"
    vendor.parent.mkdir()
    project = t.project(
        UNCOMPRESSED
        + f"""
        add_custom_target(make_it COMMAND sleep 1 COMMAND cp -p ../../foreign/liba.a "{vendor}")
        add_library(vendor STATIC IMPORTED)
        set_property(TARGET vendor PROPERTY IMPORTED_LOCATION "{vendor}")
        add_dependencies(vendor make_it)
        add_library(b STATIC b.cu)
        cudardc_enable(b)
        add_executable(imported main.cpp)
        target_link_libraries(imported PRIVATE b vendor)
        add_executable(by_option main.cpp)
        target_link_libraries(by_option PRIVATE b "-L{vendor.parent}" -lvendor)
        add_dependencies(by_option make_it)
        """,
        library("b"),
        PROGRAM,
    )
    project.configure(generator="Unix Makefiles")
    for version in (1, 2):
        foreign.archive(t, "a", foreign.compiled(t, versioned(version)))
        (project.source / "main.cpp").touch()
        project.build("-j", "4")
    for name in ("imported", "by_option"):
        assert_version(t, project.file(name), 2)


@gpu
def test_install_after_building_one_target(t):
    t.need_linux()
    install = "set(CMAKE_INSTALL_LIBDIR lib)\ncudardc_install(TARGETS a PACKAGE A COMPONENT dev)"
    project = t.built(LIBRARY + install, versioned(1))
    project.write(versioned(2))
    project.build("--target", "a")
    prefix = t.folder / "prefix"
    for options in ([], ["--component", "dev"]):
        t.says(project.install(prefix, *options, fails=True), 'CudaRdc: "a" cannot be installed')
    assert not prefix.exists()
    project.build()
    project.install(prefix)
    assert_version(t, bare_link(t, [prefix], ["a"], PROGRAM), 2)


def test_install_of_a_program_over_a_newer_exporter(t):
    t.need_linux()
    cmake = LIBRARY.replace("STATIC", "SHARED") + APP + "cudardc_enable(a EXPORT_DEVICE_CODE)\n"
    project = t.built(cmake + "cudardc_install(TARGETS app a PACKAGE A)", versioned(1), PROGRAM)
    project.write(versioned(2))
    project.build("--target", "a")
    output = project.install(t.folder / "prefix", fails=True)
    t.says(output, 'CudaRdc: "app" would mix two builds of a.cu: its device code comes from "a"')
    project.build()
    project.install(t.folder / "prefix")


def test_fallback_over_a_package_that_was_upgraded(t):
    t.need_lasting_module_ids()
    t.need_linux()
    cmake = LIBRARY + "cudardc_install(TARGETS a PACKAGE A)"
    first = package(t, "A", cmake, versioned(1)).rename(t.folder / "prefix")
    above = "find_package(A REQUIRED)\nadd_library(b STATIC b.cu)\ncudardc_enable(b)\n"
    above += "target_link_libraries(b PRIVATE A::a)\ncudardc_install(TARGETS b PACKAGE B)"
    prefixes = [first, package(t, "B", above, library("b"), over=[first])]
    project = consumer(t, prefixes, app_over("B", "B::b"), host("b"), options=[libraries_only(t)])
    replace_keeping_times(first, package(t, "A", cmake, versioned(2)))
    (project.source / "main.cpp").touch()
    t.says(
        project.build(fails=True),
        """
        CudaRdc: "app" would mix two builds of a.cu: its device code comes from "A::a",
        and its host code from another build or another library.
        Rebuild the packages that depend on "A::a", or install nvcc.
        """,
    )


def test_host_edit_does_not_redo_the_device_link(t):
    t.need_linux()
    project = t.built(
        "add_executable(app main.cpp a.cu)\ncudardc_enable(app)", library("a"), host("a")
    )
    (record,) = project.binary.rglob("linked.cmake")
    before = record.stat().st_mtime_ns
    project.write(host("a", "a"))
    project.build()
    assert record.stat().st_mtime_ns == before
    assert run(project.file("app"), env={"CUDARDC_RECORD": t.folder / "log"}).split() == ["1", "11"]
