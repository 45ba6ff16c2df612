"""The ways in which a command can name RDC, and what it gets."""

import os
from pathlib import Path

from harness import Skip, fatbins, foreign, gpu
from harness.needs import two_generations, usual_architecture
from harness.process import run
from harness.settings import settings
from harness.sources import host, library, loader, relay
from packages.producing import simple

from .linking import code, environment, link, main, rdc_archive, stand_in, status_of, write


@gpu
def test_every_way_to_name_rdc(t):
    core = foreign.compiled(t, library("core"))
    caller = foreign.compiled(t, library("a", uses="core", launches=True))
    archive = foreign.archive(t, "core", core)
    thin = t.folder / "foreign/libthin.a"
    run("ar", "qcsT", "foreign/libthin.a", core.name, cwd=t.folder)
    odd = t.folder / "a b,c$'d" / "core (1).lib"
    odd.parent.mkdir()
    odd.write_bytes(archive.read_bytes())
    folder = archive.parent
    # -l takes a shared library first, unless -Bstatic is in force.
    (t.folder / "both").mkdir()
    (t.folder / "both/libcore.a").write_bytes(archive.read_bytes())
    (t.folder / "both/libcore.so").write_text("not a library")
    write(t.folder, {"outer.rsp": "@inner.rsp\r\n", "inner.rsp": f"'-L{folder}'\r\n\"-lcore\"\r\n"})
    program = foreign.compiled(t, {"main.cpp": main(t, "a", "core").read_text()})
    temporary = t.folder / "my temporary files"
    temporary.mkdir()
    ways = [
        [core, archive, archive],
        ["-L", folder, "-l", "core"],
        [f"-Wl,-L,{folder},-l:libcore.a"],
        ["-Lboth", "-Wl,--push-state,-Bstatic", "-lcore", "-Wl,--pop-state"],
        ["-Xlinker", "--whole-archive", "-Xlinker", thin, "-Wl,--no-whole-archive,--gc-sections"],
        ["@outer.rsp", "-s"],
        ["-Wl,@inner.rsp"],
        [odd],
        ["-lcore"],
    ]
    for number, words in enumerate(ways):
        env = {"LIBRARY_PATH": folder} if words == ["-lcore"] else {"TMPDIR": temporary}
        app = link(t, program, caller, *words, output=f"app{number}", env=env)
        t.expect(app, "1 11", {app.name: "a core"})
    assert not list(temporary.iterdir())


@gpu
def test_every_kind_of_driver(t):
    archive = rdc_archive(t, "a", launches=True)
    source = main(t, "a", "a", file="main.c")
    cc, cxx = settings().cc, settings().cxx
    wrapper = t.script("odd-wrapper", f'exec "{cxx}" "$@"')
    drivers = [[cc], ["env", "A=b", "nice", "-n", "1", cc], [wrapper]]
    for number, driver in enumerate(drivers):
        # The language of the last source must not apply to the files that are added.
        app = link(t, archive, "-x", "c", source, driver=driver, output=f"app{number}")
        t.expect(app, "1 11", {app.name: "a"})

    # nvcc's own device link would be for its default architecture.
    run(cc, "-c", source, cwd=t.folder)
    nvcc = [settings().nvcc, "-Wno-deprecated-gpu-targets", "main.o", archive, "-o", "by_nvcc"]
    assert status_of("--", *nvcc, cwd=t.folder).returncode == 0
    assert set(fatbins.linked_code(t.folder / "by_nvcc")) == {f"sm_{usual_architecture()}"}
    t.expect(t.folder / "by_nvcc", "1 11", simulate=False)

    start, end = (run(cc, f"-print-file-name=crt{part}S.o").strip() for part in ("begin", "end"))
    linker = [t.need_tool("ld"), "-shared", start, archive, end]
    assert status_of("--", *linker, "-o", "by_ld.so", cwd=t.folder).returncode == 0
    assert "__cudaRegister" not in run("nm", "-D", t.folder / "by_ld.so")


