"""Packages on Windows: their fallbacks, property sheets and configurations."""

import re
import shutil
from pathlib import Path

from harness import gpu
from harness.process import run
from harness.settings import cmake_path, on_visual_studio, settings
from harness.sources import host, library
from packages.producing import app_over, consumer, libraries_only, package, prefix_path, simple

from .hand_made import hand_made, sheet

FOO = """
    add_library(core STATIC core.cu)
    add_library(foo STATIC foo.cu)
    add_library(everything INTERFACE)
    cudardc_enable(core)
    cudardc_enable(foo DYNAMIC_PARALLELISM)
    target_link_libraries(foo PRIVATE core)
    target_link_libraries(everything INTERFACE foo core)
    cudardc_install(TARGETS foo core everything PACKAGE Foo HEADERS include)
    """
FOO_FILES = (
    library("core"),
    library("foo", uses="core", launches=True),
    {"include/foo.h": ""},
)
PROGRAM = {"main.cpp": "#include <foo.h>\n" + host("foo", "core")["main.cpp"]}


def test_property_sheet(t):
    t.need_simulation()
    text = '"$(a) & <b> 50%"'
    definition = f"target_compile_definitions(foo INTERFACE [[FOO_TEXT={text}]])"
    header = {"include/foo.h": f"static_assert(sizeof FOO_TEXT == sizeof {text});"}
    foo = package(t, "Foo é", FOO + definition, *FOO_FILES, header)
    for names in (["foo"], ["core", "foo"], ["foo", "core"], ["everything"]):
        program = hand_made(t, [sheet(foo, name) for name in names], PROGRAM)
        t.expect(program, "1 11", {"app": "core foo"})
    t.expect(hand_made(t, [sheet(foo, "core")], host("core", file="main.c")), "1", {"app": "core"})

    t.says(
        hand_made(t, [sheet(foo, "foo")], PROGRAM, config="Debug", fails=True),
        "CudaRdc: Foo::foo was built for the C runtime MultiThreadedDLL (/MD), but this project "
        "uses MultiThreadedDebugDLL.",
    )
    other = t.folder / "other toolkit"
    shutil.copytree(settings().cuda_libraries, other / "lib/x64")
    elsewhere = f"/p:CudaRdcToolkitDir={cmake_path(other)}"
    t.expect(hand_made(t, [sheet(foo, "foo")], PROGRAM, elsewhere), "1 11")
    with open(other / "lib/x64/cudadevrt.lib", "ab") as changed:
        changed.write(b"\n\n")
    t.says(
        hand_made(t, [sheet(foo, "foo")], PROGRAM, elsewhere, fails=True),
        "CudaRdc: the ready-made device link of Foo::foo was made from another build of "
        "...cudadevrt.lib. Install CUDA 13.0, and set CudaRdcToolkitDir to its folder.",
    )


def test_sheets_of_two_configurations_and_a_dll(t):
    t.need_simulation()
    cmake = """
        add_library(core STATIC core.cu)
        add_library(shared SHARED shared.cu)
        cudardc_enable(core)
        cudardc_enable(shared)
        cudardc_install(TARGETS core shared PACKAGE Foo)
        """
    project = t.project(cmake, library("core"), library("shared"))
    project.configure(generator=None if on_visual_studio() else "Ninja Multi-Config")
    prefix = t.folder / "prefix"
    for config in ("Debug", "Release"):
        project.build(config=config)
        project.install(prefix, config=config)
    sheets = [sheet(prefix, "core"), sheet(prefix, "shared")]
    for config, dll in (("Debug", "sharedd"), ("Release", "shared"), ("Profile", "shared")):
        program = hand_made(t, sheets, host("core", "shared"), config=config)
        shutil.copy(prefix / f"bin/{dll}.dll", program.parent)
        t.expect(program, "1 10", {"app": "core", dll: "shared"})


def test_fallbacks_that_clash(t):
    t.need_simulation()
    core = simple(t, "core", launches=False)
    a = simple(t, "a", "core", [core])
    b = simple(t, "b", "core", [core], launches=False)
    c = simple(t, "c")
    sheets = {name: sheet(prefix, name) for name, prefix in {"a": a, "b": b, "c": c}.items()}

    def built(*names, **how):
        return hand_made(t, [sheets[name] for name in names], host(*names), **how)

    t.expect(built("b", "c"), "1 10", {"app": "b c core"})
    both = "CudaRdc: the ready-made device links of A::a and "
    t.says(built("a", "b", fails=True), both + "B::b both hold the device code of Core::core")
    t.says(built("a", "c", fails=True), both + "C::c both use the device runtime")

    # With no sheet to say why, the linker must still refuse.
    libraries = [a / "lib/a.lib", a / "lib/a_dlink.lib", core / "lib/core.lib"]
    libraries += [c / "lib/c.lib", c / "lib/c_dlink.lib"]
    libraries += [f"{settings().cuda_libraries}/{name}.lib" for name in ("cudadevrt", "cudart")]
    bare = t.folder / "bare.props"
    bare.write_text(
        "<Project><ItemDefinitionGroup><Link><AdditionalDependencies>"
        + ";".join(map(cmake_path, libraries))
        + "</AdditionalDependencies></Link></ItemDefinitionGroup></Project>"
    )
    t.says(hand_made(t, [bare], host("a", "c"), fails=True), "duplicate symbol: __cudaRegister")

    cmake = "find_package(A REQUIRED)\n" + app_over("C", "A::a C::c")
    output = consumer(t, [core, a, c], cmake, host("a"), options=[libraries_only(t)], fails=True)
    t.says(output, 'one device link over "A::a" and "C::c",\nwhich share "cudadevrt.lib"')


