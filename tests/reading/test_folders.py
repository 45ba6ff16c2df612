"""Any folder and any size of project that plain CMake accepts."""

import shutil

from harness import foreign, gpu
from harness.process import run
from harness.settings import MODULES, cuda_version, settings, version
from harness.sources import host, library
from speed.inlining import calls_across_files

FILES = (library("a", launches=True), library("b", uses="a"), host("a", "a"))
PROJECT = """
    add_library(a STATIC a.cu)
    cudardc_enable(a DYNAMIC_PARALLELISM LTO ARCHITECTURES 80 90)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE a)
    add_executable(own main.cpp b.cu)
    cudardc_enable(own ARCHITECTURES 80 90)
    target_link_libraries(own PRIVATE a)
    """


def expect_both(t, project):
    t.expect(project.file("app"), "1 11", {"app": "a"})
    t.expect(project.file("own"), "1 11", {"own": "a b"})


@gpu
def test_punctuation_in_paths(t):
    t.need_ninja()
    core = foreign.archive(t, "c$x,(1)'", foreign.compiled(t, library("c"), "-arch=sm_80"))
    cmake = PROJECT.replace("b.cu", '"2d,3d/b.cu"').replace("STATIC a.cu", 'OBJECT "2d,3d/a.cu"')
    cmake += f"target_link_libraries(a INTERFACE [[{core}]])\n"
    cmake += "target_link_options(own PRIVATE -Wl,-O1,--sort-common)"
    files = [{f"2d,3d/{name}": text for name, text in one.items()} for one in FILES[:2]]
    project = t.project(cmake, *files, FILES[2])
    project.binary = project.binary.with_name("b$x,[1]")
    project.configure("-DCUDARDC_JOBS=2")
    project.build()
    t.expect(project.file("app"), "1 11", {"app": "a c"})
    t.expect(project.file("own"), "1 11", {"own": "a b c"})


@gpu
def test_crlf_checkout(t):
    t.need_linux()
    copy = shutil.copytree(MODULES, t.folder / "modules")
    for path in copy.rglob("*"):
        if path.is_file():
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    project = t.project(PROJECT, *FILES)
    project.configure(f"-DCMAKE_MODULE_PATH={copy}", "-DCUDARDC_JOBS=2")
    assert project.planned("app")["tuning"]["threads"]["value"] == 2
    project.build()
    expect_both(t, project)


@gpu
def test_folders_of_cudardc_are_deleted(t):
    t.need_linux()
    for generator in (None, "Unix Makefiles"):
        project = t.project(PROJECT, *FILES)
        project.configure(generator=generator)
        project.build()
        for folder in ("CMakeFiles/CudaRdc", "CudaRdc"):
            shutil.rmtree(project.binary / folder)
            project.build()
            assert project.planned("app")
        expect_both(t, project)


@gpu
def test_build_folder_without_links(t):
    """Simulated: a preloaded library makes both kinds of link fail, as on a FAT or SMB volume."""
    t.need_linux()
    text = "#include <errno.h>\n" + "".join(
        f"int {name}() {{ return errno = EPERM, -1; }}\n"
        for name in ("symlink", "symlinkat", "link", "linkat")
    )
    (t.folder / "no_links.c").write_text(text)
    run(settings().cc, "-shared", "-fPIC", "no_links.c", "-o", "no_links.so", cwd=t.folder)
    environment = {"LD_PRELOAD": t.folder / "no_links.so"}
    cmake = PROJECT + "add_library(shared SHARED a.cu)\ncudardc_enable(shared EXPORT_DEVICE_CODE)\n"
    project = t.project(cmake + "cudardc_install(TARGETS shared PACKAGE A)", *FILES)
    project.configure("-DCUDARDC_JOBS=2", "-DCUDARDC_TRIM_CUDADEVRT=ON", env=environment)
    project.build(env=environment)
    assert not [path for path in project.binary.rglob("*") if path.is_symlink()]
    assert project.planned("app")["lto"]["value"]
    expect_both(t, project)