def test_dependency_file_names_no_temporary_file(t):
    """CMake 3.27 and later ask the linker for one."""
    if "--dependency-file" not in run(t.need_tool("ld"), "--help"):
        raise Skip("needs binutils 2.35")
    inputs = [foreign.compiled(t, host("a")), rdc_archive(t, "a")]
    for number, option in enumerate(["--dependency-file=", "-dependency-file,"]):
        start = t.folder / "start"
        start.touch()
        link(t, *inputs, f"-Wl,{option}{number}.d", output=f"app{number}")
        # Ninja 1.12 and later link again if an input is newer than the start of the command.
        kept = t.folder / f"{number}.d.device-link.o"
        assert kept.stat().st_mtime_ns <= start.stat().st_mtime_ns
        # Make says "up to date" only if each listed file exists, and none is newer.
        make = [t.need_tool("make"), "--question", f"--eval=app{number}: ; link", f"app{number}"]
        run(*make, "-f", f"{number}.d", cwd=t.folder)
        assert inputs[1].name in (t.folder / f"{number}.d").read_text()


@gpu
def test_cudart_is_added_only_where_it_is_missing(t):
    archive, source = rdc_archive(t, "a", launches=True), main(t, "a")
    static = link(t, source, archive, output="static")
    assert "libcudart" not in run("readelf", "-d", static)
    t.need_toolkit_file("libcudart.so")
    shared = link(t, source, archive, "-lcudadevrt", "-lcudart", output="shared")
    assert "libcudart.so" in run("readelf", "-d", shared)
    assert " cudaMalloc\n" not in run("nm", "--defined-only", shared)
    for app in (static, shared):
        t.expect(app, "1", {app.name: "a"})


@gpu
def test_plugins_keep_their_own_state(t):
    variable = "API __device__ int core_total;"
    text = library("core", launches=True)["core.cu"].replace("__device__ int core_total;", variable)
    archive = foreign.archive(t, "core", foreign.compiled(t, {"core.cu": text}))
    entry = foreign.compiled(t, relay("entry", to="core"))
    calls = []
    for name in ("one", "two"):
        plugin = link(t, "-shared", entry, archive, "-Wl,--no-undefined", output=f"lib{name}.so")
        exported = run("nm", "-D", "--defined-only", plugin)
        assert "core_run" in exported
        for hidden in ("__cudaRegisterLinkedBinary", "__fatbinwrap", "core_total", "cudartError"):
            assert hidden not in exported
        calls += [plugin, "entry_run"]
    write(t.folder, loader())
    app = link(t, "main.cpp", "-ldl")
    t.expect([app, "global", *calls, *calls], "1 10 101 1010", {"one": "core", "two": "core"})


@gpu
def test_device_links_among_the_inputs(t):
    """One that covers all is kept, and one that covers part leaves the rest to us."""
    first, second = (foreign.compiled(t, library(name)) for name in "ab")
    arch = f"-arch=sm_{usual_architecture()}"
    run(settings().nvcc, arch, "-Xcompiler=-fPIC", "-dlink", first, "-o", "own.o", cwd=t.folder)
    t.expect(link(t, main(t, "a"), "own.o", first, output="kept"), "1", {"kept": "a"})
    resolved = foreign.archive(t, "resolved", first, t.folder / "own.o")
    both = link(t, main(t, "a", "b"), second, resolved, output="both")
    t.expect(both, "1 10", {"both": "a b"})


@gpu
def test_packages_over_one_dependency(t):
    """Their fallbacks overlap, so pkg-config's flags alone do not link."""
    core = simple(t, "core")
    prefixes = [simple(t, name, uses="core", over=[core]) for name in "ab"] + [core]
    path = {"PKG_CONFIG_PATH": os.pathsep.join(f"{one}/lib/pkgconfig" for one in prefixes)}
    flags = run(t.need_tool("pkg-config"), "--libs", "--static", "a", "b", env=path)
    write(t.folder, {"flags.rsp": flags})
    t.expect(link(t, main(t, "a", "b"), "@flags.rsp"), "1 11", {"app": "a b core"})


