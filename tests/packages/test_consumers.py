"""One package under each kind of consumer."""

import shutil

from harness import gpu
from harness.process import run
from harness.settings import MODULES, cmake_path, on_visual_studio, on_windows, settings
from harness.sources import host, library, relay

from .producing import app_over, bare_link, consumer, libraries_only, package

FOO = """
    add_library(core STATIC core.cu)
    add_library(foo STATIC foo.cu)
    cudardc_enable(core)
    cudardc_enable(foo DYNAMIC_PARALLELISM)
    target_link_libraries(foo PRIVATE core)
    target_compile_features(foo PUBLIC cuda_std_17)
    target_include_directories(foo PUBLIC include)
    cudardc_install(TARGETS foo core PACKAGE Foo VERSION 1.2 HEADERS include)
    """
FOO_FILES = (
    library("core"),
    library("foo", uses="core", launches=True),
    {"include/foo/foo.h": "#define FOO_HEADER\n"},
)
PROGRAM = {
    name: "#include <foo/foo.h>\n" + host("foo", "core", file=name)[name]
    for name in ("main.cpp", "main.c")
}


@gpu
def test_cmake_consumers(t):
    foo = [package(t, "Foo", FOO, *FOO_FILES)]
    for languages, source in (("CXX", "main.cpp"), ("C", "main.c"), ("CXX CUDA", "main.cpp")):
        cmake = app_over("Foo 1.1", "Foo::foo", source=source)
        project = consumer(t, foo, cmake, PROGRAM, languages=languages)
        t.expect(project.file("app"), "1 11", {"app": "core foo"})

    kernels = app_over("Foo", "Foo::foo", source="main.cpp own.cu")
    files = (library("own", uses="core", launches=True), host("foo", "own"))
    for marking in (
        "set_property(TARGET app PROPERTY CUDA_SEPARABLE_COMPILATION ON)",
        f'include("{cmake_path(MODULES)}/CudaRdc.cmake")\ncudardc_enable(app)',
    ):
        project = consumer(t, foo, kernels + marking, *files, languages="CXX CUDA", policies="3.10")
        t.expect(project.file("app"), "1 11", {"app": "core foo own"})


@gpu
def test_package_found_in_a_subdirectory(t):
    foo = [package(t, "Foo", FOO, *FOO_FILES)]
    project = consumer(
        t,
        foo,
        """
        add_subdirectory(first)
        add_subdirectory(second)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE front)
        """,
        {
            "first/CMakeLists.txt": """
                find_package(Foo REQUIRED)
                add_library(local_name ALIAS Foo::foo)
                add_library(front STATIC ../front.cpp)
                target_link_libraries(front PRIVATE local_name)
                """,
            "second/CMakeLists.txt": """
                find_package(Foo REQUIRED)
                add_library(shared SHARED ../shared.cpp)
                target_link_libraries(shared PRIVATE Foo::foo)
                target_link_libraries(front PRIVATE shared)
                """,
        },
        relay("front", to="foo"),
        relay("shared", to="foo"),
        host("front", "shared", "core"),
    )
    t.expect(project.file("app"), "1 10 101", {"app": "core foo", "shared": "core foo"})


@gpu
def test_consumer_without_nvcc(t):
    foo = [package(t, "Foo", FOO, *FOO_FILES)]
    cmake = app_over("Foo", "Foo::core Foo::foo", source="main.c")
    project = consumer(t, foo, cmake, PROGRAM, languages="C", options=[libraries_only(t)])
    assert "device code" not in project.log
    t.expect(project.file("app"), "1 11", {"app": "core foo"})

    output = consumer(
        t,
        foo,
        cmake,
        PROGRAM,
        languages="C",
        options=[f"-DCUDAToolkit_ROOT={t.folder}"],
        fails=True,
    )
    t.says(output, 'CudaRdc: "app" needs the CUDA runtime, and no CUDA toolkit was found in')


