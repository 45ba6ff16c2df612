"""The examples and the C++ templates, as a user on Windows builds them."""

import re

from distribution.copies import example
from distribution.template_copies import NAME, template
from harness.process import run
from harness.settings import ROOT, beside_cmake, emulator, find_gpu

from .hand_made import hand_made, sheet


def ctest(project):
    command = [beside_cmake("ctest"), "--test-dir", project.binary, "-C", "Release", "-V"]
    return run(*command, env=project.prompt)


def test_examples_build(t):
    t.need_windows()
    project = t.project("", languages="")
    project.source = ROOT
    project.configure("-DCUDARDC_BUILD_EXAMPLES=ON", "-DCUDARDC_BUILD_PROGRAM=OFF", primed=False)
    project.build()
    output = ctest(project)
    ran = len(re.findall(r"Test +#\d+: examples\.", output))
    assert ran >= 3 and (find_gpu()[0] or output.count("***Skipped") == ran)


def test_example_with_a_property_sheet(t):
    """The steps of docs/windows.md."""
    t.need_simulation()
    library = example(t, "dynamic_parallelism/mandelbrot", "library")
    library.build()
    library.install(t.folder / "prefix")
    source = {"main.cpp": (ROOT / "examples/host_link/main.cpp").read_text()}
    program = hand_made(t, [sheet(t.folder / "prefix", "mandelbrot")], source)
    log = t.folder / "log"
    t.says(run(*emulator(), program, env={"CUDARDC_RECORD": log}, fails=True), "No GPU: ")
    assert log.read_text().count("kernel ") >= 2


def check_template(t, name):
    t.need_windows()
    project = template(t, name, vendored=True)
    project.binary = project.source / "build/default"
    project.configure("--preset", "default")
    run(
        beside_cmake("cmake"),
        "--build",
        "--preset",
        "default",
        cwd=project.source,
        env=project.prompt,
    )
    output = ctest(project)
    assert output.count("Passed") == (2 if find_gpu()[0] else 1)
    project.install(t.folder / "prefix")
    assert sheet(t.folder / "prefix", NAME).exists()


def test_static_library_template(t):
    check_template(t, "static-library")


def test_shared_library_template(t):
    check_template(t, "shared-library")
