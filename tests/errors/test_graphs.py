"""Targets that disagree with each other, or with the toolchain."""

from harness import Skip
from harness.settings import cuda_version
from harness.sources import host, library

FILES = (library("a"), library("b"), library("c"), host("a"))
CHAIN = """
    add_library(geometry STATIC a.cu)
    add_library(quadtree STATIC b.cu)
    target_link_libraries(quadtree PRIVATE geometry)
    add_executable(viewer main.cpp)
    target_link_libraries(viewer PRIVATE quadtree)
    """


def test_architecture_gap(t):
    message = """
        CudaRdc: "viewer" is built for sm_80, but "geometry" has code only for sm_90.
          viewer -> quadtree -> geometry
        Add 80 to the ARCHITECTURES of "geometry", or remove it from "viewer".
        """
    marks = (
        "cudardc_enable(geometry ARCHITECTURES 90)\ncudardc_enable(viewer ARCHITECTURES 80 90)\n"
    )
    t.refused(CHAIN + marks, message, *FILES)
    t.refused(CHAIN + marks + "target_sources(viewer PRIVATE c.cu)", message, *FILES)


def test_no_common_architecture(t):
    t.refused(
        CHAIN + "cudardc_enable(geometry ARCHITECTURES 90)\n"
        "cudardc_enable(quadtree ARCHITECTURES 80-real)",
        """
        CudaRdc: the libraries of "viewer" have no architecture in common.
        "quadtree" is built for sm_80, but "geometry" has code only for sm_90.
          viewer -> quadtree -> geometry
        """,
        *FILES,
    )


def test_source_outside_its_target(t):
    t.refused(
        CHAIN + "cudardc_enable(geometry ARCHITECTURES 90)\n"
        "cudardc_set_source_architectures(geometry SOURCES a.cu ARCHITECTURES 80)",
        'CudaRdc: a.cu is built for sm_80, but the rest of "geometry" has code only for sm_90.',
        *FILES,
    )


def test_dynamic_parallelism_where_it_is_lacking(t):
    if cuda_version() >= (13, 2):
        raise Skip("needs a toolkit that lacks device-side launch for sm_87")
    t.refused(
        CHAIN + "cudardc_enable(geometry DYNAMIC_PARALLELISM ARCHITECTURES 80 87)",
        """
        CudaRdc: "geometry" uses DYNAMIC_PARALLELISM, which CUDA ... lacks for sm_87.
        Leave that out of its ARCHITECTURES, or add WITH_FALLBACK and put each device-side launch
        """,
        *FILES,
    )
    t.refused(
        CHAIN + "cudardc_enable(geometry DYNAMIC_PARALLELISM ARCHITECTURES 80)\n"
        "cudardc_enable(viewer ARCHITECTURES 87)",
        'CudaRdc: "viewer" is built for sm_87, but "geometry" launches kernels from kernels',
        *FILES,
    )


def test_conflicting_runtimes(t):
    static = CHAIN + "cudardc_enable(geometry RUNTIME Static)\n"
    t.refused(
        static + "cudardc_enable(quadtree RUNTIME Shared)",
        """
        CudaRdc: "viewer" can have only one CUDA runtime.
        "quadtree" asks for the Shared runtime.
          viewer -> quadtree
        "geometry" asks for the Static runtime.
          viewer -> quadtree -> geometry
        Make them agree, or remove one request: ...
        """,
        *FILES,
    )
    shared = "set(CMAKE_CUDA_RUNTIME_LIBRARY SHARED)\n"
    t.refused(shared + static, '"viewer" asks for the Shared runtime.', *FILES)
    linked = "find_package(CUDAToolkit)\ntarget_link_libraries(quadtree PRIVATE CUDA::cudart)"
    t.refused(static + linked, '"CUDA::cudart" is the Shared runtime.', *FILES)


def test_installed_library_that_no_consumer_could_link(t):
    t.need_linux()
    t.refused(
        """
        add_library(geometry STATIC a.cu)
        add_library(quadtree STATIC b.cu)
        target_link_libraries(quadtree PRIVATE geometry)
        cudardc_enable(geometry RUNTIME Shared)
        cudardc_enable(quadtree RUNTIME Static)
        cudardc_install(TARGETS geometry quadtree PACKAGE Quadtree)
        """,
        '"geometry" asks for the Shared runtime.\nquadtree -> geometry',
        *FILES,
    )


def test_expression_that_cannot_be_evaluated(t):
    for expression in (
        "$<$<LINK_LANGUAGE:CXX>:geometry>",
        "$<$<C_COMPILER_LINKER_ID:GNU>:geometry>",
    ):
        t.refused(
            f"""
            add_library(geometry STATIC a.cu)
            cudardc_enable(geometry)
            add_executable(viewer main.cpp)
            target_link_libraries(viewer PRIVATE {expression})
            """,
            f"""
            CudaRdc: "viewer" links the device code of "geometry" through an expression that ...
            evaluated at configure time:
              {expression}
            Decide with if() instead, ...
            """,
            *FILES,
        )


def test_cuda_not_enabled(t):
    t.refused(
        "include(CudaRdc)\nadd_library(a STATIC a.cu)\ncudardc_enable(a)",
        """
        CudaRdc: "a" has CUDA sources, but CUDA is not enabled in ...
        Add CUDA to the LANGUAGES of project(), or call enable_language(CUDA) there.
        """,
        *FILES,
        languages="CXX",
    )


def test_clang_as_cuda_compiler(t):
    """Simulated: the compiler's id is set by hand."""
    t.refused(
        "set(CMAKE_CUDA_COMPILER_ID Clang)\nadd_library(a STATIC a.cu)\ncudardc_enable(a)",
        """
        CudaRdc: the CUDA compiler is Clang (...), and CudaRdc needs nvcc.
        Configure a new build folder with -DCMAKE_CUDA_COMPILER=nvcc. ...
        """,
        *FILES,
    )


def test_exporters(t):
    t.need_linux()
    core = "add_library(core SHARED a.cu)\ncudardc_enable(core EXPORT_DEVICE_CODE)\n"
    for rest, message in {
        "add_library(top SHARED b.cu)\ncudardc_enable(top)\ntarget_link_libraries(top core)": """
            "top" keeps its device code to itself, but links "core", which shares its own.
              top -> core
            Add cudardc_enable(top EXPORT_DEVICE_CODE), or take that keyword off "core".
            """,
        "add_library(part STATIC b.cu)\ncudardc_enable(part)\ntarget_link_libraries(core part)\n"
        "add_executable(app main.cpp)\ntarget_link_libraries(app core)": """
            "app" would hold the device code of "part" twice: it is linked into both
            "core" and "app", which share their device code.
            """,
        "link_libraries(core)\nadd_library(one MODULE main.cpp)\n"
        "add_library(two MODULE main.cpp)": """
            the modules "one" and "two" both share the device code of "core",
            """,
        "target_link_options(core PRIVATE LINKER:-Bsymbolic-functions)": """
            "core" shares device code, which -Bsymbolic-functions would prevent.
            """,
        "cudardc_enable(core RUNTIME Static)": """
            "core" can have only one CUDA runtime.
            "core" exports device code, which needs the Shared runtime.
            """,
    }.items():
        t.refused(core + rest, f"CudaRdc: {message.strip()}", *FILES)
