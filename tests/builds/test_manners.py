"""CudaRdc leaves alone what it was not asked to touch, and keeps what the project set."""

import re

from harness import gpu
from harness.copies import copy_modules
from harness.process import run
from harness.settings import MODULES
from harness.sources import host, library, relay

APP = """
    add_library(a STATIC a.cu)
    cudardc_enable(a DYNAMIC_PARALLELISM)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE a)
    add_executable(own main.cpp b.cu)
    cudardc_enable(own)
    target_link_libraries(own PRIVATE a)
    """
FILES = (library("a", launches=True), library("b", uses="a"), relay("r", to="a"), host("a"))


def test_unrelated_images_are_untouched(t):
    t.need_ninja()
    bystanders = """
        add_library(third STATIC a.cu)
        set_property(TARGET third PROPERTY CUDA_SEPARABLE_COMPILATION ON)
        add_library(plain STATIC r.cpp)
        target_link_libraries(plain PRIVATE third)
        add_executable(bystander main.cpp)
        target_link_libraries(bystander PRIVATE plain $<$<LINK_LANGUAGE:CXX>:third>)
        """
    project = t.project(bystanders, *FILES, cudardc=False)
    project.configure()
    before = project.commands("bystander")
    text = (project.source / "CMakeLists.txt").read_text()
    project.write({"CMakeLists.txt": f'{text}include("{MODULES.as_posix()}/CudaRdc.cmake")\n{APP}'})
    project.configure()
    assert project.device_links("app") and project.commands("bystander") == before


@gpu
def test_ignored_image_is_left_to_cmake(t):
    t.need_ninja()
    project = t.built(APP + "set_property(TARGET app PROPERTY CUDARDC_IGNORE ON)", *FILES)
    (link,) = project.device_links("app")
    assert "cmake_device_link" in link and "ignore-host-info" not in link
    t.expect(project.file("app"), "1", {"app": "a"})


def test_ignored_image_keeps_its_architectures(t):
    t.need_ninja()
    ignored = APP + "set_property(TARGET own PROPERTY CUDARDC_IGNORE ON)\n"
    project = t.project(
        ignored + "set_property(TARGET own PROPERTY INTERPROCEDURAL_OPTIMIZATION ON)", *FILES
    )
    project.configure("-DCMAKE_CUDA_ARCHITECTURES=86")
    (link,) = project.device_links("own")
    assert "sm_86" in link
    t.refused(
        ignored + "cudardc_set_source_architectures(own SOURCES b.cu ARCHITECTURES 90a)",
        '"own" has CUDARDC_IGNORE, but CMake cannot link sources with architectures of',
        *FILES,
    )


def test_no_variable_or_policy_leaks(t):
    project = t.project(
        """
        get_cmake_property(before VARIABLES)
        set(flags "${CMAKE_CUDA_FLAGS}")
        include(CudaRdc)
        add_library(a STATIC a.cu)
        cudardc_enable(a DYNAMIC_PARALLELISM LTO ARCHITECTURES 80)
        get_cmake_property(after VARIABLES)
        list(REMOVE_ITEM after ${before} before flags)
        list(FILTER after EXCLUDE REGEX "^CMAKE_MATCH_")
        cmake_policy(GET CMP0126 policy)
        message(STATUS "new=[${after}] policy=[${policy}] flags=[${flags}|${CMAKE_CUDA_FLAGS}]")
        """,
        *FILES,
        cudardc=False,
        policies="3.18",
    )
    output = project.configure(f"-DCMAKE_MODULE_PATH={MODULES.as_posix()}")
    assert re.search(r"new=\[\] policy=\[\] flags=\[(.*)\|\1\]", output)


