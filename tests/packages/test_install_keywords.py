"""The keywords of install(TARGETS), file sets, versions and components."""

from harness import gpu
from harness.process import run
from harness.sources import host, library

from .producing import app_over, bare_link, consumer, libraries_only, prefix_path


def files_below(root):
    found = (path for path in root.rglob("*") if not path.is_dir())
    return {path.relative_to(root).as_posix() for path in found}


@gpu
def test_destinations_and_components(t):
    t.need_linux()
    project = t.built(
        """
        set(CMAKE_INSTALL_LIBDIR lib)
        add_library(a STATIC a.cu)
        cudardc_enable(a)
        set_target_properties(a PROPERTIES PUBLIC_HEADER a.h EXPORT_NAME first PREFIX "")
        add_library(core SHARED core.cu)
        cudardc_enable(core EXPORT_DEVICE_CODE)
        set_target_properties(core PROPERTIES SOVERSION 1 OUTPUT_NAME kernel)
        add_executable(tool tool.cpp)
        target_link_libraries(tool PRIVATE core)
        cudardc_install(
          TARGETS a core tool PACKAGE Foo VERSION 2.1 COMPATIBILITY AnyNewerVersion
          RUNTIME_DEPENDENCIES PRE_INCLUDE_REGEXES kernel PRE_EXCLUDE_REGEXES .*
          ARCHIVE DESTINATION lib/$<CONFIG> COMPONENT dev PERMISSIONS OWNER_READ OWNER_WRITE
          LIBRARY DESTINATION lib/foo COMPONENT run NAMELINK_COMPONENT dev
          RUNTIME DESTINATION libexec/foo/bin COMPONENT run
          PUBLIC_HEADER DESTINATION include/foo COMPONENT dev
          INCLUDES DESTINATION include/foo
        )
        add_library(unbuilt STATIC EXCLUDE_FROM_ALL tool.cpp)
        add_library(debug_only STATIC tool.cpp)
        cudardc_install(TARGETS unbuilt EXPORT Rest COMPONENT extra OPTIONAL EXCLUDE_FROM_ALL)
        cudardc_install(TARGETS debug_only EXPORT Rest COMPONENT extra CONFIGURATIONS Debug)
        """,
        library("a"),
        library("core"),
        host("core", file="tool.cpp"),
        {"a.h": ""},
    )
    for component in ("run", "Unspecified", "extra"):
        project.install(t.folder / component, "--component", component)
    assert files_below(t.folder / "run") == {"lib/foo/libkernel.so.1", "libexec/foo/bin/tool"}
    assert not files_below(t.folder / "Unspecified")
    assert not [name for name in files_below(t.folder / "extra") if name.endswith(".a")]
    project.install(t.folder / "run", "--component", "dev")
    project.delete()
    foo = (t.folder / "run").rename(t.folder / "foo")
    beside = {"lib/Release/a.a", "lib/Release/a_dlink.a", "lib/foo/libkernel_device.a"}
    assert beside < files_below(foo)
    assert (foo / "lib/Release/a_dlink.a").stat().st_mode & 0o777 == 0o600
    t.expect(foo / "libexec/foo/bin/tool", "1")

    def including_header(*names):
        return {"main.cpp": "#include <a.h>\n" + host(*names)["main.cpp"]}

    t.expect(bare_link(t, [foo], ["a"], including_header("a")), "1")
    t.expect(bare_link(t, [foo], ["core"], including_header("core")), "1")
    cmake = """
        find_package(Foo 1 QUIET COMPONENTS first second)
        message(STATUS "${Foo_FOUND}: ${Foo_NOT_FOUND_MESSAGE}")
        find_package(Foo 1 REQUIRED COMPONENTS first OPTIONAL_COMPONENTS a)
        message(STATUS "components: ${Foo_first_FOUND} ${Foo_core_FOUND} ${Foo_a_FOUND}")
        """
    cmake += app_over("Foo", "Foo::first")
    user = consumer(t, [foo], cmake, including_header("a"), options=[libraries_only(t)])
    t.says(user.log, "components: TRUE TRUE FALSE")
    t.says(user.log, '0: Foo has no component "second". Its components are: first core tool')
    t.expect(user.file("app"), "1", {"app": "a"})


def test_file_sets_of_every_kind(t):
    t.need_linux()
    t.need_cmake("4.4")
    project = t.built(
        """
        foreach(name one two)
          add_library(${name} INTERFACE)
          target_sources(${name} INTERFACE FILE_SET SOURCES BASE_DIRS ${name} FILES ${name}/a.cpp)
        endforeach()
        target_sources(one INTERFACE FILE_SET HEADERS FILES one.h)
        include(CudaRdc)
        set(CMAKE_INSTALL_LIBDIR lib)
        cudardc_install(TARGETS one two PACKAGE Foo FILE_SET HEADERS DESTINATION include/foo)
        """,
        {f"{name}/a.cpp": f"int {name}() {{ return 0; }}" for name in ("one", "two")},
        {"one.h": "int one(), two();"},
        languages="CXX",
    )
    project.install(t.folder / "foo")
    project.delete()
    main = {"main.cpp": "#include <one.h>\nint main() { return one() + two(); }"}
    user = t.project(app_over("Foo", "Foo::one Foo::two"), main, languages="CXX", cudardc=False)
    user.configure(prefix_path([t.folder / "foo"]), record=False, cuda=False)
    user.build()
    run(user.file("app"))
    assert "-I${prefix}/include/foo" in (t.folder / "foo/lib/pkgconfig/one.pc").read_text()


def test_wrong_install_keywords(t):
    messages = {
        "ARCHVE DESTINATION lib": 'has no keyword "ARCHVE". Did you mean ARCHIVE?',
        "ARCHIVE DESTINATON lib": 'has no keyword "DESTINATON". Did you mean DESTINATION?',
        "ARCHIVE DESTINATION ${unset} OPTIONAL": "was given ARCHIVE DESTINATION with no value.",
        "FILE_SET DESTINATION include": "was given FILE_SET with no value.",
        "RUNTIME NAMELINK_SKIP": "was given RUNTIME NAMELINK_SKIP, but only a shared library",
        "RUNTIME_DEPENDENCIES RUNTIME_DEPENDENCY_SET s": "cannot take RUNTIME_DEPENDENCIES",
        "RUNTIME_DEPENDENCY_TARGETS": "exports its targets, which rules out",
        "VERSION 1 COMPATIBILITY Newer": 'cannot use "Newer" as its COMPATIBILITY.',
        "COMPATIBILITY ExactVersion": "was given COMPATIBILITY but no VERSION.",
    }
    calls = "".join(f"cudardc_install(TARGETS a PACKAGE A {words})\n" for words in messages)
    project = t.project("include(CudaRdc)\nadd_library(a INTERFACE)\n" + calls, languages="CXX")
    output = project.configure(fails=True)
    for message in messages.values():
        t.says(output, f"CudaRdc: cudardc_install {message}")
