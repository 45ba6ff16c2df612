"""Where an installed image finds the shared cudart."""

import re
import shutil
from pathlib import Path

from harness import gpu
from harness.process import run
from harness.settings import cuda_version, settings
from harness.sources import library, loader

FOLDERS = [".", "package", "package/inner/deep"]
PLUGINS = f"""
    add_library(a STATIC a.cu)
    cudardc_enable(a RUNTIME Shared)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE ${{CMAKE_DL_LIBS}})
    add_library(plugin MODULE empty.cpp)
    target_link_libraries(plugin PRIVATE a)
    set_property(TARGET plugin PROPERTY INSTALL_RPATH $ORIGIN/own)
    foreach(folder {" ".join(FOLDERS)})
      install(TARGETS plugin LIBRARY DESTINATION ${{folder}})
    endforeach()
    """


def run_path(t, file):
    return re.search(r"PATH.*\[(.*)\]", run(t.need_tool("readelf"), "-d", file))[1].split(":")


@gpu
def test_run_path_of_a_wheel(t):
    t.need_linux()
    project = t.project(PLUGINS, library("a"), loader(), {"empty.cpp": ""})
    choices = {
        "toolkit": ["-DSKBUILD=2", "-DCUDARDC_WHEEL_RUN_PATH=OFF"],
        "switched": ["-USKBUILD", "-DCUDARDC_WHEEL_RUN_PATH=ON"],
        "site-packages": ["-DSKBUILD=2", "-UCUDARDC_WHEEL_RUN_PATH"],
    }
    for name, options in choices.items():
        project.configure(*options, record=False)
        project.build()
        project.install(t.folder / name)
        folders = run_path(t, t.folder / name / "libplugin.so")
        assert folders[0] == "$ORIGIN/own"
        assert any(folder.startswith("/") for folder in folders) == (name == "toolkit")

    site = t.folder / "site-packages"
    major = cuda_version()[0]
    wheel = site / "nvidia" / (f"cu{major}" if major >= 13 else "cuda_runtime") / "lib"
    wheel.mkdir(parents=True)
    for file in Path(settings().cuda_libraries).glob("libcudart.so.*"):
        shutil.copy(file, wheel)
    for folder in FOLDERS:
        plugin = site / folder / "libplugin.so"
        if not settings().toolchain:
            found = re.search(r"libcudart\S* => (.*) \(", run(t.need_tool("ldd"), plugin))[1]
            assert Path(found).resolve().parent == wheel.resolve()
        t.expect([project.file("app"), "local", plugin, "a_run"], "1", simulate=False)


def test_run_path_switch_is_checked(t):
    cmake = "add_executable(app a.cu)\ncudardc_enable(app)"
    options = ["-DCUDARDC_WHEEL_RUN_PATH=wheel"]
    t.refused(cmake, 'CUDARDC_WHEEL_RUN_PATH is "wheel".', library("a"), options=options)
