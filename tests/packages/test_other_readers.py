"""A package as other things than an installed config file give it: a build tree, a .cps file,
try_compile's copy, and a .pc file."""

import shlex
import shutil

from harness import gpu
from harness.process import run
from harness.settings import settings
from harness.sources import host, library

from .producing import app_over, bare_link, consumer, libraries_only, package, prefix_path

CHECKS = """
    function(find)
      find_package(Foo REQUIRED)
    endfunction()
    find()
    include(CheckCSourceCompiles)
    set(CMAKE_REQUIRED_LIBRARIES Foo::core Foo::a Foo::b)
    check_c_source_compiles(
      "int a_run(int), b_run(int); int main(void) { return a_run(1) + b_run(1); }" HAS_BOTH)
    set(CMAKE_REQUIRED_LIBRARIES Foo::core)
    check_c_source_compiles("int a_run(int); int main(void) { return a_run(1); }" HAS_OTHER)
    message(STATUS "answers: <${HAS_BOTH}> <${HAS_OTHER}>")
    """
CONFIG_FILE = {
    "FooConfig.cmake": """
        include("${CMAKE_CURRENT_LIST_DIR}/CudaRdc/CudaRdc.cmake")
        include("${CMAKE_CURRENT_LIST_DIR}/FooTargets.cmake")
        """
}


@gpu
def test_build_tree_and_try_compile(t):
    """No fallback could serve the two siblings, of which one launches kernels."""
    t.need_linux()
    producer = t.built(
        """
        add_library(core SHARED core.cu)
        cudardc_enable(core EXPORT_DEVICE_CODE)
        add_library(a STATIC a.cu)
        cudardc_enable(a DYNAMIC_PARALLELISM)
        add_library(b STATIC b.cu)
        cudardc_enable(b)
        target_link_libraries(a PRIVATE core)
        target_link_libraries(b PRIVATE core)
        cudardc_install(TARGETS core a b EXPORT Foo DESTINATION lib/cmake/Foo)
        configure_file(FooConfig.cmake . COPYONLY)
        export(EXPORT Foo NAMESPACE Foo:: FILE FooTargets.cmake)
        """,
        library("core"),
        library("a", uses="core", launches=True),
        library("b", uses="core"),
        CONFIG_FILE,
    )
    tree = [producer.binary]
    cmake = CHECKS + app_over("Foo", "Foo::a Foo::b", source="main.c")
    user = consumer(t, tree, cmake, host("a", "b", file="main.c"), languages="C")
    t.says(user.log, "answers: <1> <>")

    # The planner's refusal is an answer, and no error of the project that asks.
    asking = t.project(CHECKS, languages="C", cudardc=False)
    t.says(asking.configure(prefix_path(tree), libraries_only(t), cuda=False), "answers: <> <>")

    changed = library("core")["core.cu"].replace("+= amount", "+= amount + 0 * clock()")
    producer.write({"core.cu": changed + "__device__ int core_more;"})
    producer.build("--target", "core")
    t.says(user.build(fails=True), "CudaRdc: ...")
    producer.build()
    user.build()
    t.expect(user.file("app"), "1 11", {"app": "a b core"})


