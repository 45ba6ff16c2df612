"""cudardc_seal. Its runtime is out of the recorder's reach, so values are checked on a GPU only."""

from harness import gpu
from harness.process import run
from harness.settings import cmake_version, settings
from harness.sources import host, library, relay
from packages.producing import app_over, bare_link, consumer, package

CXX_API = """
    extern "C" int foo_run(int);
    namespace foo {
    struct Shape { virtual ~Shape(); };
    Shape::~Shape() {}
    template <class T> T twice(T value) { return 2 * foo_run(value); }
    template int twice<int>(int);
    }
    inline int& calls() { static int count; return count; }
    int internal() { return ++calls(); }
    """
SEALED = """
    add_library(core STATIC core.cu)
    cudardc_enable(core DYNAMIC_PARALLELISM)
    add_library(foo STATIC foo.cpp api.cpp)
    target_link_libraries(foo PRIVATE core)
    target_include_directories(foo PUBLIC include)
    cudardc_seal(foo_sealed FROM foo EXPORTS foo_* foo::*)
    """
FILES = (
    library("core", launches=True),
    relay("foo", to="core"),
    {"api.cpp": CXX_API, "include/foo.h": "int foo_run(int);\n"},
)
C_PROGRAM = {"main.c": '#include "foo.h"\n' + host("foo", "foo", file="main.c")["main.c"]}


@gpu
def test_sealed_library_needs_no_toolkit(t):
    t.need_linux()
    install = "cudardc_install(TARGETS foo_sealed PACKAGE Foo HEADERS include)"
    foo = package(t, "Foo", SEALED + install, *FILES)
    archive = foo / "lib/libfoo_sealed.a"
    table = run("nm", "-g", "-C", "--defined-only", archive).splitlines()
    shown = {line.split(maxsplit=2)[2] for line in table if line[:1] == "0"}
    assert {"foo_run", "int foo::twice<int>(int)", "vtable for foo::Shape"} <= shown
    assert all("foo" in name for name in shown), shown
    assert "cuda" not in run("nm", "-u", archive).lower()

    (t.folder / "main.c").write_text(C_PROGRAM["main.c"])
    system = ["-lstdc++", "-lm", "-lrt", "-lpthread", "-ldl"]
    run(settings().cc, "main.c", f"-I{foo}/include", archive, *system, "-o", "plain", cwd=t.folder)
    assert len(run(t.folder / "plain").split()) == 2
    t.expect(t.folder / "plain", "1 11", simulate=False)

    nowhere = [f"-DCUDAToolkit_ROOT={t.folder}"]
    cmake = app_over("Foo", "Foo::foo_sealed", source="main.c")
    project = consumer(t, [foo], cmake, C_PROGRAM, languages="C", options=nowhere)
    t.expect(project.file("app"), "1 11", simulate=False)
    t.expect(bare_link(t, [foo], ["foo_sealed"], C_PROGRAM), "1 11", simulate=False)


@gpu
def test_two_sealed_libraries_beside_own_code(t):
    t.need_linux()
    t.need_tool("ninja")
    project = t.project(
        SEALED
        + """
        add_library(bar OBJECT bar.cpp)
        target_link_libraries(bar PRIVATE core)
        cudardc_seal(bar_sealed FROM bar EXPORTS bar_run)
        add_executable(app main.cpp own.cu)
        cudardc_enable(app DYNAMIC_PARALLELISM)
        target_link_libraries(app PRIVATE foo_sealed bar_sealed core)
        """,
        *FILES,
        relay("bar", to="core"),
        library("own", uses="core", launches=True),
        host("foo", "bar", "own", "core", "foo"),
    )
    project.configure(generator="Ninja Multi-Config")
    project.build()
    _, log = t.record([project.file("app")])
    assert log.read_text().count("kernel core_kernel") == 1
    t.expect(project.file("app"), "1 10 100 1100 10001", simulate=False)


def test_pattern_that_matches_nothing(t):
    t.need_linux()
    project = t.project(SEALED.replace("foo::*", "fuu::*"), *FILES)
    project.configure(generator="Unix Makefiles")
    t.says(
        project.build(fails=True),
        """
        CudaRdc: no symbol of "foo_sealed" matches the EXPORTS pattern "fuu::*".
        Correct or remove it. Patterns match demangled names, such as: ...foo_run
        """,
    )


def test_whole_archives_stay_whole(t):
    t.need_linux()
    forms = {"flags": "-Wl,--whole-archive backends -Wl,--no-whole-archive"}
    if cmake_version() >= (3, 24):
        forms["feature"] = '"$<LINK_LIBRARY:WHOLE_ARCHIVE,backends>"'
    cmake = "add_library(core STATIC core.cu)\ncudardc_enable(core)\n"
    cmake += "add_library(backends STATIC backend.cpp)\nadd_library(unused STATIC unused.cpp)\n"
    for name, items in forms.items():
        cmake += f"""
            add_library({name} STATIC count.cpp)
            target_link_libraries({name} PRIVATE core {items} unused)
            cudardc_seal({name}_sealed FROM {name} EXPORTS count_run)
            add_executable(over_{name} main.cpp)
            target_link_libraries(over_{name} PRIVATE {name}_sealed)
            """
    files = {
        "count.cpp": 'int registered;\nextern "C" int count_run(int) { return registered; }',
        "backend.cpp": "extern int registered;\nstatic const int self = registered += 1;",
        "unused.cpp": "extern int registered;\nstatic const int self = registered += 10;",
    }
    project = t.built(cmake, library("core"), files, host("count"))
    for name in forms:
        assert run(project.file(f"over_{name}")).split() == ["1"]
