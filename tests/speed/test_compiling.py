"""COMPILE_AS, EXCEPT and CUDARDC_LTO_ONLY change what nvcc makes of a source."""

from harness import fatbins, gpu
from harness.needs import two_generations
from harness.settings import on_windows
from harness.sources import host, library
from packages.producing import app_over, consumer, package
from speed.inlining import calls_across_files
from verifying import test_thrust as thrust

APP = "add_executable(app main.cpp)\ntarget_link_libraries(app PRIVATE a)\n"
FILES = (library("core"), library("a", uses="core", launches=True), host("a", "core"))


def lib(keywords, sources="a.cu core.cu"):
    return f"add_library(a STATIC {sources})\ncudardc_enable(a DYNAMIC_PARALLELISM {keywords})\n"


def code_of_own_modules(project):
    """The entries of each module of `app`, cudadevrt's apart."""
    modules = [set(module) for module in fatbins.relocatable_code(project.file("app"))]
    return [module for module in modules if "sm_86" not in module]


@gpu
def test_compile_as(t):
    old, new = two_generations()
    project = t.built(lib(f"ARCHITECTURES {old} {new} compile_as sm_{old}") + APP, *FILES)
    t.expect(project.file("app"), "1 11", {"app": "a core"})
    if not on_windows():
        assert code_of_own_modules(project) == [{f"sm_{old}", f"sm_{new}", f"compute_{old}"}] * 2
        assert set(fatbins.linked_code(project.file("app"))) == {f"sm_{old}", f"sm_{new}"}


@gpu
def test_compile_as_asks_nothing_of_other_libraries(t):
    """Its PTX could run on an older GPU, but nobody has asked for that one."""
    old, new = two_generations()
    core = f"add_library(core STATIC core.cu)\ncudardc_enable(core ARCHITECTURES {new})\n"
    cmake = core + lib(f"ARCHITECTURES {new} COMPILE_AS {old}", "a.cu")
    cmake += f"""
        target_link_libraries(a PRIVATE core)
        add_executable(own main.cpp a.cu)
        cudardc_enable(own DYNAMIC_PARALLELISM ARCHITECTURES {new}-virtual COMPILE_AS {old})
        target_link_libraries(own PRIVATE core)
        """
    project = t.built(cmake + APP, *FILES)
    for name in ("app", "own"):
        assert project.planned(name)["architectures"]["value"] == [f"sm_{new}"]
        t.expect(project.file(name), "1 11", {name: "a core"})

    asked = core + lib(f"ARCHITECTURES {old}-virtual {new} COMPILE_AS {old}", "a.cu")
    asked += "target_link_libraries(a PRIVATE core)\n"
    output = t.project(asked + APP, *FILES, name="asked").configure(warns=True)
    t.says(output, f'"app" will not run on sm_{old}.')


def test_compile_as_in_a_package_asks_nothing_of_others(t):
    old, new = two_generations()
    prefixes = []
    for name, keywords in {"core": f"COMPILE_AS {old}", "other": ""}.items():
        cmake = f"""
            add_library({name} STATIC {name}.cu)
            cudardc_enable({name} ARCHITECTURES {new} {keywords})
            cudardc_install(TARGETS {name} PACKAGE {name.title()})
            """
        prefixes.append(package(t, name, cmake, library(name)))
    cmake = "find_package(Other REQUIRED)\n" + app_over("Core", "Core::core", "Other::other")
    project = consumer(t, prefixes, cmake, host("core", "other"))
    assert project.planned("app")["architectures"]["value"] == [f"sm_{new}"]
    code = {member["name"]: set(member["code"]) for member in project.planned("app")["closure"]}
    assert code["Core::core"] == {f"sm_{new}", f"compute_{old}"}


@gpu
def test_compile_as_with_thrust(t):
    """It is right where all code has one front end, and refused where Thrust has a newer one."""
    t.need_linux()
    t.need_cuda("12.0")
    keywords = "ARCHITECTURES 80 90 COMPILE_AS 80"
    foo = package(
        t,
        "Foo",
        thrust.lib("a", "a.cu", keywords) + "cudardc_install(TARGETS a PACKAGE Foo)",
        *thrust.FILES,
    )
    cmake = "set(CMAKE_CUDA_STANDARD 17)\n" + app_over("Foo", "Foo::a", source="main.cpp sum.cu")
    cmake += "cudardc_enable(app ARCHITECTURES 90)\n"
    how = {"languages": "CXX CUDA"}
    right = consumer(t, [foo], cmake + "cudardc_enable(app COMPILE_AS 80)", *thrust.FILES, **how)
    t.expect(right.file("app"), "42 10", simulate=False, only_on=90)
    wrong = t.project(cmake, *thrust.FILES)
    wrong.configure(f"-DCMAKE_PREFIX_PATH={foo}")
    t.says(
        wrong.build(fails=True), 'Remove COMPILE_AS from "Foo::a", or give all these targets ...'
    )


