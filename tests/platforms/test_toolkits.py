"""Toolkits at both ends of the range, and for another processor."""

import shutil
import struct
from pathlib import Path

from harness import Skip, fatbins, foreign, gpu
from harness.needs import two_generations
from harness.process import run
from harness.settings import settings
from harness.sources import host, library
from packages.producing import app_over, consumer, simple

IMPORTING = """
    cudardc_import(vendor FILES "{}" {})
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE vendor)
    """


def check_cuda_11_is_refused(t, prefix, extra=""):
    t.says(
        consumer(t, [prefix], app_over("A", "A::a") + extra, host("a"), fails=True),
        """
        CudaRdc: "app" is linked with CUDA ..., but "A::a" was built with 11....
          app -> A::a
        CUDA 12 changed the device runtime and LTO. Use CUDA 11, from ... on, or rebuild "A::a" ...
        """,
    )


def test_package_that_names_cuda_11(t):
    """Simulated: only the package's property says 11.4."""
    t.need_cuda("12.0")
    naming = "set_property(TARGET A::a PROPERTY CUDARDC_PACKAGE_TOOLKIT 11.4)"
    check_cuda_11_is_refused(t, simple(t, "a"), naming)


def test_package_of_cuda_11(t):
    t.need_cuda("12.0")
    others = filter(None, settings().other_nvcc.split(";"))
    nvcc = next((one for one in others if "release 11." in run(one, "--version")), None)
    if nvcc is None:
        raise Skip("needs CUDA 11 in CUDARDC_OTHER_NVCC")
    cmake = "add_library(a STATIC a.cu)\ncudardc_enable(a)\ncudardc_install(TARGETS a PACKAGE A)"
    producer = t.project(cmake, library("a"))
    producer.configure(f"-DCMAKE_CUDA_COMPILER={nvcc}", primed=False)
    producer.build()
    producer.install(t.folder / "prefix")
    check_cuda_11_is_refused(t, t.folder / "prefix")


def test_nvcc_that_is_too_old(t):
    """Simulated: a wrapper changes what nvcc says of its version."""
    old = f'[ "$1" = --version ] && echo "release 11.1" && exit\nexec "{settings().nvcc}" "$@"'
    option = f"-DCUDAToolkit_ROOT={t.script('old/bin/nvcc', old).parents[1]}"
    output = consumer(
        t, [simple(t, "a")], app_over("A", "A::a"), host("a"), options=[option], fails=True
    )
    t.says(output, 'CudaRdc: "app" needs CUDA 11.2 or later, and the toolkit is 11.1.')


@gpu
def test_concatenated_fatbins(t):
    t.need_linux()
    if "--concat" not in run(settings().nvcc, "--help"):
        raise Skip("needs an nvcc with --concat")
    names = ("75", "80", "90", "100f", "120")
    code = [f"-gencode=arch=compute_{name},code=[sm_{name},compute_{name}]" for name in names]
    vendor = foreign.compiled(t, library("a"), "--concat", "-lineinfo", *code)
    flags = 'string(APPEND CMAKE_CUDA_FLAGS " --concat")\n'
    project = t.built(flags + IMPORTING.format(vendor, ""), host("a", "a"))
    linked = project.planned("app")["architectures"]["value"]
    assert linked == [f"sm_{name}" for name in names]
    t.expect(project.file("app"), "1 11", {"app": "a"})

    # A member whose identifier runs past the group's header.
    data = bytearray(vendor.read_bytes())
    group = data.index(bytes.fromhex("50ed55ba01001000")) + 16
    assert struct.unpack_from("<H", data, group) == (0x100,)
    struct.pack_into("<I", data, group + 72 + 36, 5000)
    vendor.write_bytes(data)
    t.refused(IMPORTING.format(vendor, ""), "CudaRdc: ...a.cu.o", host("a"))


@gpu
def test_features_on_any_toolkit(t):
    """Other tests of LTO, of a source's own architectures and of fatbins name sm_90."""
    old, new = two_generations()
    project = t.built(
        f"""
        add_library(a STATIC a.cu core.cu late.cu)
        cudardc_enable(a LTO ARCHITECTURES {old} {new})
        cudardc_set_source_architectures(a SOURCES late.cu ARCHITECTURES {new})
        add_library(b STATIC b.cu)
        set_property(TARGET b PROPERTY CUDA_ARCHITECTURES OFF)
        target_compile_options(b PRIVATE -gencode=arch=compute_{old},code=compute_{old})
        cudardc_enable(b DYNAMIC_PARALLELISM)
        cudardc_add_fatbin(module FROM a)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE a b)
        """,
        library("a", uses="core"),
        *(library(name, launches=name == "b") for name in ("core", "late", "b")),
        host("a", "core", "b"),
    )
    plan = project.planned("app")
    assert plan["lto"]["value"] and plan["architectures"]["value"] == [f"sm_{old}", f"sm_{new}"]
    assert set(fatbins.fatbins(project.file("module").read_bytes())[0]) == {
        f"sm_{old}",
        f"sm_{new}",
    }
    t.expect(project.file("app"), "1 11 100", {"app": "a b core late"}, only_on=new)


@gpu
def test_default_architectures(t):
    project = t.project(
        "add_executable(app main.cpp a.cu)\ncudardc_enable(app)", library("a"), host("a", "a")
    )
    project.configure(primed=False)
    project.build()
    t.expect(project.file("app"), "1 11", {"app": "a"})


def test_libraries_only_toolkit_for_two_processors(t):
    """The folder for the other processor comes first, as lib64 does in a cross toolkit."""
    t.need_linux()
    machine = run(settings().cxx, "-dumpmachine").split("-")[0]
    own, other = ("sbsa", "x86_64") if machine == "aarch64" else ("x86_64", "sbsa")
    root = t.folder / "cuda"
    for target in (own, other):
        (root / f"targets/{target}-linux/lib").mkdir(parents=True)
    (root / "lib64").symlink_to(f"targets/{other}-linux/lib")
    header = b"\x7fELF\x02".ljust(18, b"\0") + (b"\xb7\0" if other == "sbsa" else b"\x3e\0")
    for name in ("libcudart_static.a", "libcudadevrt.a"):
        shutil.copy(Path(settings().cuda_libraries) / name, root / f"targets/{own}-linux/lib")
        (root / "lib64" / name).write_bytes(header.ljust(64, b"\0"))
    prefixes, cmake = [simple(t, "a")], app_over("A", "A::a")
    options = [f"-DCUDAToolkit_ROOT={root}"]
    project = consumer(t, prefixes, cmake, host("a", "a"), options=options)
    t.expect(project.file("app"), "1 11", {"app": "a"})

    shutil.rmtree(root / f"targets/{own}-linux")
    shutil.move(root / f"targets/{other}-linux/lib", root / "lib")
    output = consumer(t, prefixes, cmake, host("a"), options=options, fails=True)
    t.says(output, 'CudaRdc: "app" needs the CUDA runtime, and no CUDA toolkit was found in')
