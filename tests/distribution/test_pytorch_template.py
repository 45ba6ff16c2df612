"""templates/pytorch-extension. Only the first test needs PyTorch."""

import re

from harness import gpu
from harness.needs import usual_architecture
from harness.process import run
from harness.settings import ROOT, settings

from .python_templates import (
    class_runner,
    need_build_tools,
    pip_install,
    python_template,
    without_gpu,
)

TEMPLATE = ROOT / "templates/pytorch-extension"


@gpu
def test_pytorch_extension_template(t):
    need_build_tools(t, "torch")
    project = python_template(t, "pytorch-extension")
    major, minor = divmod(usual_architecture(), 10)
    env = pip_install(t, project, env={"TORCH_CUDA_ARCH_LIST": f"{major}.{minor}"})

    tests = project.source / "tests/test_operator.py"
    assert run(*class_runner(tests, "AnyMachine"), env=without_gpu(env)).strip() == "passed"
    t.expect(class_runner(tests, "WithGpu"), "passed", simulate=False, env=env)


def translated(t, text, *options, fails=False):
    script = t.folder / "translate.cmake"
    script.write_text(
        f"""cmake_minimum_required(VERSION 3.21)
        include("{TEMPLATE.as_posix()}/build-support/torch_architectures.cmake")
        read_torch_architectures(architectures)
        message("${{architectures}}")"""
    )
    env = {"TORCH_CUDA_ARCH_LIST": text}
    return run(settings().cmake, *options, "-P", script, env=env, fails=fails).strip()


def test_torch_architecture_spellings(t):
    t.need_linux()
    spellings = {
        None: "",
        "": "",
        "8.0;9.0": "8.0-real;9.0-real",
        " 8.0  9.0+PTX ": "8.0-real;9.0",
        "9.0a,10.0f;12.0a+PTX": "9.0a-real;10.0f-real;12.0a",
        "Ampere Hopper": "8.0-real;8.6;9.0",
        "Ampere+Tegra;7.5": "8.7-real;7.5-real",
        "native": "native",
    }
    for text, meaning in spellings.items():
        assert translated(t, text) == meaning
    assert translated(t, "8.0", "-DTORCH_CUDA_ARCH_LIST=Ada") == "8.9"
    for word in ("Hoper", "90", "sm_90", "9.0+ptx", "9.0-real", "+PTX"):
        output = translated(t, f"8.0 {word}", fails=True)
        t.says(output, f'holds "{word}", which is no architecture.\nWrite versions such as 8.6')


def test_torch_architectures_reach_the_device_link(t):
    t.need_linux()
    t.need_ninja()
    project = python_template(t, "pytorch-extension")
    project.configure(env={"TORCH_CUDA_ARCH_LIST": "7.5 8.6+PTX"})
    (compiling,) = [line for line in project.commands("segments") if "-rdc=true" in line]
    codes = re.findall(r"(?:sm|compute)_\d+", " ".join(re.findall(r"code=(?!arch)\S+", compiling)))
    assert sorted(codes) == ["compute_86", "sm_75", "sm_86"]
    (linking,) = project.device_links("test_gpu")
    assert set(re.findall(r"sm_\d+", linking)) == {"sm_75", "sm_86"}


def test_python_templates_share_their_library(t):
    """So the tests of either template's C++ code hold for both."""
    shared = ["include/segments.hpp", "src/kernels.cu", "src/kernels.hpp", "src/segments.cpp"]
    for name in [*shared, "tests/test_arguments.cpp", "tests/test_gpu.cpp"]:
        other = ROOT / "templates/python-extension" / name
        assert (TEMPLATE / name).read_text() == other.read_text(), f"{name} differs"
