"""cudardc_import of fatbins and bare LTO IR, the forms of NVIDIA's device libraries."""

from harness import fatbins, gpu
from harness.foreign import archive, compiled
from harness.needs import usual_architecture
from harness.process import run
from harness.settings import cmake_path, settings
from harness.sources import host, library
from packages.producing import app_over, bare_link, consumer, package

from .test_import import ADDER, APP

# With no PTX, which could not run beside LTO IR.
OVER_VENDOR = """
    add_library(a STATIC a.cu)
    cudardc_enable(a)
    set_property(TARGET a PROPERTY CUDA_ARCHITECTURES ${CMAKE_CUDA_ARCHITECTURES}-real)
    target_link_libraries(a PRIVATE vendor)
    """
CALLER = (library("a", uses="core"), host("a", "a"))


def lto(number):
    return f"-gencode=arch=compute_{number},code=lto_{number}"


def vendor_file(t, name, *options, text=ADDER):
    t.need_linux()
    t.need_cuda("12.0")
    (t.folder / "core.cu").write_text(text)
    run(settings().nvcc, *options, "core.cu", "-o", "made", cwd=t.folder)
    return (t.folder / "made").rename(t.folder / name)


def lto_ir(t, name, number):
    t.need_cuda("13.0")
    return vendor_file(t, name, "-dc", "-ltoir", lto(number))


def importing(*files, more=""):
    names = " ".join(f'"{file}"' for file in files)
    return f"cudardc_import(vendor FILES {names} {more})\n"


@gpu
def test_fatbin_of_lto_ir_turns_lto_on(t):
    fatbin = vendor_file(t, "lib vendor, v2.FATBIN", "-dc", "-fatbin", lto(75))
    cmake = importing(fatbin) + OVER_VENDOR
    project = t.built(cmake + APP.format("a"), *CALLER)
    assert project.planned("app")["lto"]["value"]
    t.expect(project.file("app"), "1 11", {"app": "a"})
    project.assert_up_to_date()

    # Only the GPU can tell the new code from the old.
    before = fatbins.linked_code(project.file("app"))
    vendor_file(t, fatbin.name, "-dc", "-fatbin", lto(75), text=ADDER.replace("+= n", "+= 2 * n"))
    project.build()
    assert fatbins.linked_code(project.file("app")) != before
    t.runs.clear()
    t.expect(project.file("app"), "2 22", simulate=False)


@gpu
def test_imported_fatbin_in_a_package(t):
    fatbin = vendor_file(t, "vendor.fatbin", "-dc", "-fatbin", lto(75))
    cmake = importing(fatbin) + OVER_VENDOR + "cudardc_install(TARGETS a vendor PACKAGE Foo)"
    foo = [package(t, "Foo", cmake, CALLER[0])]
    fatbin.unlink()
    t.expect(consumer(t, foo, app_over("Foo", "Foo::a"), CALLER[1]).file("app"), "1 11")
    t.expect(bare_link(t, foo, ["a"], CALLER[1]), "1 11")


@gpu
def test_fatbin_of_machine_code(t):
    fatbin = vendor_file(t, "vendor.fatbin", "-dc", "-fatbin", f"-arch=sm_{usual_architecture()}")
    project = t.built(importing(fatbin) + OVER_VENDOR + APP.format("a"), *CALLER)
    assert not project.planned("app")["lto"]["value"]
    t.expect(project.file("app"), "1 11", {"app": "a"})


@gpu
def test_lto_ir_for_each_architecture(t):
    """NVSHMEM ships one file for each. Both serve sm_90, and only one may be linked."""
    files = [lto_ir(t, f"libvendor_sm_{number}.ltoir", number) for number in (80, 90)]
    cmake = (
        importing(*files) + OVER_VENDOR + "cudardc_enable(a LTO ARCHITECTURES 80-real 90-real)\n"
    )
    project = t.built(cmake + APP.format("a"), *CALLER)
    assert set(fatbins.linked_code(project.file("app"))) == {"sm_80", "sm_90"}
    t.expect(project.file("app"), "1 11", {"app": "a"})

    t.refused(
        importing(files[1], more="ARCHITECTURES 80"),
        f'"vendor" is imported for sm_80, but its file has code only for sm_90.\n{files[1]}',
    )


