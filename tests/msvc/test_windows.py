"""What is particular to Windows."""

import os
import shutil
from pathlib import Path

from harness import gpu
from harness.process import run
from harness.settings import on_visual_studio, settings
from harness.sources import host, library
from packages.producing import app_over, consumer, simple

FILES = (library("a", launches=True), library("own", uses="a"), host("a", "a"))
APP = """
    add_library(a STATIC a.cu)
    cudardc_enable(a DYNAMIC_PARALLELISM)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE a)
    """


@gpu
def test_each_c_runtime(t):
    t.need_windows()
    choice = 'set(CMAKE_MSVC_RUNTIME_LIBRARY "MultiThreaded$<$<CONFIG:Debug>:Debug>")\n'
    for cmake, policies in ((choice + APP, "3.21"), (APP, "3.21"), (APP, "3.10")):
        project = t.project(cmake, *FILES, policies=policies)
        project.configure(generator=None if on_visual_studio() else "Ninja Multi-Config")
        for config in ("Debug", "Release"):
            project.build(config=config)
            t.expect(project.file("app", config), "1 11", {"app": "a"})


def test_c_runtime_mismatch(t):
    t.need_windows()
    t.refused(
        APP + "set_property(TARGET app PROPERTY MSVC_RUNTIME_LIBRARY MultiThreaded)",
        """
        CudaRdc: in ..., "app" uses the C runtime /MT, but "a" uses /MD...
          app -> a
        Give both the same MSVC_RUNTIME_LIBRARY; CMAKE_MSVC_RUNTIME_LIBRARY sets it for all.
        """,
        *FILES,
    )


@gpu
def test_lto_and_source_architectures_in_a_host(t):
    t.need_windows()
    project = t.built(
        APP
        + """
        target_sources(app PRIVATE own.cu)
        cudardc_enable(a LTO ARCHITECTURES 80 90)
        cudardc_enable(app LTO ARCHITECTURES 80 90)
        cudardc_set_source_architectures(app SOURCES own.cu ARCHITECTURES 90a)
        """,
        *FILES,
    )
    t.expect(project.file("app"), "1 11", {"app": "a own"})


def test_source_architectures_under_old_policies(t):
    t.need_windows()
    cmake = """
        add_executable(app main.cpp a.cu)
        cudardc_set_source_architectures(app SOURCES a.cu ARCHITECTURES 90a)
        """
    project = t.project(cmake, library("a"), host("a"), policies="3.10")
    project.configure("-Wno-dev")
    project.build()
    assert t.record([project.file("app")])[0].split() == ["1"]


def test_many_inputs_stay_off_the_command_line(t):
    t.need_windows()
    t.need_ninja()
    many = """
        foreach(index RANGE 300)
          add_library(a_library_with_a_long_name_${index} STATIC a.cu)
          cudardc_enable(a_library_with_a_long_name_${index})
          target_link_libraries(app PRIVATE a_library_with_a_long_name_${index})
        endforeach()
        """
    project = t.project(APP + many, *FILES)
    project.configure()
    (link,) = project.device_links("app")
    assert len(link) < 2000


def test_what_windows_cannot_do(t):
    t.need_windows()
    for cmake, message in {
        "add_library(s SHARED a.cu)\ncudardc_enable(s EXPORT_DEVICE_CODE)": """
            "s" has EXPORT_DEVICE_CODE, but on Windows device code cannot cross a DLL.
            Build "s" STATIC, or keep its kernels inside the DLL behind a C interface.
            """,
        APP + "cudardc_seal(s FROM a EXPORTS a_run)": """
            "s" cannot be sealed on Windows, whose linker cannot merge objects.
            Build a SHARED library with a C interface instead: a DLL is self-contained too.
            """,
        # Simulated: the variable is what CMake sets for that compiler.
        "set(MINGW TRUE)\n" + APP: """
            this project is built with MinGW, and on Windows nvcc works only with MSVC.
            Build the CUDA code with MSVC as a DLL with a C interface, and link that from MinGW.
            """,
    }.items():
        t.refused(cmake, f"CudaRdc: {message.strip()}", *FILES)


@gpu
def test_shared_cudart_under_old_policies(t):
    t.need_windows()
    project = t.built(APP + "cudardc_enable(a RUNTIME Shared)", *FILES, policies="3.18")
    assert list(project.file("app").parent.glob("cudart64_*.dll"))
    t.expect(project.file("app"), "1 11", {"app": "a"})


@gpu
def test_whole_archive_by_option(t):
    """How it is asked for before CMake 3.24."""
    t.need_windows()
    whole = """
        add_executable(own main.cpp own.cu)
        cudardc_enable(own)
        target_link_libraries(own PRIVATE a)
        target_link_options(own PRIVATE /WHOLEARCHIVE:$<TARGET_FILE:a>)
        add_executable(only_whole main.cpp)
        target_link_libraries(only_whole PRIVATE -WHOLEARCHIVE:$<TARGET_FILE:a> a)
        """
    project = t.built(APP + whole, *FILES)
    t.expect(project.file("own"), "1 11", {"own": "a own"})
    t.expect(project.file("only_whole"), "1 11", {"only_whole": "a"})


@gpu
def test_non_ascii_folders(t):
    t.need_windows()
    more = """
        add_executable(own main.cpp own.cu)
        cudardc_enable(own)
        target_link_libraries(own PRIVATE a)
        cudardc_add_fatbin(module FROM a)
        cudardc_install(TARGETS a PACKAGE A)
        """
    project = t.built(APP + more, *FILES, name="Jürgen é")
    project.install(t.folder / "préfixe")
    t.expect(project.file("app"), "1 11", {"app": "a"})
    t.expect(project.file("own"), "1 11", {"own": "a own"})


@gpu
def test_folders_outside_the_code_page(t):
    """nvcc.exe compiles in no such folder, but a consumer's device link must read from one."""
    t.need_windows()
    prefix = simple(t, "a").rename(t.folder / "пакет 日本")
    project = consumer(t, [prefix], app_over("A", "A::a"), host("a", "a"), name="hôte")
    t.expect(project.file("app"), "1 11", {"app": "a"})


def test_default_architectures_include_the_gpu(t):
    """Simulated: a copy of the toolkit whose query reports an sm_90 GPU."""
    t.need_simulation()
    t.need_ninja()
    toolkit = t.folder / "toolkit"
    shutil.copytree(Path(settings().cuda_libraries).parents[1], toolkit, copy_function=os.symlink)
    query = toolkit / "bin/__nvcc_device_query.exe"
    query.unlink()
    (t.folder / "query.c").write_text('#include <stdio.h>\nint main(void) { puts("90"); }')
    run("x86_64-w64-mingw32-gcc-posix", t.folder / "query.c", "-o", query)
    project = t.project(APP, *FILES)
    project.configure(f"-DCMAKE_CUDA_COMPILER={toolkit}/bin/nvcc.exe", primed=False)
    assert project.planned("app")["architectures"]["value"] == ["sm_75", "sm_90"]


def test_32_bit_consumer(t):
    """Simulated: the variable is what CMake sets under -A Win32."""
    t.need_windows()
    message = 'CudaRdc: "a" is built for 32 bits, and CUDA needs 64.'
    t.refused("set(CMAKE_SIZEOF_VOID_P 4)\n" + APP, message, *FILES)
