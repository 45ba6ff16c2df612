"""The Linux side of bridge.c: LLVM's tools in the place of Microsoft's."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import cl
from layout import DRIVE, LLVM, Layout

PROGRAMS = {"link": "lld-link", "lib": "llvm-lib", "rc": "llvm-rc", "mt": "llvm-mt"}
DEFINITION = re.compile(r"[-/]D(?!EF:)")
HEADER = re.compile(rb'(?m)^(#(?:line)? \d+ "|Note: including file: +)(/[^"\n]*)')


def split(line: str) -> list[str]:
    """Splits a command line by the rules of Microsoft's C runtime."""
    words, word, quoted = [], None, False
    for slashes, character in re.findall(r"(\\*)(.|$)", line, re.DOTALL):
        if character == '"':
            word = (word or "") + "\\" * (len(slashes) // 2) + '"' * (len(slashes) % 2)
            quoted ^= len(slashes) % 2 == 0
        elif character == "" or (character.isspace() and not quoted):
            if slashes or word is not None:
                words.append((word or "") + slashes)
            word = None
        else:
            word = (word or "") + slashes + character
    return words


def read_text(path: Path) -> str:
    """Microsoft's tools take a file with no byte order mark for the ANSI code page."""
    data = path.read_bytes()
    try:
        return data.decode("utf-16" if data[:2] == b"\xff\xfe" else "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def for_linux(arguments: list[str], rig: Layout) -> Iterator[str]:
    for argument in arguments:
        if argument.startswith("@"):
            yield from for_linux(split(read_text(rig.file(argument[1:]))), rig)
        elif DEFINITION.match(argument) and not DRIVE.search(argument):
            yield argument
        else:
            yield rig.linux(argument)


def recode_generated_sources(arguments: list[str]) -> None:
    """nvcc.exe writes a source's name into them in the ANSI code page, and Clang reads UTF-8."""
    for source in (Path(word) for word in arguments if word.endswith(".cudafe1.cpp")):
        if not source.name.isascii():
            for file in source.parent.glob(source.name.split("-")[0] + "-*.c*"):
                if file.suffix in (".c", ".cpp"):
                    file.write_text(read_text(file), "utf-8")


def run(name: str, arguments: list[str], rig: Layout) -> int:
    """Runs a tool in the current folder."""
    arguments = list(for_linux(arguments, rig))
    sys.stdout.flush()
    if name not in ("cl", "clang-cl"):
        command = [LLVM / PROGRAMS.get(name, name), *arguments]
        return subprocess.call(command, env={"LIB": str(rig.msvc_lib)}, stdin=subprocess.DEVNULL)
    recode_generated_sources(arguments)
    status, output = cl.compile_as(name, arguments, rig)
    # With headers that it cannot find, Ninja would never be up to date.
    sys.stdout.buffer.write(
        HEADER.sub(lambda it: it[1] + rig.windows(it[2].decode()).encode(), output)
    )
    return status


def main(program: str, folder: str, environment: str, out: str, err: str, *arguments: str) -> int:
    rig = Layout.of_running_script()
    for stream, path in ((1, out), (2, err)):
        os.dup2(os.open(rig.file(path), os.O_WRONLY), stream)
    os.chdir(rig.file(folder))
    entries = rig.file(environment).read_text("utf-16-le").split("\0")
    variables = dict(entry.split("=", 1) for entry in entries if entry[:1] not in ("", "="))
    name = rig.file(program).stem.lower()
    if name == "msbuild":
        import msbuild

        return msbuild.main(list(arguments), variables, rig)
    if rig.file(program).parent.name == "x86":
        sys.exit("cl : error : this compiler builds for x86, which CUDA does not support")
    if name == "cl" and "INCLUDE" not in variables and {"-c", "/c"} & set(arguments):
        sys.exit("cl : fatal error C1034: no include path set")
    return run(name, list(arguments), rig)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
