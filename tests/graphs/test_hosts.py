"""One or two static libraries under each kind of host."""

from harness import Skip, gpu
from harness.needs import two_generations
from harness.priming import has_fortran
from harness.sources import host, library, relay

LIBRARY_DIRECTORY = {
    "cuda/CMakeLists.txt": """
        enable_language(CUDA)
        include(CudaRdc)
        add_library(a STATIC ../a.cu)
        cudardc_enable(a DYNAMIC_PARALLELISM)
        target_compile_features(a PUBLIC cuda_std_17)
        """
}


@gpu
def test_main_job(t):
    old, new = two_generations()
    project = t.built(
        f"""
        add_library(a STATIC a.cu core.cu)
        cudardc_enable(a DYNAMIC_PARALLELISM ARCHITECTURES 75 {old} {new})
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE a)
        """,
        library("a", uses="core", launches=True),
        library("core"),
        host("a", "core", "a"),
    )
    t.expect(project.file("app"), "1 11 111", {"app": "a core"})


@gpu
def test_two_libraries_that_launch(t):
    project = t.built(
        """
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE a b)
        foreach(name a b)
          add_library(${name} STATIC)
          cudardc_enable(${name} DYNAMIC_PARALLELISM)
          target_sources(${name} PRIVATE ${name}.cu)
        endforeach()
        """,
        library("a", launches=True),
        library("b", launches=True),
        host("a", "b", "a", "b"),
    )
    t.expect(project.file("app"), "1 10 101 1010", {"app": "a b"})


@gpu
def test_host_with_kernels(t):
    project = t.built(
        """
        add_library(a STATIC a.cu)
        cudardc_enable(a DYNAMIC_PARALLELISM)
        add_executable(marked main.cpp own.cu)
        cudardc_enable(marked DYNAMIC_PARALLELISM)
        add_executable(separable main.cpp own.cu)
        set_property(TARGET separable PROPERTY CUDA_SEPARABLE_COMPILATION ON)
        target_link_libraries(marked PRIVATE a)
        target_link_libraries(separable PRIVATE a)
        """,
        library("a", launches=True),
        library("own", uses="a", launches=True),
        host("a", "own", "a"),
    )
    for name in ("marked", "separable"):
        t.expect(project.file(name), "1 11 111", {name: "a own"})


@gpu
def test_debug_host_with_kernels_over_an_indirect_library(t):
    """CMake puts such a library after all direct ones, and nvlink wants cudadevrt last."""
    project = t.project(
        """
        add_library(a STATIC a.cu)
        cudardc_enable(a DYNAMIC_PARALLELISM)
        add_library(bundle INTERFACE)
        target_link_libraries(bundle INTERFACE a)
        add_executable(app main.cpp own.cu)
        cudardc_enable(app DYNAMIC_PARALLELISM)
        target_link_libraries(app PRIVATE bundle)
        """,
        library("a", launches=True),
        library("own", uses="a", launches=True),
        host("a", "own"),
    )
    project.configure(config="Debug")
    project.build()
    t.expect(project.file("app"), "1 11", {"app": "a own"})


@gpu
def test_host_with_whole_program_kernels(t):
    """It launches a kernel that the library's own host code never mentions."""
    project = t.project(
        """
        add_library(a STATIC a.cu)
        cudardc_enable(a)
        add_executable(app main.cpp own.cu launcher.cu)
        target_link_libraries(app PRIVATE a)
        """,
        {"a.cu": library("a")["a.cu"].split('extern "C" API')[0]},
        {
            "launcher.cu": 'extern "C" __global__ void a_kernel(int*, int, int);\nextern "C"'
            + library("a")["a.cu"].split('extern "C" API')[1]
        },
        library("own"),
        host("a", "own", "a"),
    )
    # Unoptimised, such objects have a section of module ids too.
    project.configure(config="Debug")
    project.build()
    t.expect(project.file("app"), "1 10 101", {"app": "a own"})


@gpu
def test_host_directory_without_cuda(t):
    project = t.built(
        """
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE a)
        add_subdirectory(cuda)
        add_subdirectory(sibling)
        """,
        LIBRARY_DIRECTORY,
        {
            "sibling/CMakeLists.txt": """
                add_executable(other ../main.cpp)
                target_link_libraries(other PRIVATE a)
                """
        },
        library("a", launches=True),
        host("a", "a"),
        languages="CXX",
    )
    for name in ("app", "other"):
        t.expect(project.file(name), "1 11", {name: "a"})


@gpu
def test_c_host(t):
    project = t.project(
        """
        add_subdirectory(cuda)
        add_subdirectory(cxx)
        add_executable(app main.c)
        target_link_libraries(app PRIVATE front)
        if(UNIX)
          target_link_options(app PRIVATE -Wl,--as-needed)
        endif()
        """,
        LIBRARY_DIRECTORY,
        {
            "cxx/CMakeLists.txt": """
                enable_language(CXX)
                add_library(front STATIC ../front.cpp)
                target_link_libraries(front PRIVATE a)
                """
        },
        library("a", launches=True),
        relay("front", to="a"),
        host("front", "a", file="main.c"),
        languages="C",
    )
    project.build()
    t.expect(project.file("app"), "1 11", {"app": "a"})


@gpu
def test_objects_archived_in_a_directory_without_cuda(t):
    project = t.built(
        """
        add_subdirectory(cuda)
        add_library(front STATIC $<TARGET_OBJECTS:a>)
        add_executable(app main.c)
        target_link_libraries(app PRIVATE front)
        """,
        {name: text.replace("STATIC", "OBJECT") for name, text in LIBRARY_DIRECTORY.items()},
        library("a"),
        host("a", file="main.c"),
        languages="C",
    )
    t.expect(project.file("app"), "1", {"app": "a"})


@gpu
def test_fortran_host(t):
    if not has_fortran():
        raise Skip("needs gfortran on Linux")
    project = t.built(
        """
        add_subdirectory(cuda)
        add_executable(app main.f90)
        target_link_libraries(app PRIVATE a)
        """,
        LIBRARY_DIRECTORY,
        library("a", launches=True),
        {
            "main.f90": """
                program main
                  use iso_c_binding
                  interface
                    integer(c_int) function a_run(amount) bind(c)
                      import
                      integer(c_int), value :: amount
                    end function
                  end interface
                  print *, a_run(1)
                  print *, a_run(10)
                end program
                """
        },
        languages="C Fortran",
    )
    t.expect(project.file("app"), "1 11", {"app": "a"})
