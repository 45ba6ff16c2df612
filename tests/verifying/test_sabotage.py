"""Each mechanism and each of the planner's predictions is broken in turn. The build must stop."""

import shlex

from harness import foreign
from harness.copies import sabotaged
from harness.process import run
from harness.settings import settings
from harness.sources import host, library, relay
from harness.versions import PROGRAM, versioned

FILES = (library("a"), library("b"), relay("entry", to="a"), host("a"))
LIBRARIES = """
    foreach(name a b)
      add_library(${name} STATIC ${name}.cu)
      cudardc_enable(${name})
    endforeach()
    """
APP = "add_executable(app main.cpp)\ntarget_link_libraries(app PRIVATE a b)\n"
# A module may leave symbols undefined, so its host link objects to nothing.
PLUGIN = "add_library(plugin MODULE entry.cpp)\ntarget_link_libraries(plugin PRIVATE a b)\n"


def stops(t, project, message, **how):
    """The build must fail with `message`, and again when it is simply repeated."""
    for _ in range(2):
        t.says(project.build(fails=True, **how), f"CudaRdc: {message.strip()}")


def with_broken_modules(t, cmake, file, old, new, *files):
    project = t.project(cmake, *FILES, *files)
    project.configure(sabotaged(t.folder / f"modules{t.projects}", file, old, new))
    return project


def with_wrapper(t, cmake, on_link):
    """The compiler runs `on_link` before each device link."""
    nvcc = shlex.quote(settings().nvcc)
    text = f'case "$*" in *inputs.rsp*)\n{on_link}\n;; esac\nexec {nvcc} "$@"'
    wrapper = t.script(f"tools{t.projects}/nvcc", text)
    project = t.project(cmake, *FILES)
    options = (f"-DCMAKE_CUDA_COMPILER={wrapper}", "-DCMAKE_CUDA_ARCHITECTURES=80")
    project.configure(*options, primed=False)
    return project


def test_closure_misses_a_library(t):
    t.need_linux()
    old = '  set(joined "${embedded}")\n'
    new = old + '  list(FILTER embedded_inputs EXCLUDE REGEX "TARGET_FILE:a")\n'
    project = with_broken_modules(t, LIBRARIES + PLUGIN, "read/closure.cmake", old, new)
    stops(t, project, '"plugin" links the relocatable device code of a.cu from a file on its link')
    assert not list(project.binary.glob("*.so")), "the faulty image was left behind"


def test_planner_takes_a_library_for_plain(t):
    old = '${target} inputs "unit|${target}|$<TARGET_FILE:${target}>")'
    new = f"""{old}
        _cudardc_set(holder/${{config}}/b inputs)
        _cudardc_set_sparse(holder/${{config}} other_inputs b "unit|b|$<TARGET_FILE:b>")
        """
    project = with_broken_modules(t, LIBRARIES + APP, "read/holders.cmake", old, new)
    stops(t, project, '"app" links the relocatable device code of b.cu from "b",')


def test_planner_takes_the_wrong_one_of_two_builds(t):
    t.need_lasting_module_ids()
    twins = """
        foreach(version 1 2)
          add_library(a${version} STATIC a.cu)
          target_compile_definitions(a${version} PRIVATE VERSION=${version})
          cudardc_enable(a${version})
        endforeach()
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE a2)
        """
    old, new = "|$<TARGET_FILE:${target}>", "|$<TARGET_FILE:a1>"
    project = with_broken_modules(t, twins, "read/holders.cmake", old, new, versioned(), PROGRAM)
    stops(t, project, '"app" would mix two builds of a.cu: its device code comes from "a2",')


def test_planner_misreads_the_architectures(t):
    old = '  _cudardc_flag_architectures(from_flags "${flags}")\n'
    cmake = """
        set_property(TARGET b PROPERTY CUDA_ARCHITECTURES OFF)
        target_compile_options(b PRIVATE -gencode=arch=compute_90,code=sm_90)
        cudardc_enable(a ARCHITECTURES 80 90)
        """
    new = '  set(from_flags "sm_80;sm_90")\n'
    project = with_broken_modules(t, LIBRARIES + APP + cmake, "read/architectures.cmake", old, new)
    stops(t, project, '"app" is linked for sm_80, but b.cu of "b" has code only for sm_90.')