def test_keywords_that_cannot_work(t):
    ipo = "set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)\n"
    cases = {
        "COMPILE_AS 80 LTO": '"@" has COMPILE_AS 80 and LTO. Together they make Thrust ...',
        "COMPILE_AS 80 ARCHITECTURES 75-virtual 80": '"@" has ... no code for sm_75 can be made.',
        "COMPILE_AS 80 ARCHITECTURES 80 90a": '"@" has ... no code for sm_90a can be made.',
        "COMPILE_AS 80)\ncudardc_enable(@ COMPILE_AS 75": '"@" is given COMPILE_AS 75, but an ...',
        "COMPILE_AS all": '"@" is given COMPILE_AS "all".',
        "COMPILE_AS 12": '"@" asks for architecture 12, which nvcc ...',
        "COMPILE_AS 80)\ntarget_compile_options(@ PRIVATE -arch=sm_80": '"@" has ... -arch or ...',
        "EXCEPT core.cu": 'which is not a CUDA source of "@".',
        "PUBLIC)\ncudardc_enable(@ INDEPENDENT": '"@" has INDEPENDENT, which says that no ...',
        "ONLY_REACHED": '"@" cannot have ONLY_REACHED: its type is STATIC_LIBRARY, ...',
    }
    cmake = "".join(
        f"add_library(@ STATIC a.cu)\ncudardc_enable(@ {words})\n".replace("@", f"n{index}")
        for index, words in enumerate(cases)
    )
    cmake += "add_library(objects OBJECT a.cu)\ncudardc_enable(objects INDEPENDENT)\n"
    cmake += ipo + lib("COMPILE_AS 80")
    output = t.project(cmake, *FILES).configure("-DCUDARDC_LTO_ONLY=only", fails=True)
    for index, message in enumerate(cases.values()):
        t.says(output, message.replace("@", f"n{index}"))
    t.says(output, '"objects" cannot be INDEPENDENT: its type is OBJECT_LIBRARY.')
    t.says(output, '"a" has COMPILE_AS 80 and LTO.')
    t.says(output, 'CUDARDC_LTO_ONLY is "only".')


@gpu
def test_except(t):
    cmake = lib("LTO EXCEPT fast.cu", "a.cu core.cu fast.cu") + APP
    cmake += """
        add_executable(own main.cpp fast.cu)
        cudardc_enable(own EXCEPT fast.cu)
        target_link_libraries(own PRIVATE a)
        """
    project = t.built(cmake, *FILES, library("fast"), host("a", "core", "fast"))
    for name in ("app", "own"):
        t.expect(project.file(name), "1 11 100", {name: "a core fast"})
    assert "fast.cu of a" in [one["name"] for one in project.planned("app")["left_out"]]
    if not on_windows():
        assert len(code_of_own_modules(project)) == 2
        assert len(fatbins.fatbins(fatbins.section(project.file("app"), ".nv_fatbin"))) == 2


def test_except_cannot_share_device_code(t):
    """The dependency's PUBLIC must not make the file RDC again."""
    cmake = "add_library(core STATIC core.cu)\ncudardc_enable(core PUBLIC)\n"
    cmake += lib("EXCEPT fast.cu", "a.cu fast.cu") + "target_link_libraries(a PRIVATE core)\n"
    reader = "extern __device__ int core_total;\n__global__ void peek(int* x) { *x = core_total; }"
    project = t.project(cmake + APP, *FILES, {"fast.cu": reader})
    t.says(project.build(fails=True), "error...extern declaration of the entity core_total ...")
    project.write(library("fast"), library("a", uses="fast"))
    t.says(project.build(fails=True), 'EXCEPT hides the device code of fast.cu of "a" from ...')


@gpu
def test_lto_only(t):
    t.need_linux()
    old, new = two_generations()
    cmake = "set(CUDARDC_LTO_ONLY ON)\nset(CUDARDC_COMPRESS OFF)\n"
    cmake += lib(f"LTO ARCHITECTURES {old}-real {new}-real") + APP
    cmake += (
        APP.replace("app", "debugged") + "target_link_options(debugged PRIVATE $<DEVICE_LINK:-G>)"
    )
    project = t.project(cmake, *FILES)
    project.build("--target", "app")
    assert code_of_own_modules(project) == [{f"lto_{old}", f"lto_{new}"}] * 2
    assert calls_across_files(project.file("app")) == (0, 2)
    t.expect(project.file("app"), "1 11", {"app": "a core"}, only_on=new)
    message = '"debugged" is linked without LTO, but ...cu of "a" holds only LTO IR.'
    t.says(project.build("--target", "debugged", fails=True), message)