@gpu
def test_library_that_calls_its_consumers_device_code(t):
    """It has no device link of its own, and must still build and install."""
    t.need_windows()
    cmake = "add_library(a STATIC a.cu)\ncudardc_enable(a)\ncudardc_install(TARGETS a PACKAGE A)"
    producer = t.project(cmake, library("a", uses="own"))
    output = producer.build(warns=True)
    t.says(output, 'CudaRdc: "a" gets no fallback, so its consumers need CMake and nvcc.')
    assert "error" not in output.lower().replace("errorlevel", "")
    assert "own_add" in next(producer.binary.rglob("link.log")).read_text()
    prefix = t.folder / "prefix"
    producer.install(prefix)

    cmake = app_over("A", "A::a", source="main.cpp own.cu") + "cudardc_enable(app)"
    project = consumer(t, [prefix], cmake, library("own"), host("a", "own"), languages="CXX CUDA")
    t.expect(project.file("app"), "1 11", {"app": "a own"})
    options = [libraries_only(t)]
    output = consumer(t, [prefix], app_over("A", "A::a"), host("a"), options=options, fails=True)
    t.says(output, '"app" needs nvcc for the device link of "A::a"')
    if settings().rig:
        output = hand_made(t, [sheet(prefix, "a")], host("a"), fails=True)
        t.says(output, "CudaRdc: a has no ready-made device link.")


def test_sheets_under_real_msbuild(t):
    """The engine is the real one, from .NET. Of Microsoft's C++ targets, only a name is there."""
    t.need_simulation()
    dotnet = t.need_tool("dotnet")
    core = simple(t, "core", launches=False)
    a, b = simple(t, "a", "core", [core]), simple(t, "b")
    toolkit = Path(settings().cuda_libraries).parents[1]

    def linked(*sheets, runtime="MultiThreadedDLL", fails=False):
        imports = "".join(f'<Import Project="{path}" />' for path in sheets)
        (t.folder / "app.proj").write_text(
            f"""<Project>{imports}<ItemGroup><Link Include="app" />
            <ClCompile Include="main.cpp" RuntimeLibrary="{runtime}" /></ItemGroup>
            <Target Name="PrepareForBuild">
            <Message Importance="high" Text="links %(Link.AdditionalDependencies)" /></Target>
            </Project>"""
        )
        options = ["-warnAsError", "-t:PrepareForBuild", f"-p:CudaRdcToolkitDir={toolkit}"]
        env = {"DOTNET_CLI_HOME": t.folder, "DOTNET_CLI_TELEMETRY_OPTOUT": 1}
        env |= {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": 1, "MSBUILDDISABLENODEREUSE": 1}
        return run(dotnet, "msbuild", t.folder / "app.proj", *options, env=env, fails=fails)

    below, above = sheet(core, "core"), sheet(a, "a")
    names = set(re.findall(r"(\w+)\.lib", linked(below, above)))
    assert names == {"a", "a_dlink", "core", "cudadevrt", "cudart_static"}
    t.says(
        linked(below, runtime="MultiThreaded", fails=True), "but this project uses MultiThreaded."
    )
    t.says(linked(below, above, sheet(b, "b"), fails=True), "both use the device runtime")
    (core / "lib/core.lib").write_bytes(b"another build")
    t.says(linked(below, above, fails=True), "was made from another build of ...core.lib")


def test_fallback_over_an_upgraded_package(t):
    t.need_simulation()
    core = simple(t, "core", launches=False)
    a = simple(t, "a", "core", [core], launches=False)
    t.expect(hand_made(t, [sheet(a, "a")], host("a", "core")), "1 11", {"app": "a core"})
    shutil.rmtree(core)
    simple(t, "core")
    t.says(
        hand_made(t, [sheet(a, "a")], host("a"), fails=True),
        "CudaRdc: the ready-made device link of A::a was made from another build of ...core.lib. "
        "Rebuild and install A::a.",
    )


@gpu
def test_release_only_package(t):
    t.need_windows()
    foo = package(t, "Foo", FOO, *FOO_FILES)
    reason = """
        CudaRdc: in Debug, "app" uses the C runtime /MDd, but "Foo::foo" uses /MD.
          app -> Foo::foo
        Install the Debug build of "Foo::foo" too, or build "app" in Release.
        """
    for options in ([], [libraries_only(t)]):
        project = t.project(app_over("Foo", "Foo::foo"), PROGRAM, languages="CXX", cudardc=False)
        generator = None if on_visual_studio() else "Ninja Multi-Config"
        output = project.configure(prefix_path([foo]), *options, generator=generator)
        t.says(output, 'CudaRdc: "app" cannot be built in Debug.')
        project.build(config="Release")
        t.expect(project.file("app", "Release"), "1 11", {"app": "core foo"})
        t.says(project.build(config="Debug", fails=True), reason)
