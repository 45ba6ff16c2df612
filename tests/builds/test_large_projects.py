"""The planner's short cuts for large projects must change no plan, and lose no problem."""

from harness import gpu
from harness.copies import sabotaged
from harness.sources import host, library, relay
from speed.watching import edit, nvlink_inputs

PROGRAM = "add_executable(@ main.cpp)\ntarget_link_libraries(@ PRIVATE a)\n"
OVER = "add_executable(@ main.cpp)\ntarget_link_libraries(@ PRIVATE {})\n"

# Each differs from another in one thing.
IMAGES = {
    "plain": PROGRAM,
    "twin": PROGRAM,
    "in_c": PROGRAM.replace("main.cpp", "main.c"),
    "module": PROGRAM.replace("add_executable(@", "add_library(@ MODULE"),
    "kernels": PROGRAM + "target_sources(@ PRIVATE b.cu)\ncudardc_enable(@)",
    "twin_kernels": PROGRAM + "target_sources(@ PRIVATE b.cu)\ncudardc_enable(@)",
    "architectures": PROGRAM + "cudardc_enable(@ ARCHITECTURES 86)",
    "runtime": PROGRAM + "cudardc_enable(@ RUNTIME Shared)",
    "reached": PROGRAM + "cudardc_enable(@ ONLY_REACHED)",
    "options": PROGRAM + "target_link_options(@ PRIVATE $<DEVICE_LINK:-lineinfo>)",
    "more": PROGRAM + "target_link_libraries(@ PRIVATE b)",
    "over_exporter": OVER.format("core"),
    "over_public": OVER.format("public"),
    "over_private": OVER.format("private"),
    "over_holder": OVER.format("holder"),
}


def test_an_image_is_planned_as_if_alone(t):
    t.need_linux()
    cmake = """
        add_library(a STATIC a.cu)
        add_library(b STATIC b.cu)
        add_library(core SHARED a.cu)
        cudardc_enable(a)
        cudardc_enable(b)
        foreach(name IN ITEMS public private holder)
          add_library(${name} SHARED front.cpp)
        endforeach()
        cudardc_enable(core EXPORT_DEVICE_CODE)
        cudardc_enable(holder EXPORT_DEVICE_CODE)
        target_link_libraries(public PUBLIC core)
        target_link_libraries(private PRIVATE core)
        target_link_libraries(holder PUBLIC core PRIVATE b)
        """
    for name, lines in IMAGES.items():
        cmake += f"if({name} IN_LIST CHOSEN)\n{lines.replace('@', name)}\nendif()\n"
    files = (library("a"), library("b"), relay("front", "a"), host("a"), host("a", file="main.c"))
    project = t.project(cmake, *files, languages="C CXX CUDA")

    def plans(names):
        options = ["-DCMAKE_CUDA_ARCHITECTURES=80", "-DCUDARDC_JOBS=1"]
        project.configure(f"-DCHOSEN={';'.join(names)}", *options)
        return {name: project.planned(name) for name in names}

    together = plans(IMAGES)
    links = {name: plan.pop("device_link")["value"] for name, plan in together.items()}
    assert links["plain"] == links["twin"] and links["kernels"] != links["twin_kernels"]
    for name in IMAGES:
        alone = plans([name])[name]
        del alone["device_link"]
        assert together[name] == alone, f"{together[name]}\n{alone}"


def test_a_problem_names_each_image_that_has_it(t):
    cmake = """
        add_library(a STATIC a.cu)
        add_library(b STATIC b.cu)
        cudardc_enable(a RUNTIME Static)
        cudardc_enable(b RUNTIME Shared)
        foreach(name IN ITEMS first second)
          add_executable(${name} main.cpp)
          target_link_libraries(${name} PRIVATE a b)
        endforeach()
        """
    project = t.project(cmake, library("a"), library("b"), host("a", "b"))
    output = project.configure(fails=True)
    assert '"first"' in output and '"second"' in output, output


@gpu
def test_link_with_many_inputs(t):
    """The hosts run such a link themselves. They still share it, and follow an edit."""
    t.need_linux()
    cmake = "add_library(a STATIC a.cu)\ncudardc_enable(a)\n"
    cmake += PROGRAM.replace("@", "first") + PROGRAM.replace("@", "second")
    project = t.project(cmake, library("a"), host("a"))
    # A hundred libraries would take minutes to compile.
    old, new = "input_count GREATER 100", "input_count GREATER 0"
    project.configure(sabotaged(t.folder / "modules", "plan/command.cmake", old, new))
    assert "so many inputs" in project.planned("second")["device_link"]["reason"]
    first_runs, _ = nvlink_inputs(t, project, "--target", "first")
    assert first_runs and not nvlink_inputs(t, project)[0]
    project.assert_up_to_date()
    edit(project, "a.cu", "+= amount", "+= 5 * amount")
    assert nvlink_inputs(t, project)[0] == first_runs
    for name in ("first", "second"):
        t.expect(project.file(name), "5", simulate=False)
