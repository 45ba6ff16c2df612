"""What `cudardc link` verifies. Where the modules check the same, both must say it alike."""

import re

from harness import Skip, foreign, gpu
from harness.needs import two_generations
from harness.process import run
from harness.settings import MODULES, settings, version
from harness.sources import library
from verifying.test_thrust import SUM

from .linking import code, link, main, rdc_archive, status_of, write


def module_messages():
    """The modules' build-time texts, with their strings joined and each variable as ..."""
    text = "".join(file.read_text() for file in MODULES.glob("CudaRdc/detail/scripts/*.cmake"))
    text = re.sub(r'(?<!\\)"\s+"', "", text)
    return re.sub(r"\$\{[^}]*\}", "...", text).replace('\\"', '"').replace("\\n", "\n")


def release(nvcc):
    return version(re.search(r"release ([0-9.]+)", run(nvcc, "--version"))[1])


def says_as_the_modules_do(t, output, message):
    t.says(output, f"CudaRdc: {message}")
    assert message in module_messages(), "the modules word this differently"


def test_gaps_in_the_architectures(t):
    old, new = two_generations()
    own = foreign.compiled(t, library("a"), *code(old, new))
    newer, older = rdc_archive(t, "b", *code(new)), rdc_archive(t, "c", *code(old))
    source = main(t, "a", "b")
    (t.folder / "app").write_text("an earlier build")
    for words, options in (([own, newer], []), ([older, newer], []), ([newer], ["--gpu", old])):
        output = link(t, source, *words, options=options, fails=True)
        message = '"..." is linked for ..., but ... of "..." has code only for ....\n  ...\n'
        says_as_the_modules_do(t, output, message)
        t.says(output, f'"app" is linked for sm_{old}, but b.cu of "{newer}" has code only for')


def test_two_builds_of_one_source(t):
    t.need_lasting_module_ids()
    first = rdc_archive(t, "a")
    changed = {"a.cu": library("a")["a.cu"].replace("+= amount", "-= amount")}
    second = foreign.archive(t, "second", foreign.compiled(t, changed))
    output = link(t, main(t, "a"), first, second, fails=True)
    message = '"..." would link the device code of ... twice: it is in both\n"..." and "...".'
    says_as_the_modules_do(t, output, message)

    # A linker script brings the other build in first.
    write(t.folder, {"script.ld": f'INPUT("{second}")'})
    output = link(t, main(t, "a"), "script.ld", first, fails=True)
    says_as_the_modules_do(t, output, '"..." would mix two builds of ...: its device code comes')


def test_rdc_that_the_command_does_not_show(t):
    """The host linker accepts this in a shared library, which would then fail to load."""
    write(t.folder, {"script.ld": f'INPUT("{foreign.compiled(t, library("a"))}")'})
    for more in ([], [foreign.compiled(t, library("b"))]):
        output = link(t, "-shared", "script.ld", *more, output="liba.so", fails=True)
        says_as_the_modules_do(t, output, '"..." links the relocatable device code of ... from ')


def test_wrappers_that_change_the_links(t):
    archive, source = rdc_archive(t, "a"), main(t, "a")
    env = {"NVCC_APPEND_FLAGS": code(75)[0]}
    output = link(t, source, archive, env=env, fails=True)
    message = '"..." was planned for ..., but its device link has code for "...".'
    says_as_the_modules_do(t, output, message)

    drop = 'for word; do shift; case $word in {}) ;; *) set -- "$@" "$word";; esac; done\n'
    nvcc = t.script("nvcc", drop.format("*-include*") + f'exec "{settings().nvcc}" "$@"')
    output = link(t, "-shared", archive, env={"CUDACXX": nvcc}, fails=True)
    says_as_the_modules_do(t, output, '"..." exports the registration of "...", so another image')

    driver = t.script("linker", drop.format("*device_link.o") + f'exec "{settings().cxx}" "$@"')
    output = link(t, "-shared", archive, driver=[driver], fails=True)
    says_as_the_modules_do(t, output, '"..." does not hold its device link as that stands now.')


@gpu
def test_thrust_over_older_code(t):
    old, new = two_generations()
    own = foreign.compiled(t, {"sum.cu": SUM}, f"-arch=sm_{new}", "-std=c++17")
    older, source = rdc_archive(t, "a", f"-arch=sm_{old}"), main(t, "sum", "a")
    output = link(t, source, own, older, fails=True)
    message = '"..." would fail on .... The Thrust or CUB kernels in ... of "..."\nare compiled for'
    says_as_the_modules_do(t, output, message)
    t.says(output, f'launched as for compute_{old}: "{older}" is compiled for that.')
    link(t, source, own, older, options=["--allow-mixed-thrust"])
    served = link(t, source, own, rdc_archive(t, "a", f"-arch=sm_{new}"))
    t.expect(served, "42 10", simulate=False, only_on=new)


def test_device_links_that_fail(t):
    output = link(t, main(t, "a"), rdc_archive(t, "a", uses="core"), fails=True)
    t.says(output, "Undefined reference to '_Z8core_addi'")
    says_as_the_modules_do(
        t, output, 'the device link of "..." failed (...), for the reason above.'
    )


def test_code_of_a_newer_toolkit(t):
    newest = settings().other_nvcc.split(";")[-1]
    if not newest or release(newest) <= release(settings().nvcc):
        raise Skip("needs a newer toolkit in CUDARDC_OTHER_NVCC")
    write(t.folder, library("a"))
    forms = {"lto_80": "the LTO IR in\n", "sm_80": "the device code of\n"}
    for form, unreadable in forms.items():
        run(newest, "-dc", f"-gencode=arch=compute_80,code={form}", "a.cu", cwd=t.folder)
        output = link(t, main(t, "a"), "a.o", fails=True)
        message = f'"..." is linked with CUDA ..., which cannot read {unreadable}'
        says_as_the_modules_do(t, output, message)
        assert '"a.o"' in output


def test_bad_input_to_link(t):
    archive = rdc_archive(t, "a")
    whole = (t.folder / "a.cu.o").read_bytes()
    (t.folder / "cut.o").write_bytes(whole[:-200])
    t.says(link(t, "cut.o", fails=True), "cudardc: cut.o: truncated or corrupt")
    write(t.folder, {"loop.rsp": "@loop.rsp"})
    t.says(link(t, "@loop.rsp", fails=True), "loop.rsp: ...over the limit...names itself.")
    env = {"CUDACXX": "no-such-nvcc"}
    t.says(link(t, archive, env=env, fails=True), 'CUDACXX is "no-such-nvcc", which is no program')
    t.says(link(t, archive, options=["--gpu=new"], fails=True), "is not a compute capability")
    for words in ([], ["--"], ["g++", "main.o", "-o", "app"], ["--", "no-such-compiler"]):
        result = status_of(*words)
        assert result.returncode == 2 and "command" in result.stderr