@gpu
def test_long_input_list(t):
    """nvcc then hands nvlink its arguments in a file."""
    t.need_linux()
    folder = ("a_folder_whose_name_is_long_" * 8 + "/") * 3
    sources = {f"{folder}{n}.cu": f"__device__ int v{n};" for n in range(13)}
    cmake = f"""
        set(CUDARDC_COMPRESS OFF)
        add_library(a OBJECT a.cu core.cu)
        cudardc_enable(a LTO ARCHITECTURES 80-real 90-real)
        add_library(many OBJECT {" ".join(sources)})
        cudardc_enable(many ARCHITECTURES 80-virtual)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE a many)
        """
    project = t.project(cmake, library("a", uses="core"), library("core"), sources, FILES[2])
    project.configure("-DCUDARDC_JOBS=2")
    project.build()
    (inputs,) = project.binary.rglob("inputs.rsp")
    steps = run(settings().nvcc, "-dlink", "-dryrun", "-optf", inputs, cwd=inputs.parent)
    # nvcc 12.0 writes no such file, and the link must be right there too.
    if cuda_version() >= version("12.9"):
        assert "nvlink -optf" in steps
    assert calls_across_files(project.file("app")) == (0, 2)
    t.expect(project.file("app"), "1 11", {"app": "a core"})


def test_deep_graph(t):
    t.need_linux()
    project = t.project(
        """
        set(CMAKE_MAXIMUM_RECURSION_DEPTH 40)
        add_library(l0 SHARED a.cu)
        cudardc_enable(l0 EXPORT_DEVICE_CODE)
        foreach(below RANGE 59)
          math(EXPR index "${below} + 1")
          add_library(l${index} SHARED main.cpp)
          target_link_libraries(l${index} PRIVATE l${below})
        endforeach()
        """,
        *FILES,
    )
    project.configure()
    (member,) = project.planned("l60")["closure"]
    assert member["path"] == [f"l{index}" for index in range(60, -1, -1)]


@gpu
def test_source_directory_added_twice(t):
    below = """
        add_executable(${NAME} ../main.cpp)
        target_link_libraries(${NAME} PRIVATE a)
        """
    twice = "foreach(NAME one two)\nadd_subdirectory(below ${NAME}_folder)\nendforeach()\n"
    marked = "include(CudaRdc)\nadd_library(a STATIC a.cu)\ncudardc_enable(a)\n"
    head = "cmake_minimum_required(VERSION 3.21)\nproject(Test CXX CUDA)\n"
    files = (*FILES, {"below/CMakeLists.txt": below})
    project = t.built(head + marked + twice, *files, languages="")
    for name in ("one", "two"):
        t.expect(project.file(name), "1 11", {name: "a"})
    output = t.project(head + twice + marked, *files, languages="").configure(warns=True)
    t.says(output, "CudaRdc: .../below is added twice before CudaRdc is loaded,")


@gpu
def test_build_folder_that_allows_no_custom_step(t):
    t.need_ninja()
    t.need_linux()
    for name in ("c#", "a>b"):
        project = t.project(PROJECT, *FILES)
        project.binary = project.binary.with_name(name)
        project.build()
        expect_both(t, project)
        project.assert_up_to_date()


@gpu
def test_project_sets_cmake_binary_dir(t):
    top = "cmake_minimum_required(VERSION 3.21)\nproject(Test CXX CUDA)\n"
    top += "set(CMAKE_BINARY_DIR ${CMAKE_SOURCE_DIR}/bin)\nadd_subdirectory(below)"
    below = [{f"below/{name}": text for name, text in one.items()} for one in FILES]
    below.append({"below/CMakeLists.txt": f"include(CudaRdc)\n{PROJECT}"})
    project = t.built(top, *below, languages="")
    assert project.planned("app") and not (project.source / "bin").exists()
    expect_both(t, project)
