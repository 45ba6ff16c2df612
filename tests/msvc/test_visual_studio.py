"""The Visual Studio generator: its prompts and toolsets, and the solution that it writes."""

import re
from xml.etree import ElementTree

from harness import fatbins, gpu
from harness.settings import cmake_version, on_visual_studio
from harness.sources import host, library

from .test_windows import APP, FILES


def helper_projects(project):
    solution = next(project.binary.glob("*.sln*")).read_text(encoding="utf-8-sig")
    return set(re.findall(r"(cudardc\w+)\.vcxproj", solution))


def assert_all_rules_have_outputs(project):
    rules = 0
    for path in project.binary.rglob("*.vcxproj"):
        for rule in ElementTree.parse(path).iterfind(".//{*}CustomBuild"):
            commands = {one.get("Condition") for one in rule.iterfind("{*}Command")}
            outputs = {one.get("Condition") for one in rule.iterfind("{*}Outputs") if one.text}
            assert commands <= outputs, f"{rule.get('Include')} lacks outputs"
            rules += 1
    assert rules > 0


def test_prompts_with_only_cuda(t):
    """`bare` has nothing on PATH, as in an IDE that was started before CUDA was installed."""
    t.need_simulation()
    t.need_visual_studio()
    cmake = APP.replace("main.cpp", "main.cu")
    for prompt in ("plain", "x86", "bare"):
        files = (library("a", launches=True), host("a", "a", file="main.cu"))
        project = t.project(cmake, *files, languages="CUDA")
        project.prompt = {"RIG_PROMPT": prompt}
        project.configure(primed=False)
        project.build()
        t.expect(project.file("app"), "1 11", {"app": "a"})


def test_clang_toolset(t):
    t.need_simulation()
    project = t.project(APP + "cudardc_install(TARGETS a PACKAGE A)", *FILES)
    clang = "C:/Program Files/Microsoft Visual Studio/2022/VC/Tools/Llvm/x64/bin/clang-cl.exe"
    option = "-TClangCL" if on_visual_studio() else f"-DCMAKE_CXX_COMPILER={clang}"
    t.says(project.configure(option, primed=False), "compiler identification is Clang")
    project.build()
    t.expect(project.file("app"), "1 11", {"app": "a"})


@gpu
def test_solution_has_no_clutter(t):
    t.need_visual_studio()
    more = """
        cudardc_enable(a RUNTIME Shared)
        add_executable(own main.cpp own.cu)
        cudardc_enable(own)
        target_link_libraries(own PRIVATE a)
        cudardc_add_fatbin(module FROM a)
        """
    project = t.built(APP + more, *FILES)
    assert helper_projects(project) == set()
    assert project.file("module").stat().st_size > 0
    t.expect(project.file("own"), "1 11", {"own": "a own"})

    installing = "add_library(b STATIC own.cu)\ncudardc_enable(b)\ntarget_link_libraries(b a)\n"
    installing += "cudardc_install(TARGETS a b PACKAGE A)"
    top = project.source / "CMakeLists.txt"
    top.write_text(top.read_text() + installing)
    project.configure()
    assert helper_projects(project) == {"cudardc_packages"}
    assert_all_rules_have_outputs(project)
    project.build()
    project.assert_up_to_date()


@gpu
def test_host_whose_directory_came_first(t):
    t.need_visual_studio()
    early = "add_executable(app ../main.cpp)\ntarget_link_libraries(app PRIVATE a)"
    top = """
        cmake_minimum_required(VERSION 3.21)
        project(Test CXX CUDA)
        add_subdirectory(early)
        include(CudaRdc)
        add_library(a STATIC a.cu)
        cudardc_enable(a RUNTIME Shared)
        """
    project = t.built(top, *FILES, {"early/CMakeLists.txt": early}, languages="")
    assert helper_projects(project) == {"cudardc_link_app", "cudardc_verify"}
    assert_all_rules_have_outputs(project)
    project.assert_up_to_date()
    project.write(library("a"))
    assert project.build().count("Linking CUDA device code") == 1
    t.expect(project.file("app"), "1 11", {"app": "a"})


def test_architectures_are_not_rewritten(t):
    """Before CMake 3.25, each would get PTX too, and a target with none would get a default."""
    t.need_visual_studio()
    project = t.built(
        """
        set(CUDARDC_COMPRESS OFF)
        foreach(name a b c)
          add_library(${name} STATIC ${name}.cu)
        endforeach()
        cudardc_enable(a ARCHITECTURES 80-real 90)
        cudardc_enable(b ARCHITECTURES 80 LTO)
        cudardc_enable(c ARCHITECTURES 80)
        """,
        *map(library, "abc"),
    )
    for name, wanted in {
        "a": {"sm_80", "sm_90", "compute_90"},
        "b": {"sm_80", "compute_80", "lto_80"},
        "c": {"sm_80", "compute_80"},
    }.items():
        (module,) = fatbins.fatbins(project.file(name).read_bytes())
        assert set(module) == wanted, f"with CMake {cmake_version()}"
