"""Shapes of static link graphs."""

from harness import gpu
from harness.sources import host, library, relay

DIAMOND = (library("core"), library("a", uses="core"), library("b", uses="core", launches=True))


@gpu
def test_diamond(t):
    project = t.built(
        """
        foreach(name core a b)
          add_library(${name} STATIC ${name}.cu)
          cudardc_enable(${name})
        endforeach()
        target_link_libraries(a PRIVATE core)
        target_link_libraries(b PUBLIC core)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE a b)
        """,
        *DIAMOND,
        host("a", "b", "core"),
    )
    t.expect(project.file("app"), "1 11 111", {"app": "a b core"})


@gpu
def test_cycle(t):
    project = t.built(
        """
        add_library(left STATIC a.cu d.cu)
        add_library(right STATIC b.cu c.cu)
        cudardc_enable(left)
        cudardc_enable(right)
        target_link_libraries(left PRIVATE right)
        target_link_libraries(right PRIVATE left)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE left)
        """,
        library("a"),
        library("b", uses="a"),
        library("c"),
        library("d", uses="c"),
        host("a", "b", "c", "d"),
    )
    t.expect(project.file("app"), "1 11 100 1100", {"app": "a b c d"})


@gpu
def test_object_libraries(t):
    project = t.built(
        """
        add_library(core OBJECT core.cu)
        cudardc_enable(core)
        add_library(Test::core ALIAS core)
        add_library(a STATIC a.cu)
        cudardc_enable(a)
        target_link_libraries(a PRIVATE core)
        if(UNIX)
          target_sources(a PRIVATE empty.cpp)
          target_precompile_headers(a PRIVATE <cstdio>)
        endif()
        add_library(plain STATIC front.cpp $<TARGET_OBJECTS:core>)
        add_library(objects INTERFACE)
        target_link_libraries(objects INTERFACE $<TARGET_OBJECTS:core>)
        add_library(sources INTERFACE)
        target_sources(sources INTERFACE $<TARGET_OBJECTS:core>)

        foreach(library Test::core plain objects sources)
          string(MAKE_C_IDENTIFIER over_${library} name)
          add_executable(${name} main.cpp)
          target_link_libraries(${name} PRIVATE ${library})
        endforeach()
        add_executable(over_both both.cpp)
        target_link_libraries(over_both PRIVATE a plain)
        """,
        library("core"),
        library("a", uses="core"),
        relay("front", to="core"),
        {"empty.cpp": ""},
        host("core", "core"),
        host("a", "front", file="both.cpp"),
    )
    for name in ("over_Test__core", "over_plain", "over_objects", "over_sources"):
        t.expect(project.file(name), "1 11", {name: "core"})
    t.expect(project.file("over_both"), "1 11", {"over_both": "a core"})


@gpu
def test_objects_under_host_with_kernels(t):
    project = t.built(
        """
        add_library(core OBJECT core.cu)
        add_library(b OBJECT b.cu)
        add_library(objects INTERFACE)
        target_link_libraries(objects INTERFACE $<TARGET_OBJECTS:core>)
        add_executable(app main.cpp a.cu)
        target_link_libraries(app PRIVATE objects b)
        foreach(name core b app)
          cudardc_enable(${name})
        endforeach()
        """,
        *DIAMOND,
        host("a", "b", "core"),
    )
    t.expect(project.file("app"), "1 11 111", {"app": "a b core"})


@gpu
def test_objects_in_two_archives_under_host_with_kernels(t):
    project = t.built(
        """
        add_library(core OBJECT core.cu)
        add_library(left STATIC $<TARGET_OBJECTS:core>)
        add_library(right STATIC $<TARGET_OBJECTS:core>)
        add_executable(app main.cpp a.cu)
        target_link_libraries(app PRIVATE left right)
        cudardc_enable(core)
        cudardc_enable(app)
        """,
        *DIAMOND[:2],
        host("a", "core"),
    )
    t.expect(project.file("app"), "1 11", {"app": "a core"})


