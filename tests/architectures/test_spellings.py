"""Every way to name architectures gives the same compile options. These only configure."""

import re

from harness.needs import need_architectures
from harness.process import run
from harness.settings import find_gpu, settings
from harness.sources import host, library

BOTH = {"sm_86", "compute_86"}
TWO = {"sm_80", "compute_80", "sm_90", "compute_90"}


def compiled_code(project, target):
    (command,) = [line for line in project.commands(target) if " -x cu " in line]
    return set(
        re.findall(r"\b(?:sm|compute|lto)_\w+", " ".join(re.findall(r"code=(?!arch)\S+", command)))
    )


def check(t, spellings, head=""):
    t.need_ninja()
    text = head
    for index, spelling in enumerate(spellings):
        text += f"add_library(t{index} STATIC a.cu)\n{spelling.replace('@', f't{index}')}\n"
    project = t.project(text, library("a"))
    project.configure()
    for index, (spelling, code) in enumerate(spellings.items()):
        assert compiled_code(project, f"t{index}") == code, spelling


def keywords(spellings):
    return {f"cudardc_enable(@ ARCHITECTURES {text})": code for text, code in spellings.items()}


def test_typed_forms(t):
    t.need_cuda("12.0")
    same = ["86", "8.6", "sm_86", "SM_86", "sm86", "8.6+PTX", "86 86", '" 86\\r\\n"']
    lists = ["80 90", '"8.0 9.0+PTX"', "80,90", '"sm_80, sm_90"', '"80;90"', '"90;;80;"']
    others = {
        "86-real": {"sm_86"},
        "86-VIRTUAL": {"compute_86"},
        "compute_86": {"compute_86"},
        "9.0a": {"sm_90a", "compute_90a"},
        "80-real 90": {"sm_80", "sm_90", "compute_90"},
    }
    check(t, keywords({**dict.fromkeys(same, BOTH), **dict.fromkeys(lists, TWO), **others}))


def test_newer_forms(t):
    t.need_cuda("12.9")
    forms = {"100f": {"sm_100f", "compute_100f"}, "12.0-virtual": {"compute_120"}}
    check(t, keywords(forms))


def test_other_sources_of_architectures(t):
    setting = "set_property(TARGET @ PROPERTY CUDA_ARCHITECTURES"
    check(
        t,
        {
            f"{setting} 8.6)\ncudardc_enable(@)": BOTH,
            f"cudardc_enable(@)\n{setting} sm_86)": BOTH,
            f"{setting} 75)\ncudardc_enable(@ architectures 86)": BOTH,
            "cudardc_enable(@ ARCHITECTURES 80)\ncudardc_enable(@ ARCHITECTURES 90)": TWO,
        },
    )


def test_all_is_what_nvcc_means(t):
    t.need_cuda("11.5")
    spellings = {}
    for word in ("all", "all-major"):
        steps = run(settings().nvcc, f"-arch={word}", "-dryrun", "-dc", "a.cu")
        images = re.findall(r"kind=(elf|ptx),sm=(\d+)", steps)
        spellings[word] = {f"{'sm' if kind == 'elf' else 'compute'}_{n}" for kind, n in images}
    check(t, keywords(spellings))


def test_native(t):
    architecture, _ = find_gpu()
    if architecture:
        need_architectures(str(architecture))
        check(t, keywords({"native": {f"sm_{architecture}"}}))
    else:
        t.refused(
            "add_library(a STATIC a.cu)\ncudardc_enable(a ARCHITECTURES native)",
            """
            CudaRdc: "a" asks for the native architecture, but this machine has no usable GPU.
            Name the GPUs that it will run on (80 90, for example), or use all-major.
            """,
            library("a"),
        )


def test_architectures_in_flags(t):
    t.need_ninja()
    project = t.project(
        """
        set(CMAKE_CUDA_ARCHITECTURES OFF)
        string(APPEND CMAKE_CUDA_FLAGS " -gencode arch=compute_80,code=sm_80 -arch=sm_90")
        add_library(a STATIC a.cu)
        cudardc_enable(a)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE a)
        """,
        library("a"),
        host("a"),
    )
    project.configure()
    (link,) = project.device_links("app")
    assert re.findall(r"code=(sm_\d+)", link) == ["sm_80", "sm_90"]
