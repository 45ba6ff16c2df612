"""Each example builds on its own, and with no GPU says why and is skipped."""

from harness.process import run
from harness.settings import beside_cmake

from .copies import HIDDEN_GPU, example


def skipped_tests(t, folder):
    project = example(t, folder, "an example")
    project.configure(record=False, primed=False)
    project.build()
    ctest = [beside_cmake("ctest"), "--test-dir", project.binary, "-C", "Release", "--verbose"]
    output = run(*ctest, env=HIDDEN_GPU)
    assert output.count("No GPU: ") == output.count("(Skipped)")

    project.configure("-DCUDARDC_REQUIRE_GPU=ON")
    assert run(*ctest, env=HIDDEN_GPU, fails=True).count("(Failed)") == output.count("(Skipped)")
    return output.count("(Skipped)")


def test_example_static_rdc_alone(t):
    assert skipped_tests(t, "static_rdc") == 1


def test_example_dynamic_parallelism_alone(t):
    assert skipped_tests(t, "dynamic_parallelism") == 1


def test_example_host_link_alone(t):
    assert skipped_tests(t, "host_link") == 4


def test_example_without_its_library(t):
    t.need_linux()
    missing = {
        "nvshmem": "-DNVSHMEM_PYTHON=no-such-python",
        "cufft_callback": "-DCMAKE_DISABLE_FIND_PACKAGE_CUDAToolkit=ON",
    }
    for folder, option in missing.items():
        project = example(t, folder, folder)
        project.configure(option, "-DCMAKE_FIND_USE_CMAKE_SYSTEM_PATH=OFF", record=False)
        output = run(beside_cmake("ctest"), "--test-dir", project.binary, "--verbose")
        t.says(output, "Skipped: needs ")
        t.says(output, f"examples.{folder} (Skipped)")
