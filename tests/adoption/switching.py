"""Builds projects that have no word of CudaRdc in them."""

from harness.settings import MODULES, cmake_path

SWITCH = f"-DCMAKE_PROJECT_INCLUDE={cmake_path(MODULES)}/CudaRdcAuto.cmake"
SEPARABLE = "set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)\nset(CMAKE_POSITION_INDEPENDENT_CODE ON)\n"


def switched(t, cmake, *files, options=(), warns=False, **how):
    project = t.project(cmake, *files, cudardc=False, **how)
    project.log = project.configure(SWITCH, *options, warns=warns)
    project.log += project.build()
    return project


def left_alone(project):
    return {one["name"]: one["reason"] for one in project.plan()["left_alone"]}


def program(name, *items, sources="main.cpp"):
    links = f"target_link_libraries({name} PRIVATE {' '.join(items)})\n"
    return f"add_executable({name} {sources})\n{links}"