@gpu
def test_lto_ir_turns_lto_on(t):
    t.need_cuda("12.0")
    number = usual_architecture()
    both = f"-gencode=arch=compute_{number},code=[sm_{number},lto_{number}]"
    caller = rdc_archive(t, "a", both, uses="core")
    for form, option in (("only", "-gencode=arch=compute_75,code=lto_75"), ("both", both)):
        core = rdc_archive(t, "core", option)
        app = link(t, main(t, "a", "a"), caller, core, output=form, options=["--gpu", number])
        (cubin,) = fatbins.linked_code(app).values()
        assert b"core_add" not in cubin, "LTO would have inlined it"
        t.expect(app, "1 11", {form: "a core"})

    refusing = (
        f'case "$*" in *-dlto*) echo No LTO here; exit 1;; esac; exec "{settings().nvcc}" "$@"'
    )
    env = {"CUDACXX": t.script("nvcc", refusing)}
    said = link(t, "main.cpp", caller, core, env=env, fails=None)
    t.says(said, 'note: CudaRdc: "app" is linked without LTO, because that failed:\nNo LTO here')
    t.expect(t.folder / "app", "1 11", {"app": "a core"})


@gpu
def test_architectures_come_from_the_inputs(t):
    t.need_cuda("12.0")
    old, new = two_generations()
    wide, narrow = rdc_archive(t, "a", *code(old, new)), rdc_archive(t, "b", *code(new))

    def linked(image):
        return set(fatbins.linked_code(t.folder / image))

    assert linked(link(t, main(t, "a"), wide)) == {f"sm_{old}", f"sm_{new}"}
    source = main(t, "a", "b")
    warning = f'warning: CudaRdc: "app" will not run on sm_{old}: "{narrow}" has code only for'
    t.says(link(t, source, wide, narrow, fails=None), warning)
    assert linked("app") == {f"sm_{new}"}
    assert linked(link(t, source, wide, narrow, options=["--gpu=9.0"])) == {f"sm_{new}"}
    # An archive is only a ceiling for the program's own objects.
    assert linked(link(t, source, "b.cu.o", wide)) == {f"sm_{new}"}

    hopper = foreign.compiled(t, library("b"), *code("90a"))
    t.says(link(t, source, "a.cu.o", hopper, fails=True), "pass --allow-gap b.cu to cudardc link")
    app = link(t, source, "a.cu.o", hopper, options=["--allow-gap", "src/b.cu"])
    t.expect(app, "1 10", {"app": "a b"}, only_on=90)


def test_commands_without_rdc_pass_through(t):
    t.need_linux()
    log = t.folder / "arguments"
    compiler = t.script("g++", f'printf "%s|" "$@" >>"{log}"; echo out; echo err >&2; exit $1')
    rdc = foreign.compiled(t, library("a"))
    whole = foreign.compiled(t, {"plain.cpp": "int plain;"})
    write(t.folder, {"broken.a": "!<arch>\ncut", "compile.rsp": "-c"})
    commands = [
        ["0", whole, "broken.a", "missing.o", "", "two words", "@missing", "--help-me", "-o", "x"],
        ["1", "-c", rdc],
        ["2", "@compile.rsp", rdc],
        ["77", "-r", rdc, "-o", "partial.o"],
        ["127", "--version", rdc],
        ["255", "-E", rdc, "--"],
    ]
    for words in commands:
        log.unlink(missing_ok=True)
        result = status_of("--", compiler, *words, cwd=t.folder)
        assert (result.returncode, result.stdout, result.stderr) == (
            int(words[0]),
            "out\n",
            "err\n",
        )
        assert log.read_text() == "".join(f"{word}|" for word in words)
    assert status_of("--", "sh", "-c", "kill -TERM $$").returncode == 143
    assert status_of("--", "ar", "qc", "new.a", rdc, cwd=t.folder).returncode == 0
    assert run("ar", "t", t.folder / "new.a").split() == [rdc.name]


def test_stand_ins(t):
    t.need_linux()
    assert run(stand_in(), "--version", env=environment()) == run(settings().cxx, "--version")
    spaced = t.script("my tools/compiler", 'printf "%s|" "$@"')
    link_to = t.folder / "cc"
    link_to.symlink_to(stand_in("cc"))
    assert run(link_to, "*", "a b", env={"CUDARDC_CC": spaced}) == "*|a b|"
    words = {"CUDARDC_CXX": "echo first", "CUDARDC_LINK_OPTIONS": "--verbose --gpu 90"}
    assert run(stand_in(), "*", env=words) == "echo first *\nfirst *\n"
    path = {"PATH": f"{Path(link_to).parent}{os.pathsep}{os.environ['PATH']}", "CUDARDC_CC": None}
    t.says(run(link_to, env=path, fails=True), '"cc" is this stand-in itself. Set CUDARDC_CC')
