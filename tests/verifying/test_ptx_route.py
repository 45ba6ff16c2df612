"""A project's PTX reaches a newer GPU only if the driver can load all the code beside it."""

from harness import gpu
from harness.foreign import archive, compiled
from harness.sources import host, library
from link.linking import code, link, main

LTO_IR = "-gencode=arch=compute_75,code=lto_75"
MACHINE_CODE_AND_LTO_IR = "-gencode=arch=compute_80,code=[sm_80,lto_80]"
LOST = """
    CudaRdc: the PTX of "app" will not run on sm_90...:
    core.cu of "..." has no PTX or machine code for them.
    """
WITH_FIX = LOST.rstrip() + " The driver cannot link its LTO IR.\nName each GPU that must run"


def vendor(t, *options):
    t.need_cuda("12.0")
    return archive(t, "vendor", compiled(t, library("core"), *options))


def project_over(t, file, architectures, more=""):
    cmake = f"""
        add_library(a STATIC a.cu)
        cudardc_enable(a ARCHITECTURES {architectures})
        target_link_libraries(a PRIVATE "{file}")
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE a)
        """
    return t.project(cmake + more, library("a", uses="core"), host("a", "a"))


@gpu
def test_ptx_over_lto_ir_warns(t):
    file = vendor(t, LTO_IR)
    t.says(project_over(t, file, "80").build(warns=True), WITH_FIX)
    for architectures, more in (
        ("80-real 90-real", ""),
        ("80", "cudardc_enable(app ARCHITECTURES 80-real 90-real)"),
    ):
        project = project_over(t, file, architectures, more)
        assert "will not run" not in project.build()
        t.expect(project.file("app"), "1 11", only_on=90)


def test_ptx_over_machine_code_gets_a_note(t):
    t.says(project_over(t, vendor(t, *code(80)), "80").build(), LOST)
    t.says(project_over(t, vendor(t, MACHINE_CODE_AND_LTO_IR), "80").build(), WITH_FIX)


@gpu
def test_ptx_over_machine_code_for_the_newer_gpu(t):
    """NVSHMEM is built like this: machine code for each GPU, and PTX for the newest."""
    project = project_over(
        t, vendor(t, *code(80), "-gencode=arch=compute_90,code=[sm_90,compute_90]"), "80"
    )
    assert "will not run" not in project.build()
    t.expect(project.file("app"), "1 11", env={"CUDA_CACHE_DISABLE": 1})


def test_ptx_under_cudardc_link(t):
    file = vendor(t, LTO_IR)
    inputs = [main(t, "a"), compiled(t, library("a", uses="core"), "-arch=sm_80"), file]

    def said(*options):
        return link(t, *inputs, options=options, fails=None)

    t.says(said(), f"warning: {WITH_FIX.strip()}")
    assert "will not run" not in said("--gpu", "80,90")

    vendor(t, *code(80))
    t.says(said(), f"note: {LOST.strip()}")
    vendor(t, MACHINE_CODE_AND_LTO_IR)
    t.says(said(), f"note: {WITH_FIX.strip()}")
    vendor(t, "-arch=sm_80")
    assert said() == ""
    compiled(t, library("a", uses="core"), *code(80))
    vendor(t, LTO_IR)
    assert "will not run" not in said() and (t.folder / "app").exists()
