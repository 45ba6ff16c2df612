"""Other people's RDC, with no cudardc_import or with its SHARED."""

import re

from harness import Skip, fatbins, foreign, gpu
from harness.needs import two_generations
from harness.process import run
from harness.settings import cuda_version, settings, version
from harness.sources import host, library, relay
from packages.producing import app_over, consumer, package, prefix_path

from .switching import SEPARABLE, SWITCH, program, switched


def imported(name, path):
    location = f'set_property(TARGET {name} PROPERTY IMPORTED_LOCATION "{path}")\n'
    return f"add_library({name} STATIC IMPORTED GLOBAL)\n{location}"


def vendor(t, name, *numbers):
    options = [f"-gencode=arch=compute_{number},code=sm_{number}" for number in numbers]
    compiled = foreign.compiled(t, library(name), *options)
    return imported(f"Vendor::{name}", foreign.archive(t, name, compiled))


@gpu
def test_archive_under_a_pure_host_and_in_a_package(t):
    core = vendor(t, "core")
    cmake = "include(CudaRdc)\n" + core + program("app", "Vendor::core")
    project = t.built(cmake, host("core"), languages="CXX")
    t.expect(project.file("app"), "1", {"app": "core"})

    cmake = core + "add_library(a STATIC a.cu)\ncudardc_enable(a)\n"
    cmake += "target_link_libraries(a PRIVATE Vendor::core)\ncudardc_install(TARGETS a PACKAGE A)"
    prefix = package(t, "a", cmake, library("a", uses="core"))
    project = consumer(t, [prefix], core + app_over("A", "A::a"), host("a", "core"))
    t.expect(project.file("app"), "1 11", {"app": "a core"})


def built_late(name, archive):
    late = f"${{CMAKE_BINARY_DIR}}/late-{archive.name}"
    return f"""
        include(ExternalProject)
        ExternalProject_Add(make_{name} SOURCE_DIR "${{CMAKE_SOURCE_DIR}}" CONFIGURE_COMMAND ""
          BUILD_COMMAND "${{CMAKE_COMMAND}}" -E copy "{archive.as_posix()}" "{late}"
          INSTALL_COMMAND "" BUILD_BYPRODUCTS "{late}")
        {imported(f"Vendor::{name}", late)}
        add_dependencies(Vendor::{name} make_{name})
        """


@gpu
def test_archive_that_an_external_project_builds(t):
    """Until it is built, nothing tells an archive of RDC from a plain one."""
    core = foreign.archive(t, "core", foreign.compiled(t, library("core")))
    plain = foreign.archive(t, "plain", foreign.compiled(t, {"plain.cpp": "int main() {}"}))
    cmake = built_late("core", core) + program("app", "Vendor::core")
    cmake += built_late("plain", plain) + program("bare", "Vendor::plain", sources="no.cpp")
    project = switched(t, cmake, host("core"), {"no.cpp": ""}, languages="CXX")
    t.expect(project.file("app"), "1", {"app": "core"})
    run(project.file("bare"))
    assert b".nv_fatbin" not in project.file("bare").read_bytes()

    marked = built_late("core", core) + program("app", "Vendor::core") + "cudardc_enable(app)"
    t.expect(t.built(marked, host("core")).file("app"), "1", {"app": "core"})


def test_architectures_are_a_ceiling(t):
    old, new = two_generations()
    cmake = vendor(t, "wide", 75, old, new) + vendor(t, "narrow", old) + vendor(t, "other", 75)
    cmake += f"add_library(a STATIC a.cu)\ncudardc_enable(a ARCHITECTURES {old}-real {new}-real)\n"
    cmake += "".join(program(name, "a", f"Vendor::{name}") for name in ("wide", "narrow", "other"))
    cmake += "cudardc_import(known TARGET Vendor::wide)\n" + program("imports", "a known")
    project = t.project(cmake, library("a"), host("a"))
    project.build("--target", "wide", "imports")
    for name in ("wide", "imports"):
        assert sorted(fatbins.linked_code(project.file(name))) == [f"sm_{old}", f"sm_{new}"]
    t.says(
        project.build("--target", "narrow", warns=True),
        f'"narrow" will not run on sm_{new}: "Vendor::narrow" has code only for sm_{old}.',
    )
    assert list(fatbins.linked_code(project.file("narrow"))) == [f"sm_{old}"]
    t.says(
        project.build("--target", "other", fails=True),
        'but other.cu of "Vendor::other" has code only for sm_75.',
    )


def test_archive_from_a_newer_toolkit_is_named(t):
    t.need_linux()
    nvcc = settings().other_nvcc.split(";")[-1]
    release = nvcc and re.search(r"release ([\d.]+)", run(nvcc, "--version"))[1]
    if not nvcc or version(release) <= cuda_version()[:2]:
        raise Skip("needs a newer toolkit last in CUDARDC_OTHER_NVCC")
    (t.folder / "core.cu").write_text(library("core")["core.cu"])
    run(nvcc, "-dc", "-arch=sm_80", "core.cu", "-o", "core.o", cwd=t.folder)
    cmake = imported("Vendor::core", foreign.archive(t, "core", t.folder / "core.o"))
    t.says(
        t.project(cmake + program("app", "Vendor::core"), host("core")).build(fails=True),
        """
        "app" is linked with CUDA ..., which cannot read the device code of
        "Vendor::core". That comes from a newer toolkit
        """,
    )


