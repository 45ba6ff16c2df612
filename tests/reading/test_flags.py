"""Flags mean what they mean to nvcc, wherever they come from."""

import itertools

from harness import fatbins, gpu
from harness.sources import host, library

FILES = (library("a"), library("b"), host("a"))
APP = "add_executable(app main.cpp)\ntarget_link_libraries(app PRIVATE a)\n"
LIBRARY = "add_library(a STATIC a.cu)\ncudardc_enable(a)\n"
OFF = "set(CMAKE_CUDA_ARCHITECTURES OFF)\n"
FOR_90 = "-gencode=arch=compute_90,code=sm_90"


def test_architectures_as_nvcc_reads_them(t):
    t.need_cuda("12.0")
    t.need_linux()
    options = "target_compile_options(a PRIVATE {})\n".format
    source = 'set_property(SOURCE a.cu PROPERTY {} "{}")\n'.format
    inherited = """
        add_library(inner INTERFACE)
        add_library(outer INTERFACE)
        add_library(last INTERFACE)
        target_compile_options(inner INTERFACE -arch=sm_80)
        target_compile_options(last INTERFACE $<$<COMPILE_LANGUAGE:CUDA>:-arch=sm_86>)
        target_link_libraries(outer INTERFACE inner)
        target_link_libraries(a PRIVATE outer last)
        """
    ways = {
        options("-arch=compute_80 -code=sm_80,sm_86"): ["sm_80", "sm_86"],
        options('"SHELL:--gpu-architecture sm_86"'): ["sm_86", "compute_86"],
        options("-gencode arch=compute_80,code=[sm_86,compute_80]"): ["sm_86", "compute_80"],
        options("--options-file=${CMAKE_SOURCE_DIR}/flags"): ["sm_90"],
        'set(CMAKE_CUDA_FLAGS -arch=sm_80)\nset(CMAKE_CUDA_FLAGS_RELEASE "-arch sm_86")\n': None,
        f'set_property(TARGET a PROPERTY COMPILE_FLAGS "{FOR_90}")\n': ["sm_90"],
        source("COMPILE_FLAGS", "-gencode arch=compute_90a,code=sm_90a"): ["sm_90a"],
        source("COMPILE_OPTIONS", f"$<$<CONFIG:Release>:{FOR_90}>"): ["sm_90"],
        inherited: None,
        inherited.replace("target_link_libraries(a PRIVATE outer last)", "")
        + options("$<TARGET_PROPERTY:last,INTERFACE_COMPILE_OPTIONS>"): None,
    }
    for way, code in ways.items():
        project = t.project(OFF + LIBRARY + APP + way, *FILES, {"flags": FOR_90})
        project.configure()
        (member,) = project.planned("app")["closure"]
        if code and "--options-file" not in way:
            assert set(code) == set(member["code"]), way
        # The build compares the plan with the objects, and nvcc warns of a repeated -arch.
        project.build(warns=True)
        wanted = {name.rstrip("a") for name in code or ["sm_86"] if name.startswith("sm_")}
        assert set(fatbins.linked_code(project.file("app"))) == wanted, way


@gpu
def test_architectures_in_the_options_of_a_program(t):
    t.need_linux()
    project = t.built(
        f"""
        add_executable(app main.cpp a.cu b.cu)
        cudardc_enable(app)
        set_property(TARGET app PROPERTY CUDA_ARCHITECTURES 75)
        target_compile_options(app PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:{FOR_90}>)
        set_property(SOURCE a.cu PROPERTY COMPILE_OPTIONS -gencode=arch=compute_80,code=sm_80)
        target_link_options(app PRIVATE $<DEVICE_LINK:-gencode=arch=compute_86$<COMMA>code=sm_86>)
        target_compile_options(app PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-Wno-deprecated-gpu-targets>)
        """,
        *FILES,
    )
    assert set(fatbins.linked_code(project.file("app"))) == {"sm_75", "sm_80", "sm_86", "sm_90"}
    t.expect(project.file("app"), "1", {"app": "a b"})


def test_machine_code_alone_serves_no_newer_gpu(t):
    cmake = OFF + LIBRARY + APP + "cudardc_enable(app ARCHITECTURES 80 90)\n"
    cmake += "target_compile_options(a PRIVATE -arch=compute_80 -code=sm_80)"
    t.refused(cmake, '"app" is built for sm_90, but "a" has code only for sm_80.', *FILES)


@gpu
def test_device_debugging_in_the_flags(t):
    project = t.project(LIBRARY + APP + "cudardc_enable(a LTO ARCHITECTURES 80 90)", *FILES)
    project.configure("-DCMAKE_CUDA_FLAGS=-G", config="Debug")
    project.build()
    assert "-G" in project.planned("app")["flags"]["value"]
    t.expect(project.file("app"), "1", {"app": "a"})