def test_staleness_check_is_blind(t):
    t.need_lasting_module_ids()
    old, new = 'EQUAL "${state}" "${last_state}"', 'NOTEQUAL "" "${last_state}"'
    project = with_broken_modules(t, LIBRARIES + APP, "scripts/link.cmake", old, new, versioned(1))
    project.build()
    project.write(versioned(2))
    stops(t, project, '"app" would mix two builds of a.cu')


def test_hash_of_the_device_code_is_blind(t):
    """The modules' fingerprints come from another reader, and still tell the builds apart."""
    t.need_lasting_module_ids()
    old, new = '    _cudardc_device_code_hash(hash "${file}")\n', '    set(hash "")\n'
    file = "scripts/link_key.cmake"
    project = with_broken_modules(t, LIBRARIES + APP, file, old, new, versioned(1))
    project.build()
    (output,) = project.binary.rglob("device_link.o*")
    before = output.read_bytes()
    project.write(versioned(2))
    project.build()
    assert output.read_bytes() != before


def test_trial_of_the_host_link_misses_a_member(t):
    t.need_linux()
    cmake = LIBRARIES + PLUGIN + "cudardc_enable(plugin ONLY_REACHED)"
    old, new = 'set(${out} "${taken}" PARENT_SCOPE)', 'set(${out} "" PARENT_SCOPE)'
    project = with_broken_modules(t, cmake, "scripts/reach.cmake", old, new)
    stops(t, project, '"plugin" links the relocatable device code of a.cu')


def test_independent_link_is_kept_off_the_link_line(t):
    t.need_linux()
    cmake = LIBRARIES + PLUGIN + "cudardc_enable(a INDEPENDENT)"
    project = with_broken_modules(t, cmake, "emit/image.cmake", " ${independent_items}", "")
    stops(t, project, '"plugin" does not hold its device link ...')


def test_device_link_is_kept_off_the_link_line(t):
    t.need_linux()
    old, new = "    list(PREPEND _cudardc_items ${leading_items})\n", ""
    project = with_broken_modules(t, LIBRARIES + PLUGIN, "emit/image.cmake", old, new)
    stops(t, project, '"plugin" does not hold its device link as that stands now.')


def test_hook_does_not_run(t):
    """Only the host's linker is left to say so."""
    t.need_linux()
    own = "add_library(plugin MODULE a.cu)\ncudardc_enable(plugin)\n"
    old, new = '    _cudardc_attach_steps("${unhooked}")\n', ""
    project = with_broken_modules(t, own, "emit/hooks.cmake", old, new)
    assert "device_link.o" in project.build(fails=True)

    top = "cmake_minimum_required(VERSION 3.21)\nproject(Test CXX CUDA)\nadd_subdirectory(early)\n"
    early = {"early/CMakeLists.txt": PLUGIN.replace("entry", "../entry")}
    project = t.project(top + "include(CudaRdc)\n" + LIBRARIES, *FILES, early, languages="")
    old, new = "_cudardc_install_launcher(${image} ${hook} launch)", ""
    project.configure(sabotaged(t.folder / "modules", "emit/hooks.cmake", old, new))
    assert "CudaRdc_must_launch_image-plugin" in project.build(fails=True)


def test_wrapper_changes_the_link(t):
    for on_link, message in {
        "sed -i /libb/d inputs.rsp": 'the device link of "plugin" has left out b.cu of "b".',
        ": >work/visibility.h": '"plugin" exports the registration of "a", so another image ...',
        "exit 0": '"plugin" was planned for sm_80, but its device link has code for "".',
        "exit 3": 'the device link of "plugin" failed (3), for the reason above.',
    }.items():
        stops(t, with_wrapper(t, LIBRARIES + PLUGIN, on_link), message)