@gpu
def test_pkg_config(t):
    t.need_linux()
    foo = [package(t, "Foo", FOO, *FOO_FILES)]
    linkers = [name for name in ("bfd", "gold", "lld") if shutil.which(f"ld.{name}")]
    for linker in linkers[:1] if settings().toolchain else linkers:
        for name, text in PROGRAM.items():
            program = bare_link(t, foo, ["foo"], {name: text}, f"-fuse-ld={linker}")
            t.expect(program, "1 11", {program.name: "core foo"})
    t.expect(bare_link(t, foo, ["core", "foo"], host("core", "foo")), "1 11")
    t.expect(bare_link(t, foo, ["core"], host("core")), "1")


@gpu
def test_debug_and_release_in_one_prefix(t):
    t.need_tool("ninja")
    several = settings().generator if on_visual_studio() else "Ninja Multi-Config"
    sources = (FOO_FILES[0], FOO_FILES[1], FOO_FILES[2], {"config.cpp": CONFIG_SOURCE})
    cmake = FOO + "target_sources(foo PRIVATE config.cpp)"
    prefix = t.folder / "prefix"
    for generator, configs in ((None, ["Debug"]), (several, ["Release"])):
        project = t.project(cmake, *sources)
        project.configure(generator=generator, config=configs[0])
        project.build()
        project.install(prefix)
        project.delete()
    for options in ([], [libraries_only(t)]):
        project = t.project(
            app_over("Foo", "Foo::foo"), host("foo", "config"), languages="CXX", cudardc=False
        )
        project.configure(f"-DCMAKE_PREFIX_PATH={prefix}", *options, generator=several, cuda=False)
        for config, prints in (("Debug", "1 0"), ("Release", "1 1"), ("RelWithDebInfo", "1 1")):
            project.build(config=config)
            t.expect(project.file("app", config), prints, {"app": "core foo"})


CONFIG_SOURCE = """
    #ifdef NDEBUG
    extern "C" int config_run(int) { return 1; }
    #else
    extern "C" int config_run(int) { return 0; }
    #endif
    """


def test_destdir_components_and_header_sets(t):
    t.need_linux()
    t.need_cmake("3.23")
    project = t.built(
        """
        set(CMAKE_INSTALL_LIBDIR lib)
        add_library(foo STATIC core.cu)
        cudardc_enable(foo)
        target_sources(foo PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/foo/foo.h)
        cudardc_install(TARGETS foo PACKAGE Foo NAMESPACE acme:: COMPONENT dev)
        install(FILES core.cu DESTINATION share COMPONENT other)
        """,
        *FOO_FILES,
    )

    def installed(component):
        root = t.folder / component
        project.install("/opt/foo", "--component", component, env={"DESTDIR": root})
        files = (path for path in (root / "opt/foo").rglob("*") if path.is_file())
        return {path.relative_to(root / "opt/foo").as_posix() for path in files}

    assert installed("other") == {"share/core.cu"} and installed("Unspecified") == set()
    wanted = {"include/foo/foo.h", "lib/libfoo.a", "lib/libfoo_dlink.a", "lib/pkgconfig/foo.pc"}
    assert wanted < installed("dev")
    source = {"main.cpp": "#include <foo/foo.h>\n" + host("core")["main.cpp"]}
    project = consumer(t, [t.folder / "dev/opt/foo"], app_over("Foo", "acme::foo"), source)
    assert t.record([project.file("app")])[0].split() == ["1"]


@gpu
def test_export_form(t):
    foo = package(
        t,
        "Foo",
        """
        add_library(parts OBJECT core.cu)
        add_library(foo STATIC foo.cu)
        cudardc_enable(parts)
        cudardc_enable(foo)
        target_link_libraries(foo PRIVATE parts)
        cudardc_install(TARGETS foo parts EXPORT FooSet DESTINATION lib/cmake/Foo)
        install(EXPORT FooSet NAMESPACE Mine:: DESTINATION lib/cmake/Foo)
        install(FILES FooConfig.cmake DESTINATION lib/cmake/Foo)
        """,
        *FOO_FILES,
        {
            "FooConfig.cmake": """
                include("${CMAKE_CURRENT_LIST_DIR}/CudaRdc/CudaRdc.cmake")
                include("${CMAKE_CURRENT_LIST_DIR}/FooSet.cmake")
                """
        },
    )
    project = consumer(t, [foo], app_over("Foo", "Mine::foo"), host("foo", "core"))
    t.expect(project.file("app"), "1 11", {"app": "core foo"})
    project = consumer(t, [foo], app_over("Foo", "Mine::parts"), host("core"))
    t.expect(project.file("app"), "1", {"app": "core"})