def test_link_flags_do_not_depend_on_names(t):
    def directory(name, flags):
        text = f"enable_language(CUDA)\ninclude(CudaRdc)\nadd_library({name} STATIC ../a.cu)\n"
        text += f'cudardc_enable({name})\nset(CMAKE_CUDA_FLAGS "{flags}")'
        return {f"{name}/CMakeLists.txt": text}

    for limited, free in itertools.permutations(("aaa", "zzz")):
        cmake = "add_subdirectory(aaa)\nadd_subdirectory(zzz)\n"
        cmake += APP.replace(" a)", " aaa zzz)") + APP.replace("app", "alone").replace(
            " a)", " aaa)"
        )
        project = t.project(
            cmake,
            directory(limited, "-lineinfo -Xptxas -maxrregcount=32 -include cstdio"),
            directory(free, "-Xptxas -O2 -include cstddef -lineinfo"),
            *FILES,
            languages="CXX",
        )
        project.configure()

        def flags(name, project=project):
            found = project.planned(name)["flags"]["value"]
            return [flag for flag in found if "line" in flag or "ptxas" in flag or "cstd" in flag]

        assert flags("app") == ["-lineinfo"]
        assert ("-Xptxas=-maxrregcount=32" in flags("alone")) == (limited == "aaa")


def test_values_are_not_taken_for_options(t):
    t.need_ninja()
    t.need_linux()
    innocent = "-I/src/compress -DMODE=--threads -Xlinker --compress-debug-sections=zlib -I/x/-G"
    for flags, compresses in ((innocent, True), ("-Xfatbin --compress=false", False)):
        project = t.project(LIBRARY + APP + "cudardc_enable(a LTO ARCHITECTURES 80 90)", *FILES)
        project.configure(f"-DCMAKE_CUDA_FLAGS={flags}", "-DCUDARDC_JOBS=2")
        (link,) = project.device_links("app")
        assert "--threads=2" in link and "-dlto" in link
        assert ("-compress-all" in link) == compresses
        assert ("-compress-all" in "".join(project.commands("a"))) == compresses


@gpu
def test_toolkit_headers_first(t):
    t.need_linux()
    cmake = LIBRARY + "add_library(plugin MODULE main.cpp)\ntarget_link_libraries(plugin a)\n"
    cmake += "set(CMAKE_CUDA_VISIBILITY_PRESET hidden)\nadd_library(b SHARED b.cu)\n"
    cmake += "cudardc_enable(b EXPORT_DEVICE_CODE)\n"
    cmake += "add_executable(app over_b.cpp)\ntarget_link_libraries(app b)\n"
    cmake += 'message(STATUS "headers=${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES};")'
    project = t.project(cmake, *FILES, host("b", file="over_b.cpp"))
    headers = project.configure().split("headers=")[1].split(";")[0]
    # The build itself verifies what each image exports.
    project.build(env={"NVCC_PREPEND_FLAGS": f"-I{headers}"})
    t.expect(project.file("app"), "1", {"app": "b"})


@gpu
def test_source_file_sets(t):
    t.need_cmake("4.4")
    project = t.built(
        OFF
        + f"""
        add_library(a STATIC)
        target_sources(a PRIVATE FILE_SET kernels TYPE SOURCES FILES a.cu)
        set_property(FILE_SET kernels TARGET a PROPERTY COMPILE_OPTIONS {FOR_90})
        cudardc_enable(a)
        add_library(sources INTERFACE)
        target_sources(sources INTERFACE FILE_SET SOURCES FILES b.cu)
        add_executable(app main.cpp)
        cudardc_enable(app ARCHITECTURES 90)
        target_link_libraries(app PRIVATE a sources)
        """,
        *FILES,
    )
    assert [one["name"] for one in project.planned("app")["closure"]] == ["app", "a"]
    t.expect(project.file("app"), "1", {"app": "a b"}, only_on=90)


def test_architecture_that_cannot_be_read_is_not_lost(t):
    cmake = f"add_subdirectory(below)\n{APP}"
    below = f"add_definitions({FOR_90})\n" + LIBRARY.replace("a.cu", "../a.cu")
    project = t.project(cmake, {"below/CMakeLists.txt": below}, *FILES)
    project.configure("-DCMAKE_CUDA_ARCHITECTURES=80")
    t.says(project.build(fails=True), 'CudaRdc: "app" would lose the code that "a" has for sm_90.')


def test_link_options_that_differ_by_host(t):
    t.need_ninja()
    cmake = LIBRARY + APP + APP.replace("app", "other")
    cmake += """
        target_link_options(a INTERFACE $<DEVICE_LINK:-maxrregcount=$<TARGET_PROPERTY:REGISTERS>>)
        set_property(TARGET app PROPERTY REGISTERS 32)
        set_property(TARGET other PROPERTY REGISTERS 64)
        """
    project = t.built(cmake, *FILES)
    for name, count in {"app": 32, "other": 64}.items():
        (link,) = project.device_links(name)
        assert f"-maxrregcount={count}" in link


@gpu
def test_flags_that_need_the_build_folder_or_its_shell(t):
    t.need_linux()
    cmake = """
        file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/kept)
        file(WRITE ${CMAKE_BINARY_DIR}/more.txt "-lineinfo\\n")
        file(WRITE ${CMAKE_BINARY_DIR}/first.h "")
        string(APPEND CMAKE_CUDA_FLAGS " --keep --keep-dir kept --options-file more.txt")
        string(APPEND CMAKE_CUDA_FLAGS " -include first.h `echo -DONE -DTWO` -I `echo kept`")
        """
    project = t.built(cmake + LIBRARY + APP, *FILES)
    t.expect(project.file("app"), "1", {"app": "a"})