@gpu
def test_runtime_overrules_an_imported_link(t):
    cmake = "find_package(CUDAToolkit REQUIRED)\n" + vendor(t, "core")
    cmake += """
        target_link_libraries(Vendor::core INTERFACE $<LINK_ONLY:CUDA::cudart_static>)
        add_library(framework INTERFACE IMPORTED)
        target_link_libraries(framework INTERFACE CUDA::cudart)
        """
    for runtime in ("Shared", "Static"):
        cmake += program(
            runtime, "Vendor::core framework" if runtime == "Shared" else "framework Vendor::core"
        )
        cmake += f"cudardc_enable({runtime} RUNTIME {runtime})\n"
    project = t.built(cmake, host("core"))
    for runtime in ("Shared", "Static"):
        wanted = run("nm", "-D", "--undefined-only", project.file(runtime))
        assert (" __cudaRegisterFatBinary" in wanted) == (runtime == "Shared")
        t.expect(project.file(runtime), "1", {runtime: "core"})


@gpu
def test_objects_in_both_an_archive_and_a_shared_library(t):
    t.need_linux()
    geometry = """
        add_library(objects OBJECT core.cu)
        add_library(archive STATIC $<TARGET_OBJECTS:objects>)
        foreach(name shared closed symbolic)
          add_library(${name} SHARED $<TARGET_OBJECTS:objects>)
        endforeach()
        set_property(TARGET shared symbolic PROPERTY CUDA_RUNTIME_LIBRARY Shared)
        target_link_options(symbolic PRIVATE $<HOST_LINK:LINKER:-Bsymbolic>)
        install(TARGETS archive shared closed symbolic EXPORT G)
        install(EXPORT G FILE GConfig.cmake NAMESPACE G:: DESTINATION lib/cmake/G)
        """
    prefix = package(t, "g", SEPARABLE + geometry, library("core"), cudardc=False)
    project = t.project(
        """
        find_package(G REQUIRED)
        cudardc_import(geometry TARGET G::archive ${TWIN})
        add_library(a SHARED a.cu)
        cudardc_enable(a EXPORT_DEVICE_CODE)
        target_link_libraries(a PRIVATE geometry)
        cudardc_install(TARGETS a PACKAGE A)
        """
        + program("app", "G::shared a"),
        library("a", uses="core"),
        host("core", "a"),
    )
    t.says(
        project.configure(prefix_path([prefix]), fails=True),
        """
        "app" would get the same device code from the shared library "G::shared" and
        from the archive "G::archive", and so two copies of each device variable.
        """,
    )
    for name, fault in {"closed": "it holds a static cudart", "symbolic": "it hides its"}.items():
        t.says(project.configure(f"-DTWIN=SHARED;G::{name}", fails=True), fault)
    project.configure("-DTWIN=SHARED;G::shared")
    project.build()
    t.expect(project.file("app"), "1 11", {"app": "a core"})

    project.install(t.folder / "a")
    prefixes, main = [t.folder / "a", prefix], host("core", "a")
    output = consumer(t, prefixes, app_over("A", "A::a"), main, fails=True)
    t.says(output, '"A::a" shares the device code of "G::shared" and "G::archive",')
    cmake = "find_package(G REQUIRED)\n" + app_over("A", "A::a G::shared")
    t.expect(consumer(t, prefixes, cmake, main).file("app"), "1 11", {"app": "a core"})


@gpu
def test_thin_archives(t):
    thin = foreign.archive(t, "core", foreign.compiled(t, library("core")), mode="qcsT")
    project = t.built(
        f"""
        set(CMAKE_CUDA_ARCHIVE_CREATE "<CMAKE_AR> qcT <TARGET> <LINK_FLAGS> <OBJECTS>")
        add_library(a STATIC a.cu front.cpp)
        cudardc_enable(a)
        cudardc_import(core FILES "{thin}")
        """
        + program("app", "a core"),
        library("a", uses="core"),
        relay("front", to="a"),
        host("front", "core"),
    )
    t.expect(project.file("app"), "1 11", {"app": "a core"})


@gpu
def test_installed_exporter_over_odd_archives(t):
    """Its dependents need the members of a thin archive, and not another's own device link."""
    t.need_linux()
    thin = foreign.archive(t, "core", foreign.compiled(t, library("core")), mode="qcsT")
    cmake = f"""
        add_library(old STATIC old.cu)
        set_property(TARGET old PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS ON)
        add_library(a SHARED a.cu)
        cudardc_enable(a EXPORT_DEVICE_CODE)
        target_link_libraries(a PRIVATE old "{thin}")
        cudardc_install(TARGETS a PACKAGE A)
        """
    files = (library("old"), library("a", uses="core"))
    prefix = package(t, "a", SEPARABLE + cmake, *files, options=[SWITCH])
    project = consumer(t, [prefix], app_over("A", "A::a"), host("a", "core", "old"))
    t.expect(project.file("app"), "1 11 100", {"app": "a core old"})