def test_environment_changes_after_configuring(t):
    t.need_linux()
    project = t.project(LIBRARIES + APP, *FILES)
    project.configure("-DCMAKE_CUDA_ARCHITECTURES=80")
    project.build("--target", "a", "b")
    environment = {"NVCC_APPEND_FLAGS": "-gencode=arch=compute_86,code=sm_86"}
    message = '"app" was planned for sm_80, but its device link has code for "sm_80, sm_86".'
    stops(t, project, message, env=environment)
    project.configure(env=environment)
    project.build(env=environment)


def test_damaged_device_link_is_made_again(t):
    project = t.built(LIBRARIES + APP, *FILES)
    (output,) = project.binary.rglob("device_link.o*")
    output.write_bytes(output.read_bytes()[:100])
    project.build()
    assert t.record([project.file("app")])[0].split() == ["1"]


def test_foreign_archives_that_cannot_be_linked(t):
    def linking(items):
        project = t.project(f"{LIBRARIES}{APP}target_link_libraries(app PRIVATE {items})", *FILES)
        project.configure("-DCMAKE_CUDA_ARCHITECTURES=80;90")
        return project

    older = foreign.compiled(t, library("c"), "-gencode=arch=compute_80,code=sm_80")
    # Its name is like those of NVIDIA's libraries, which may have gaps.
    path = foreign.archive(t, "custom_static", older)
    lack = '"app" will not run on sm_90: "..._static.a" has code only for sm_80.'
    t.says(linking(f'"{path}"').build(warns=True), lack)

    changing = foreign.archive(t, "changing", foreign.compiled(t, relay("plain", to="a")))
    project = linking(f'"{changing}"')
    foreign.archive(t, "changing", foreign.compiled(t, library("c"), "-arch=sm_80"))
    stops(t, project, '"app" links the relocatable device code of c.cu from "...libchanging.a",')
    project.configure()
    project.build()

    # Both now hold a device link over a's module, or another build of it.
    (built,) = project.binary.rglob("a.cu.o")
    run(settings().nvcc, "-dlink", "-arch=sm_80", built, "-o", t.folder / "link.o")
    foreign.archive(t, "changing", t.folder / "c.cu.o", t.folder / "link.o")
    stops(t, project, '"app" would have a.cu of "a" in two device links: its own, and one')


def test_one_source_in_two_libraries(t):
    t.need_lasting_module_ids()
    cmake = LIBRARIES.replace("${name}.cu", "a.cu") + APP
    cmake += "target_compile_definitions(a PRIVATE VERSION=1)\n"
    cmake += "target_compile_definitions(b PRIVATE VERSION=2)\n"
    project = t.project(cmake, versioned(), PROGRAM)
    stops(t, project, '"app" would link the device code of a.cu twice: it is in both\n"a" and "b".')


def test_shared_device_code_that_cannot_register(t):
    t.need_linux()
    cmake = "add_library(a SHARED a.cu)\ncudardc_enable(a EXPORT_DEVICE_CODE)\n"
    cmake += "add_library(plugin MODULE entry.cpp)\ntarget_link_libraries(plugin PRIVATE a)\n"
    files = {"map": "{ global: entry_run; local: *; };", "flags": "-Wl,-Bsymbolic-functions"}
    for target, option in {
        "plugin": "-Wl,--version-script=${CMAKE_SOURCE_DIR}/map",
        "a": "@${CMAKE_SOURCE_DIR}/flags",
    }.items():
        project = t.project(f"{cmake}target_link_options({target} PRIVATE {option})", *FILES, files)
        stops(t, project, f'"{target}" shares the device code of "a", but keeps its registration')


def test_image_that_a_later_step_takes_away(t):
    t.need_linux()
    for step, change in {
        "mv app moved": "moved or packed it",
        "objcopy -R __nv_relfatbin app": "removed the section __nv_relfatbin",
    }.items():
        cmake = f"{LIBRARIES}{APP}add_custom_command(TARGET app POST_BUILD COMMAND {step})"
        output = t.project(cmake, *FILES).build(warns=True)
        t.says(output, f'"app" cannot be verified, because a step after its link has {change}.')
