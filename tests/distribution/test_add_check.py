"""cudardc_add_check, with and without the program."""

from harness.process import run
from harness.settings import beside_cmake
from harness.sources import host, library

from .copies import installed, need_program


def ctest(project, name, fails=False):
    command = [beside_cmake("ctest"), "--test-dir", project.binary, "-C", "Release", "--verbose"]
    return run(*command, "--no-tests=error", "-R", f"^cudardc_check.{name}$", fails=fails)


def test_add_check_passes_and_fails(t):
    prefix = installed(t, need_program())
    project = t.project(
        """
        find_package(CudaRdc REQUIRED)
        enable_testing()
        add_library(a STATIC a.cu)
        cudardc_enable(a DYNAMIC_PARALLELISM ARCHITECTURES 80-real)
        foreach(name served unserved)
          add_executable(${name} main.cpp)
          target_link_libraries(${name} PRIVATE a)
        endforeach()
        cudardc_add_check(a)
        cudardc_add_check(served GPUS 8.0 sm_86)
        cudardc_add_check(unserved GPUS 80 90)
        """,
        library("a", launches=True),
        host("a"),
        cudardc=False,
    )
    project.configure(f"-DCudaRdc_ROOT={prefix}", record=False)
    project.build()
    t.says(ctest(project, "a"), "Passed")
    t.says(ctest(project, "served"), "Passed")
    t.says(ctest(project, "unserved", fails=True), "sm_90")


def test_add_check_without_program(t):
    project = t.project(
        """
        enable_testing()
        add_library(a STATIC a.cu)
        cudardc_enable(a)
        # Hides any program that this machine has installed.
        set(CMAKE_FIND_ROOT_PATH "${PROJECT_BINARY_DIR}/nothing")
        set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM ONLY)
        cudardc_add_check(a)
        unset(CMAKE_FIND_ROOT_PATH)
        """,
        library("a"),
    )
    project.configure()
    output = ctest(project, "a")
    t.says(output, "the cudardc program was not found. Set CUDARDC_PROGRAM")
    t.says(output, "cudardc_check.a (Skipped)")