def test_project_variables_do_not_leak_in(t):
    """Every lower-case word of the modules is set to junk, as a variable and as a cache entry."""
    t.need_ninja()
    t.need_linux()
    text = "".join(path.read_text() for path in MODULES.rglob("*.cmake"))
    words = sorted(set(re.findall(r"\b[a-z][a-z_]*\b", text)))
    everything = f"""{APP}
        cudardc_enable(a LTO)
        cudardc_set_source_architectures(own SOURCES b.cu ARCHITECTURES 90a)
        add_library(shared SHARED a.cu)
        cudardc_enable(shared EXPORT_DEVICE_CODE)
        cudardc_seal(sealed FROM a EXPORTS a_run)
        cudardc_add_fatbin(module FROM a)
        cudardc_install(TARGETS a shared sealed PACKAGE A VERSION 1)
        """
    project = t.project("include(junk.cmake)\n" + everything, *FILES, {"junk.cmake": ""})

    def generated():
        project.configure()
        files = (project.binary / "CMakeFiles").rglob("*")
        kept = [path for path in files if path.suffix in (".rsp", ".pc", ".cmake", ".h")]
        return sorted(project.commands()), {path: path.read_text() for path in kept}

    clean = generated()
    junk = "".join(f'set({word} junk CACHE STRING "")\nset({word} junk)\n' for word in words)
    project.write({"junk.cmake": junk})
    assert generated() == clean


def test_device_link_options_are_honoured(t):
    t.need_ninja()
    project = t.project(
        APP
        + """
        add_executable(plain main.cpp)
        target_link_libraries(plain PRIVATE a)
        target_link_options(a INTERFACE "$<DEVICE_LINK:SHELL:-Xnvlink -w>" $<HOST_LINK:-hostonly>)
        target_link_options(app PRIVATE $<$<CONFIG:Release>:$<DEVICE_LINK:-maxrregcount=64>> -both)
        """,
        *FILES,
    )
    project.configure()
    (app,), (plain,), (own,) = (project.device_links(name) for name in ("app", "plain", "own"))
    assert all("-Xnvlink=-w" in link and "hostonly" not in link for link in (app, plain, own))
    assert "-maxrregcount=64" in app and "-maxrregcount=64" not in plain


@gpu
def test_flags_as_projects_write_them(t):
    t.need_linux()
    flags = '-Wall -fPIC -Xcompiler=-Werror,-Wnon-virtual-dtor -include cstdint -DA="b c"'
    project = t.project(APP.split("add_executable(own")[0], *FILES)
    project.configure(f"-DCMAKE_CUDA_FLAGS={flags} -dc -cudart shared")
    project.build()
    assert "libcudart.so" in run("readelf", "-d", project.file("app"))
    t.expect(project.file("app"), "1", {"app": "a"})


def test_punctuation_in_the_build_path(t):
    t.need_linux()
    t.need_ninja()
    plugins = """
        add_library(pure MODULE r.cpp)
        target_link_libraries(pure PRIVATE a)
        add_subdirectory(below)
        """
    below = """
        add_library(kernels MODULE ../b.cu)
        cudardc_enable(kernels)
        target_link_libraries(kernels PRIVATE a)
        """
    for generator in ("Ninja", "Unix Makefiles"):
        files = (*FILES, {"below/CMakeLists.txt": below})
        project = t.project(APP + plugins, *files, name=f"a,b (it's {generator})")
        project.configure(generator=generator)
        project.build("--target", "pure", "kernels")
        for name in ("pure", "kernels"):
            assert "LinkedBinary" not in run("nm", "-D", project.file(name))


def test_launcher_and_pools_are_kept(t):
    t.need_ninja()
    t.need_linux()
    project = t.project(
        APP
        + """
        set_property(GLOBAL PROPERTY RULE_LAUNCH_LINK "env MINE=1")
        set(CMAKE_JOB_POOLS mine=3)
        set_property(TARGET a PROPERTY JOB_POOL_COMPILE mine)
        """,
        *FILES,
    )
    project.configure("-DCUDARDC_JOBS=2")
    assert re.search(
        r"&& env MINE=1 \S*[cg]\+\+ ", project.commands("own")[-1].replace("clang", "c")
    )
    assert "pool mine" in (project.binary / "CMakeFiles/rules.ninja").read_text()


def test_newest_copy_plans_once(t):
    t.need_ninja()
    for order in (("older", "newer", "older"), ("newer", "older")):
        loads = "".join(f"include({name}/CudaRdc.cmake)\n" for name in order)
        project = t.project(loads + APP, *FILES, cudardc=False)
        for name, version in (("older", "0.0.9"), ("newer", "0.10.0")):
            copy_modules(project.source / name, version)
        output = project.configure()
        assert re.findall(r"planned by (\S+)", output) == ["0.10.0"]
        assert len(project.device_links("app")) == 1