@gpu
def test_cps_file(t):
    t.need_linux()
    t.need_cmake("4.3")
    producer = t.built(
        """
        set(CMAKE_INSTALL_LIBDIR lib)
        install(PACKAGE_INFO Foo EXPORT Foo)
        add_library(core STATIC core.cu)
        cudardc_enable(core)
        target_compile_features(core PUBLIC cuda_std_17)
        target_compile_options(core INTERFACE $<$<COMPILE_LANGUAGE:CUDA>:-rdc=true>)
        cudardc_install(TARGETS core EXPORT Foo)
        """,
        library("core"),
    )
    foo = t.folder / "foo"
    producer.install(foo)
    assert "Removing files" not in producer.install(foo)
    manifest = (producer.binary / "install_manifest.txt").read_text()
    assert "Foo-CudaRdcConfig.cmake" in manifest
    producer.delete()

    cmake = """
        find_package(Foo REQUIRED COMPONENTS core)
        include(CheckFunctionExists)
        set(CMAKE_REQUIRED_LIBRARIES Foo::core)
        check_function_exists(core_run HAS_CORE)
        message(STATUS "answer: <${HAS_CORE}>")
        add_executable(app main.c)
        target_link_libraries(app PRIVATE Foo::core)
        """
    user = consumer(t, [foo], cmake, host("core", file="main.c"), languages="C")
    t.says(user.log, "answer: <1>")
    t.expect(user.file("app"), "1", {"app": "core"})

    moved = foo.rename(t.folder / "moved")
    cmake = app_over("Foo", "Foo::core", source="main.cpp own.cu")
    files = (library("own", uses="core"), host("own", "core"))
    user = consumer(t, [moved], cmake, *files, languages="CXX CUDA")
    t.expect(user.file("app"), "1 11", {"app": "core own"})


@gpu
def test_pkg_config_usage(t):
    t.need_linux()
    t.need_toolkit_file("libcudart.so")
    vendor = t.folder / "vendor"
    vendor.mkdir()
    (vendor / "vendor.h").write_text("")
    run(settings().cc, "-shared", "-xc", "/dev/null", "-o", vendor / "libodd-name.so")
    shutil.copy(vendor / "libodd-name.so", vendor / "libsearched.so")
    below = f"""
        find_package(CUDAToolkit REQUIRED)
        add_library(Vendor::open SHARED IMPORTED)
        set_target_properties(Vendor::open PROPERTIES
          IMPORTED_LOCATION "{vendor}/libodd-name.so"
          INTERFACE_INCLUDE_DIRECTORIES "{vendor}"
          INTERFACE_LINK_DIRECTORIES "{vendor}"
          INTERFACE_LINK_LIBRARIES "searched;CUDA::cudart_static"
          INTERFACE_COMPILE_DEFINITIONS OPEN)
        add_library(Vendor::hidden INTERFACE IMPORTED)
        target_compile_definitions(Vendor::hidden INTERFACE WRONG)
        target_link_options(Vendor::hidden INTERFACE LINKER:--defsym,from_option=main)
        add_library(foo STATIC ../foo.cu)
        cudardc_enable(foo)
        target_link_libraries(foo PUBLIC Vendor::open PRIVATE Vendor::hidden)
        target_link_options(foo INTERFACE $<DEVICE_LINK:-w>)
        target_compile_options(foo INTERFACE "SHELL:-D PLAIN" $<$<COMPILE_LANGUAGE:C,CXX>:-DHOST>
          $<$<COMPILE_LANGUAGE:CUDA>:-DWRONG> $<$<NOT:$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>>:-DNOT>)
        add_library(twin SHARED ../twin.cpp)
        set_property(TARGET twin PROPERTY OUTPUT_NAME foo)
        cudardc_install(TARGETS foo twin PACKAGE Foo)
        """
    files = (library("foo"), {"below/CMakeLists.txt": below, "twin.cpp": "int foo_run;"})
    foo = package(t, "Foo", "add_subdirectory(below)", *files)
    checks = """
        #include <cuda_runtime_api.h>
        #include <vendor.h>
        #if !(OPEN && PLAIN && HOST && NOT) || WRONG
        #error The definitions are wrong.
        #endif
        extern int from_option;
        int* volatile address = &from_option;
        """
    program = bare_link(t, [foo], ["foo"], {"main.cpp": checks + host("foo")["main.cpp"]})
    t.expect(program, "1", {program.name: "foo"})
    words = shlex.split((foo / "lib/pkgconfig/foo.pc").read_text().split("Libs:")[1])
    assert {"-lsearched", f"{vendor}/libodd-name.so"} < set(words) and "-w" not in words