@gpu
def test_private_chain_through_plain_archive(t):
    project = t.built(
        """
        add_library(core STATIC core.cu)
        cudardc_enable(core)
        add_library(plain STATIC plain.cpp)
        target_link_libraries(plain PRIVATE core)
        add_library(a STATIC a.cu)
        cudardc_enable(a)
        target_link_libraries(a PRIVATE plain)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE a)
        """,
        library("core"),
        relay("plain", to="core"),
        library("a", uses="core"),
        host("a", "plain"),
    )
    t.expect(project.file("app"), "1 11", {"app": "a core"})


@gpu
def test_interface_libraries_and_aliases(t):
    project = t.built(
        """
        add_library(core STATIC core.cu)
        add_library(Test::core ALIAS core)
        cudardc_enable(Test::core)
        add_library(bundle INTERFACE)
        add_library(Test::bundle ALIAS bundle)
        target_link_libraries(bundle INTERFACE Test::core)
        add_library(sources INTERFACE)
        target_sources(sources INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/a.cu)
        add_library(a STATIC empty.cpp)
        cudardc_enable(a)
        target_link_libraries(a PRIVATE sources Test::bundle)
        add_executable(app main.cpp)
        add_subdirectory(elsewhere)
        """,
        {"empty.cpp": "", "elsewhere/CMakeLists.txt": "target_link_libraries(app PRIVATE a)"},
        *DIAMOND[:2],
        host("a", "core"),
    )
    t.expect(project.file("app"), "1 11", {"app": "a core"})


@gpu
def test_whole_archive_and_link_group(t):
    t.need_cmake("3.24")
    project = t.built(
        """
        foreach(name core a)
          add_library(${name} STATIC ${name}.cu)
          cudardc_enable(${name})
        endforeach()
        set(whole "$<LINK_LIBRARY:WHOLE_ARCHIVE,a,core>")
        set(group a core)
        if(UNIX)
          set(group "$<LINK_GROUP:RESCAN,a,core>")
        endif()
        add_executable(whole main.cpp)
        add_executable(group main.cpp)
        target_link_libraries(whole PRIVATE ${whole})
        target_link_libraries(group PRIVATE ${group})
        add_executable(own main.cpp b.cu)
        cudardc_enable(own)
        target_link_libraries(own PRIVATE ${whole})
        """,
        *DIAMOND,
        host("a", "core"),
    )
    for name in ("whole", "group"):
        t.expect(project.file(name), "1 11", {name: "a core"})
    t.expect(project.file("own"), "1 11", {"own": "a b core"})


@gpu
def test_whole_archive_in_cycle(t):
    t.need_cmake("3.31")
    project = t.built(
        """
        foreach(name core a)
          add_library(${name} STATIC ${name}.cu)
          cudardc_enable(${name})
        endforeach()
        target_link_libraries(a PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,core>)
        target_link_libraries(core PRIVATE a)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE a)
        add_executable(own main.cpp b.cu)
        cudardc_enable(own)
        target_link_libraries(own PRIVATE a)
        """,
        *DIAMOND,
        host("a", "core"),
    )
    t.expect(project.file("app"), "1 11", {"app": "a core"})
    t.expect(project.file("own"), "1 11", {"own": "a b core"})


