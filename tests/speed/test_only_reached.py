"""ONLY_REACHED links the members that an image refers to, in whatever way."""

from harness import gpu
from harness.needs import two_generations
from harness.sources import host, library, relay

from .watching import edit, runs_nvlink


def program(name, sources, libraries, keywords="ONLY_REACHED"):
    return (
        f"add_executable({name} {sources})\ncudardc_enable({name} {keywords})\n"
        f"target_link_libraries({name} PRIVATE {libraries})\n"
    )


@gpu
def test_only_reached_members(t):
    """All members have one file name. `b` calls `a` on the device, and C++ alone calls `c`."""
    t.need_linux()
    t.need_cmake("3.24")
    cmake = """
        add_library(lib STATIC a/x.cu b/x.cu c/x.cu d/x.cu)
        cudardc_enable(lib LTO DYNAMIC_PARALLELISM)
        add_library(front STATIC front.cpp)
        target_link_libraries(front PRIVATE lib)
        add_library(hooks STATIC e.cu)
        cudardc_enable(hooks)
        """
    cmake += program("own", "own.cpp own.cu", "lib")
    cmake += program("pure", "pure.cpp", "front $<LINK_LIBRARY:WHOLE_ARCHIVE,hooks>")
    cmake += program("none", "none.cpp", "lib")
    cmake += "add_subdirectory(below)"
    below = "set(CUDARDC_ONLY_REACHED on)\nadd_executable(default main.cpp)\n"
    files = (
        library("a", file="a/x.cu"),
        library("b", uses="a", launches=True, file="b/x.cu"),
        library("c", file="c/x.cu"),
        library("d", file="d/x.cu"),
        library("e"),
        library("own", uses="a"),
        relay("front", to="c"),
        host("own", file="own.cpp"),
        host("front", "b", file="pure.cpp"),
        host(file="none.cpp"),
        host("d", file="below/main.cpp"),
        {"below/CMakeLists.txt": below + "target_link_libraries(default PRIVATE lib)"},
    )
    project = t.built(cmake, *files)
    project.assert_up_to_date()
    assert project.planned("default")["tuning"]["only_reached"]["value"]
    t.expect(project.file("pure"), "1 10", {"pure": "a b c e"})
    t.expect(project.file("none"), "", {})
    t.expect(project.file("default"), "1", {"default": "d"})

    edit(project, "own.cpp", "return 0", "return 0 * own_run(0)")
    assert not runs_nvlink(t, project)
    project.write(host("own", "d", "a", file="own.cpp"))
    assert runs_nvlink(t, project)
    t.expect(project.file("own"), "1 10 101", {"own": "a d own"})


@gpu
def test_only_reached_keeps_replacements(t):
    """A program replaces a library's kernel, and a member that nothing names a template's."""
    t.need_linux()
    cmake = "add_library(lib STATIC a.cu weak.cu strong.cu)\ncudardc_enable(lib)\n"
    cmake += program("mock", "mock.cpp mock.cu", "lib") + program("app", "main.cpp", "lib")
    declaration = "template <int> __global__ void set(int* total)"
    weak = library("weak")["weak.cu"].replace(
        'extern "C" API', declaration + ' { *total = 1; }\nextern "C" API'
    )
    weak = weak.replace("  int error", "  set<0><<<1, 1>>>(on_device);\n  int error")
    special = ";\ntemplate <> __global__ void set<0>(int* total) { *total = 42; }\n"
    files = {
        "weak.cu": weak,
        "strong.cu": library("strong")["strong.cu"] + declaration + special,
        "mock.cu": library("a")["a.cu"].replace("+= amount", "+= 5 * amount"),
    }
    project = t.built(cmake, files, library("a"), host("a", file="mock.cpp"), host("weak"))
    t.expect(project.file("mock"), "5", simulate=False)
    t.expect(project.file("app"), "42", simulate=False)
    assert "strong_kernel" in t.record([project.file("app")])[1].read_text()


@gpu
def test_only_reached_where_the_first_trial_cannot_tell(t):
    """Only the newer architecture calls `a`, and `hidden` has no symbol in host code."""
    t.need_linux()
    old, new = two_generations()
    cmake = f"""
        set(CMAKE_CUDA_ARCHITECTURES {old} {new})
        add_library(lib STATIC a.cu hidden.cu)
        cudardc_enable(lib)
        """
    cmake += program("late", "main.cpp late.cu", "lib") + program("every", "main.cpp all.cu", "lib")
    user = library("user")["user.cu"]
    call = "__device__ int {0}_add(int);\n__global__ void call() {{\n{1}\n{0}_add(1);\n#endif\n}}\n"
    hidden = "#ifdef __CUDA_ARCH__\n__device__ int secret_add(int x) { return x; }\n#endif\n"
    files = {
        "hidden.cu": library("hidden")["hidden.cu"] + hidden,
        "late.cu": user + call.format("a", f"#if __CUDA_ARCH__ >= {new}0"),
        "all.cu": user + call.format("secret", "#if 1"),
    }
    project = t.project(cmake, files, library("a"), host("user"))
    assert "Undefined" not in project.build()
    t.expect(project.file("late"), "1", {"late": "a user"})
    t.expect(project.file("every"), "1", {"every": "a hidden user"})