@gpu
def test_foreign_archive_of_lto_ir_turns_lto_on(t):
    t.need_cuda("12.0")
    vendor = archive(t, "vendor", compiled(t, {"core.cu": ADDER}, lto(75)))
    project = t.built(OVER_VENDOR.replace("vendor", f'"{vendor}"') + APP.format("a"), *CALLER)
    t.expect(project.file("app"), "1 11", {"app": "a"})


@gpu
def test_pure_host_over_lto_ir_gets_its_own_architectures(t):
    t.need_cuda("12.0")
    vendor = archive(t, "vendor", compiled(t, library("a"), lto(75)))
    for cmake in (importing(vendor) + APP.format("vendor"), APP.format(f'"{vendor}"')):
        project = t.built(cmake, CALLER[1])
        assert set(fatbins.linked_code(project.file("app"))) == {f"sm_{usual_architecture()}"}
        t.expect(project.file("app"), "1 11", {"app": "a"})


def test_lto_ir_says_why_it_cannot_be_linked(t):
    fatbin = vendor_file(t, "libvendor.fatbin", "-dc", "-fatbin", lto(75))
    project = t.project(importing(fatbin) + OVER_VENDOR + APP.format("a"), *CALLER)
    project.configure("-DCMAKE_CUDA_FLAGS=-G")
    t.says(
        project.build(fails=True),
        """
        CudaRdc: "app" is linked without LTO, but libvendor.fatbin of "vendor" holds only LTO IR.
        LTO is off, because -G rules it out.
        """,
    )


def test_unreadable_lto_ir_is_named(t):
    """Only nvlink can tell, and it does not say which file it means."""
    whole = lto_ir(t, "whole.ltoir", 75).read_bytes()
    file = t.folder / "vendor.ltoir"
    file.write_bytes(whole)
    project = t.project(importing(file) + OVER_VENDOR + APP.format("a"), *CALLER)
    # The sixth byte is the format's minor version, which a newer toolkit raises.
    for content in (whole[:900], whole[:5] + b"\x7f" + whole[6:7] + b"\xf0" + whole[8:]):
        file.write_bytes(content)
        t.says(project.build(fails=True), 'cannot read the LTO IR in\nvendor.ltoir of "vendor".')


def test_finished_fatbins_are_refused(t):
    """nvlink passes over one without a word."""
    options = ["-fatbin", f"-arch=sm_{usual_architecture()}"]
    kernel = "__global__ void replacement() {}"
    plain = vendor_file(t, "plain.fatbin", *options, "-Xfatbin=-compress=false", text=kernel)
    t.refused(importing(plain), f'"{plain}",\nwhich holds no relocatable device code.')

    real = f"-gencode=arch=compute_{usual_architecture()},code=sm_{usual_architecture()}"
    packed = vendor_file(t, "packed.fatbin", "-fatbin", real, "-Xfatbin=-compress-all", text=kernel)
    project = t.project(importing(packed) + OVER_VENDOR + APP.format("a"), library("a"), host("a"))
    t.says(project.build(fails=True), 'has left out packed.fatbin of "vendor".')


def test_damaged_fatbins_and_lto_ir(t):
    fatbin = vendor_file(t, "whole.fatbin", "-dc", "-fatbin", lto(75)).read_bytes()
    header = lto_ir(t, "whole.ltoir", 75).read_bytes()[:40]
    contents = [fatbin[:4], fatbin[:100], fatbin[:-8], fatbin * 2, header[:5], header]
    contents.append(fatbin[:24] + b"\xff" * 4 + fatbin[28:])
    cmake = ""
    for index, content in enumerate(contents):
        (t.folder / f"bad{index}").write_bytes(content)
        cmake += f'cudardc_import(v{index} FILES "{t.folder}/bad{index}")\n'
    output = t.project(cmake).configure(fails=True)
    for index in range(len(contents)):
        t.says(output, f'"v{index}" imports "{t.folder}/bad{index}",\nwhich is cut short, damaged')


def test_import_on_windows_of_a_fatbin(t):
    """nvcc runs only inside a build here, so another project makes the file."""
    t.need_windows()
    cmake = "add_library(b STATIC b.cpp)\ncudardc_embed(b NAME code SOURCES core.cu)"
    maker = t.built(cmake, {"b.cpp": "int b;", "core.cu": ADDER})
    (fatbin,) = maker.binary.rglob("code.fatbin")
    project = t.built(importing(cmake_path(fatbin)) + OVER_VENDOR + APP.format("a"), *CALLER)
    assert t.record([project.file("app")])[0].split() == ["1", "11"]
