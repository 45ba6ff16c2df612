"""Calls that are wrong in themselves."""

from harness.sources import library

A = "add_library(a STATIC a.cu)\n"


def refuses(t, messages):
    for call, message in messages.items():
        t.refused(A + call, f"CudaRdc: {message.strip()}", library("a"))


def test_targets(t):
    refuses(
        t,
        {
            "cudardc_enable(b)": """
                cudardc_enable was given "b", which is not a target.
                Check the spelling, and call cudardc_enable after the command that creates ...
                """,
            "cudardc_enable()": 'cudardc_enable was given "", which is not a target.',
            "add_library(b STATIC IMPORTED)\ncudardc_enable(b)": """
                cudardc_enable was given "b", which is imported, so this project does not build it.
                To link its relocatable device code, use cudardc_import(<name> TARGET b).
                """,
            "add_library(b INTERFACE)\ncudardc_enable(b)": """
                cudardc_enable was given "b", whose type is INTERFACE_LIBRARY.
                Give it a target of one of these types: STATIC_LIBRARY, ...
                """,
            "add_custom_target(b)\ncudardc_enable(b)": "... whose type is UTILITY.",
        },
    )


def test_keywords(t):
    refuses(
        t,
        {
            "cudardc_enable(a ARCHITECTURE 80)": """
                cudardc_enable has no keyword "ARCHITECTURE". Did you mean ARCHITECTURES?
                Its keywords are DYNAMIC_PARALLELISM, WITH_FALLBACK, LTO, ...
                """,
            "cudardc_enable(a ARCHITECTURES 80 DYNAMIC_PARALELISM)": """
                ... has no keyword "DYNAMIC_PARALELISM". Did you mean DYNAMIC_PARALLELISM?
                """,
            "cudardc_enable(a ARCHITECTURES ${unset} LTO)": """
                cudardc_enable was given ARCHITECTURES with no value.
                Give it one, and check that any variable used for it is set.
                """,
            'cudardc_enable(a RUNTIME "")': "cudardc_enable was given RUNTIME with no value.",
            "cudardc_enable(a RUNTIME Static RUNTIME Shared)": """
                cudardc_enable was given RUNTIME twice: "Static" and "Shared".
                """,
            "cudardc_enable(a WITH_FALLBACK)": '"a" has WITH_FALLBACK without DYNAMIC_PARALLELISM.',
            "cudardc_set_source_architectures(a SOURCES a.cu)": "... needs ARCHITECTURES.",
        },
    )


def test_architectures(t):
    t.need_cuda("12.0")
    refuses(
        t,
        {
            "cudardc_enable(a ARCHITECTURES 80 ampere)": """
                "ampere" is not a GPU architecture. It was given for the ARCHITECTURES of "a".
                Write 86, 8.6, sm_86 or 8.6+PTX (machine code and PTX), 86-real (machine code),
                """,
            "cudardc_enable(a ARCHITECTURES 8)": '"8" is not a GPU architecture.',
            "cudardc_enable(a ARCHITECTURES compute_80-real)": '"compute_80-real" is not a GPU',
            'cudardc_enable(a ARCHITECTURES "\\${x}[")': '"${x}[" is not a GPU architecture.',
            "cudardc_enable(a ARCHITECTURES 35 80)": """
                "a" asks for architecture 35, which nvcc ... does not have.
                Choose from these, or use another CUDA toolkit: ...75 80 86 87 ...90 90a
                """,
            "cudardc_set_source_architectures(a SOURCES b.cu ARCHITECTURES 90)": """
                cudardc_set_source_architectures was given "...b.cu",
                which is not a CUDA source of "a".
                """,
        },
    )


def test_settings(t):
    host = "add_executable(app a.cu)\ncudardc_enable(app)\n"
    refuses(
        t,
        {
            "cudardc_enable(a RUNTIME Dynamic)": """
                "Dynamic" is not a CUDA runtime. It was given for the RUNTIME of "a".
                Write Static, Shared or None.
                """,
            "cudardc_enable(a RUNTIME Static)\ncudardc_enable(a RUNTIME shared)": """
                "a" is given RUNTIME Shared, but an earlier call gave it RUNTIME Static.
                """,
            f"{host}set(CUDARDC_JOBS many)": 'CUDARDC_JOBS is "many".',
            f"{host}set(CUDARDC_COMPRESS size)": 'CUDARDC_COMPRESS is "size".',
        },
    )


def test_install(t):
    install = "cudardc_install(TARGETS a"
    refuses(
        t,
        {
            f"{install})": "cudardc_install needs PACKAGE or EXPORT.",
            "cudardc_install(PACKAGE A)": "cudardc_install needs TARGETS.",
            f"{install} PACKGE A)": '... has no keyword "PACKGE". Did you mean PACKAGE?',
            f"{install} EXPORT E VERSION 1)": "... cannot take VERSION together with EXPORT.",
            f"{install} PACKAGE A VERSION v1)": 'cudardc_install cannot use "v1" as its VERSION.',
            f'{install} PACKAGE "A B")': 'cudardc_install cannot use "A B" as its PACKAGE.',
            f"{install} PACKAGE A HEADERS a.cu)": '... "a.cu" in HEADERS, which is not a folder.',
            f"{install} PACKAGE A DEPENDS Eigen3 3.4)": '... was given "3.4" in DEPENDS.',
            f'{install} PACKAGE A DEPENDS "B) message(x")': '... "B) message(x" in DEPENDS.',
            f"{install} PACKAGE A)\n{install} PACKAGE B)": '... was given "a" twice;',
        },
    )


def test_products(t):
    t.need_linux()
    refuses(
        t,
        {
            "cudardc_seal(a FROM a EXPORTS *)": '... create "a", but that is already a target.',
            "cudardc_seal(s FROM a)": "cudardc_seal needs EXPORTS.",
            "cudardc_seal(s FROM a EXPORTS *)": """
                "s" is made from "a", which brings no relocatable device code.
                Call cudardc_enable on the library that has the CUDA sources.
                """,
            "add_library(b SHARED a.cu)\ncudardc_add_fatbin(f FROM b)": """
                cudardc_add_fatbin cannot make "f" from "b", whose type is SHARED_LIBRARY.
                """,
            "cudardc_import(i)": 'cudardc_import needs either FILES or TARGET for "i".',
            "cudardc_import(i TARGET a)": '... was given "a", which this project builds itself.',
            "cudardc_import(i FILES gone.a)": '"i" imports "...gone.a", and there is no such file.',
            "cudardc_import(i FILES a.cu)": """
                "i" imports "...a.cu",
                which is not a static library, an object, PTX, a cubin, a fatbin or LTO IR.
                """,
        },
    )