@gpu
def test_shared_library_package(t):
    foo = package(
        t,
        "Foo",
        """
        add_library(core STATIC core.cu)
        add_library(foo SHARED foo.cu)
        cudardc_enable(core)
        cudardc_enable(foo DYNAMIC_PARALLELISM)
        target_link_libraries(foo PRIVATE core)
        target_compile_features(foo PUBLIC cuda_std_17)
        cudardc_install(TARGETS foo PACKAGE Foo)
        """,
        *FOO_FILES,
    )
    project = consumer(t, [foo], app_over("Foo", "Foo::foo"), host("foo", "foo"))
    if on_windows():
        shutil.copy(foo / "bin/foo.dll", project.file("app").parent)
    else:
        t.expect(bare_link(t, [foo], ["foo"], host("foo", file="main.c")), "1")
    t.expect(project.file("app"), "1 11", {"foo": "core foo"})


@gpu
def test_package_that_links_cublas(t):
    t.need_linux()
    t.need_toolkit_file("libcublas.so")
    use = """
        #include <cublas_v2.h>
        extern "C" int blas_run(int v) { return cublasGetProperty(MAJOR_VERSION, &v), v > 11; }
        """
    cmake = (
        FOO
        + """
        find_package(CUDAToolkit REQUIRED)
        target_sources(foo PRIVATE blas.cpp)
        target_link_libraries(foo PRIVATE CUDA::cublas)
        """
    )
    foo = [package(t, "Foo", cmake, *FOO_FILES, {"blas.cpp": use})]
    t.expect(consumer(t, foo, app_over("Foo", "Foo::foo"), host("foo", "blas")).file("app"), "1 1")
    t.expect(bare_link(t, foo, ["foo"], host("foo", "blas")), "1 1")


def test_consumer_that_disagrees(t):
    cmake = (
        FOO + "cudardc_enable(core ARCHITECTURES 90 RUNTIME Static)\n"
        "cudardc_enable(foo ARCHITECTURES 90)"
    )
    foo = package(t, "Foo", cmake, *FOO_FILES)

    def refuses(extra, message):
        cmake = app_over("Foo", "Foo::foo") + extra
        files = (host("foo"), library("own"))
        t.says(consumer(t, [foo], cmake, *files, languages="CXX CUDA", fails=True), message)

    refuses(
        "target_sources(app PRIVATE own.cu)\ncudardc_enable(app ARCHITECTURES 80)",
        'CudaRdc: "app" is built for sm_80, but "Foo::foo" has code only for sm_90.',
    )
    refuses(
        "set_property(TARGET app PROPERTY CUDA_RUNTIME_LIBRARY Shared)",
        '"Foo::core" asks for the Static runtime.\napp -> Foo::foo -> Foo::core',
    )
    refuses(
        "set_property(TARGET Foo::core PROPERTY CUDARDC_PACKAGE_TOOLKIT 99.1)",
        """
        CudaRdc: "app" is linked with CUDA ..., but "Foo::core" was built with 99.1.
          app -> Foo::foo -> Foo::core
        Use CUDA 99.1 or later, or rebuild "Foo::core" with ...
        """,
    )
    refuses(
        "set_property(TARGET Foo::core PROPERTY CUDARDC_PACKAGE_FORMAT 3)",
        'CudaRdc: "Foo::core" has package format 3, and CudaRdc ... reads only up to 2.',
    )
    release = ".".join(settings().cuda_version.split(".")[:2])
    assert f'TOOLKIT "{release}"' in (foo / "lib/cmake/Foo/FooTargets.cmake").read_text()


def test_installed_program_finds_its_libraries(t):
    t.need_linux()
    cmake = """
        add_library(foo SHARED core.cu)
        cudardc_enable(foo RUNTIME Shared)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE foo)
        cudardc_install(TARGETS foo app PACKAGE Foo)
        """
    foo = package(t, "Foo", cmake, *FOO_FILES, host("core"))
    assert run(foo / "bin/app", env={"CUDARDC_RECORD": t.folder / "log"}).split() == ["1"]