@gpu
def test_generator_expressions(t):
    """Linking `unwanted` would define a's device function twice, and omitting `a` not at all."""
    wanted = [
        "$<$<CONFIG:release,Other>:a>;$<$<CONFIG:Debug>:unwanted>",
        "optimized;a;debug;unwanted",
        "$<IF:$<BOOL:no>,unwanted,a>",
        "$<$<AND:$<NOT:0>,$<OR:0,$<BOOL:yes>>>:a>",
        "$<BUILD_INTERFACE:a>;$<INSTALL_INTERFACE:unwanted>",
        "$<$<PLATFORM_ID:Linux,Windows>:a>;$<$<PLATFORM_ID:Darwin>:unwanted>",
        "$<$<CXX_COMPILER_ID:GNU,Clang,MSVC>:a>;$<$<CUDA_COMPILER_ID:Clang>:unwanted>",
        "$<$<VERSION_GREATER_EQUAL:$<CUDA_COMPILER_VERSION>,11>:$<TARGET_NAME_IF_EXISTS:a>>",
        "$<$<STREQUAL:$<LOWER_CASE:$<CONFIG>>,release>:a;plain>",
        "a;$<$<AND:0,$<LINK_LANGUAGE:CXX>>:unwanted>;$<$<BOOL:$<TARGET_PROPERTY:X>>:plain>",
    ]
    hosts = "".join(
        f"add_executable(app{index} $<TARGET_OBJECTS:main>)\n"
        f"target_link_libraries(app{index} PRIVATE {links})\n"
        for index, links in enumerate(wanted)
    )
    project = t.built(
        """
add_library(a STATIC a.cu)
add_library(unwanted STATIC EXCLUDE_FROM_ALL unwanted/a.cu)
cudardc_enable(a)
cudardc_enable(unwanted)
add_library(plain INTERFACE)
add_library(main OBJECT main.cpp)
"""
        + hosts,
        library("a"),
        library("a", file="unwanted/a.cu"),
        host("a"),
    )
    for index in range(len(wanted)):
        t.expect(project.file(f"app{index}"), "1", {f"app{index}": "a"})


@gpu
def test_equal_file_names(t):
    project = t.built(
        """
        foreach(name a b)
          add_library(${name} STATIC ${name}/kernels.cu)
          set_property(TARGET ${name} PROPERTY OUTPUT_NAME same)
          set_property(TARGET ${name} PROPERTY ARCHIVE_OUTPUT_DIRECTORY ${name})
          cudardc_enable(${name})
        endforeach()
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE a b)
        """,
        library("a", file="a/kernels.cu"),
        library("b", file="b/kernels.cu"),
        host("a", "b", "a"),
    )
    t.expect(project.file("app"), "1 10 101", {"app": "a b"})


@gpu
def test_third_party_separable_target(t):
    project = t.built(
        """
        add_library(core STATIC core.cu)
        set_property(TARGET core PROPERTY CUDA_SEPARABLE_COMPILATION ON)
        add_library(a STATIC a.cu)
        cudardc_enable(a)
        target_link_libraries(a PRIVATE core)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE a)
        """,
        *DIAMOND[:2],
        host("a", "core"),
    )
    t.expect(project.file("app"), "1 11", {"app": "a core"})


@gpu
def test_resolve_device_symbols_on_every_library(t):
    """`other` reaches nothing marked, but relied on the device link inside `core`."""
    project = t.built(
        """
        add_subdirectory(cuda)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE a)
        add_executable(other other.cpp)
        target_link_libraries(other PRIVATE core)
        """,
        {
            "cuda/CMakeLists.txt": """
                enable_language(CUDA)
                include(CudaRdc)
                set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)
                set(CMAKE_CUDA_RESOLVE_DEVICE_SYMBOLS ON)
                add_library(core STATIC ../core.cu)
                add_library(a STATIC ../a.cu)
                cudardc_enable(a)
                target_link_libraries(a PRIVATE core)
                """
        },
        *DIAMOND[:2],
        host("a", "core"),
        host("core", file="other.cpp"),
        languages="CXX",
    )
    t.expect(project.file("app"), "1 11", {"app": "a core"})
    t.expect(project.file("other"), "1", {"other": "core"})


@gpu
def test_link_added_by_a_deferred_call(t):
    project = t.built(
        """
        add_library(a STATIC a.cu)
        cudardc_enable(a)
        add_subdirectory(host)
        cmake_language(DEFER CALL target_link_libraries app PRIVATE a)
        set_property(TARGET app PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS OFF)
        """,
        {"host/CMakeLists.txt": "add_executable(app ../main.cpp)"},
        library("a"),
        host("a"),
    )
    t.expect(project.file("app"), "1", {"app": "a"})
