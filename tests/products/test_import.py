"""cudardc_import, over files that bare nvcc made."""

from harness import gpu
from harness.needs import usual_architecture
from harness.process import run
from harness.settings import settings
from harness.sources import host, library
from packages.producing import app_over, bare_link, consumer, libraries_only, package

APP = "add_executable(app main.cpp)\ntarget_link_libraries(app PRIVATE {})\n"
ADDER = "__device__ int core_total;\n__device__ int core_add(int n) { return core_total += n; }"


def nvcc(t, source, output, *options, architecture=None):
    """Compiles into the test's folder, and gives the path quoted for CMake."""
    t.need_linux()
    ((name, text),) = source.items()
    (t.folder / name).write_text(text)
    arch = f"-arch=sm_{architecture or usual_architecture()}"
    run(settings().nvcc, arch, "-Xcompiler=-fPIC", *options, name, "-o", output, cwd=t.folder)
    return f'"{t.folder / output}"'


@gpu
def test_archive_and_object(t):
    archive = nvcc(t, library("core", launches=True), "libpre built.a", "-rdc=true", "-lib")
    loose = nvcc(t, library("a", uses="core"), "a.o", "-dc")
    cmake = f"include(CudaRdc)\ncudardc_import(pre FILES {archive} {loose})\n"
    project = t.built(cmake + APP.format("pre"), host("a", "core"), languages="CXX")
    t.expect(project.file("app"), "1 11", {"app": "a core"})

    foo = [package(t, "Foo", cmake + "cudardc_install(TARGETS pre PACKAGE Foo)", languages="CXX")]
    (t.folder / "libpre built.a").unlink()
    for options in ([], [libraries_only(t)]):
        project = consumer(t, foo, app_over("Foo", "Foo::pre"), host("a", "core"), options=options)
        t.expect(project.file("app"), "1 11", {"app": "a core"})
    t.expect(bare_link(t, foo, ["pre"], host("core")), "1")


@gpu
def test_imported_target(t):
    archive = nvcc(t, library("core"), "libcore.a", "-rdc=true", "-lib")
    project = t.built(
        "add_subdirectory(third)\nadd_executable(own main.cpp a.cu)\ncudardc_enable(own)\n"
        "target_link_libraries(own PRIVATE core)\n" + APP.format("core"),
        {
            "third/CMakeLists.txt": f"""
                add_library(Third::base STATIC IMPORTED)
                set_property(TARGET Third::base PROPERTY IMPORTED_LOCATION {archive})
                add_library(Third::all INTERFACE IMPORTED)
                target_link_libraries(Third::all INTERFACE Third::base m)
                cudardc_import(core TARGET Third::all)
                """
        },
        library("a", uses="core"),
        host("core", "core"),
    )
    t.expect(project.file("app"), "1 11", {"app": "core"})
    t.expect(project.file("own"), "1 11", {"own": "a core"})


@gpu
def test_ptx_and_cubin(t):
    t.need_linux()
    for kind in ("ptx", "cubin"):
        file = nvcc(t, {"core.cu": ADDER}, f"core code.{kind}.saved", "-rdc=true", f"-{kind}")
        project = t.built(
            f"cudardc_import(core FILES {file})\nadd_library(a STATIC a.cu)\ncudardc_enable(a)\n"
            "target_link_libraries(a PRIVATE core)\n" + APP.format("a"),
            library("a", uses="core"),
            host("a", "a"),
        )
        only_on = usual_architecture() if kind == "cubin" else None
        t.expect(project.file("app"), "1 11", {"app": "a"}, only_on=only_on)


@gpu
def test_prebuilt_kernel_replaces_its_source(t):
    """The source keeps a weak kernel, for the host's stub. The GPU runs the imported one."""
    good = 'extern "C" __global__ void a_kernel(int* total, int amount, int) { *total = amount; }'
    weak = library("a")["a.cu"].replace("__global__", "inline __global__")
    weak = "#pragma nv_diag_suppress 20050\n" + weak.replace("a_add(amount);", "-1;")
    file = nvcc(t, {"good.cu": good}, "good.ptx", "-rdc=true", "-ptx", architecture=75)
    project = t.built(
        f"cudardc_import(good FILES {file} ARCHITECTURES ${{CMAKE_CUDA_ARCHITECTURES}})\n"
        "add_library(a STATIC a.cu)\ncudardc_enable(a)\n"
        "target_link_libraries(a PRIVATE good)\n" + APP.format("a"),
        {"a.cu": weak},
        host("a", "a"),
    )
    t.expect(project.file("app"), "1 10", simulate=False)


def test_unsuitable_files(t):
    t.need_cuda("11.8")
    whole = nvcc(t, library("a"), "whole.o", "-c")
    finished = nvcc(t, library("a"), "finished.cubin", "-cubin")
    for file in (whole, finished):
        t.refused(
            f"cudardc_import(pre FILES {file})",
            f"""
            CudaRdc: "pre" imports {file},
            which holds no relocatable device code.
            Compile it with nvcc -rdc=true, or link it directly with target_link_libraries.
            """,
        )

    newer = nvcc(t, library("a"), "newer.o", "-dc", architecture=90)
    t.refused(
        f"cudardc_import(pre FILES {newer} ARCHITECTURES 80 90)",
        'CudaRdc: "pre" is imported for sm_80, but its file has code only for sm_90.',
    )
    t.refused(
        f"cudardc_import(pre FILES {newer})\n{APP.format('pre')}"
        "cudardc_enable(app ARCHITECTURES 80)",
        'CudaRdc: "app" is built for sm_80, but "pre" has code only for sm_90.',
        host("a"),
    )
    run(settings().nvcc, "-arch=sm_90", "-dlink", "newer.o", "-o", "link.o", cwd=t.folder)
    run("ar", "qc", "resolved.a", "newer.o", "link.o", cwd=t.folder)
    t.refused(f'cudardc_import(pre FILES "{t.folder}/resolved.a")', "which holds a device link.")


def test_import_on_windows(t):
    """nvcc runs only inside a build here, so another project makes the files."""
    t.need_windows()
    maker = t.built(
        """
        add_library(a STATIC a.cu)
        set_property(TARGET a PROPERTY CUDA_SEPARABLE_COMPILATION ON)
        add_library(ptx OBJECT core.cu)
        set_property(TARGET ptx PROPERTY CUDA_PTX_COMPILATION ON)
        target_compile_options(ptx PRIVATE -rdc=true)
        """,
        library("a", uses="core", launches=True),
        {"core.cu": ADDER},
    )
    (ptx,) = maker.binary.rglob("core*.ptx")
    files = f'"{maker.file("a").as_posix()}" "{ptx.as_posix()}"'
    project = t.built(f"cudardc_import(pre FILES {files})\n" + APP.format("pre"), host("a", "a"))
    assert t.record([project.file("app")])[0].split() == ["1", "11"]
