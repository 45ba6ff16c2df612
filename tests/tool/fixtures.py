#!/usr/bin/env python3
"""Builds the real files that the GoogleTest tests read and that the fuzzer starts from."""

import argparse
import shutil
from pathlib import Path
from zipfile import ZIP_STORED

from wheel_bytes import wheel_of
from workshop import (
    FIRST_WITH_CONCAT,
    FIRST_WITH_LTOIR,
    SOURCES,
    Word,
    Workshop,
    machine_code,
    require,
    run,
    version_of,
)

WINDOWS_TARGET = "--target=x86_64-pc-windows-msvc"


def elf_files(shop: Workshop, lld: str | None) -> dict[str, Path]:
    sm80 = machine_code(80)
    every_form = [*sm80, "-gencode=arch=compute_90,code=[sm_90,compute_90,lto_90]"]
    nested = shop.compile("nested", every_form, "tree")
    solo = shop.compile("solo", sm80)
    link = shop.device_link(sm80, solo)
    fatbin: list[Word] = [
        shop.nvcc,
        "-fatbin",
        *machine_code("90a"),
        SOURCES / "solo.cu",
        "-o",
        "OUT",
    ]
    library: list[Word] = ["g++", "-shared", "-s", solo, link, shop.shared_cudart, "-o", "OUT"]
    lookalike = shop.compile("lookalike", ["-gencode=arch=compute_75,code=sm_80"])
    lookalike_lto = shop.compile("lookalike", ["-gencode=arch=compute_75,code=lto_75"])
    files = {
        "lookalike.o": lookalike,
        "lookalike-dlink.o": shop.device_link(sm80, lookalike),
        "lookalike-lto.o": lookalike_lto,
        "lookalike-lto-dlink.o": shop.lto_link(80, lookalike_lto),
        "nested.o": nested,
        "nested-ptx.o": shop.compile("nested", ["-arch=compute_80"], "tree"),
        "nested-lto.o": shop.compile("nested", ["-gencode=arch=compute_80,code=lto_80"], "tree"),
        "solo.o": solo,
        "solo-dlink.o": link,
        "whole.o": shop.compile("solo", sm80, rdc=False),
        "solo.fatbin": shop.make("solo.fatbin", *fatbin),
        "linked.fatbin": shop.make(
            "linked.fatbin", shop.nvcc, "-dlink", "-fatbin", *sm80, solo, "-o", "OUT"
        ),
        "libboth.a": shop.archive(nested, solo),
        "libthin.a": shop.make("thin.a", "ar", "qcsT", "OUT", solo),
        "libsolo.so": shop.make("library.so", *library),
        "app": shop.executable(["solo"], solo, link, "-s"),
    }
    if lld:
        files["libsolo-lld.so"] = shop.make("library.so", *library, "-fuse-ld=lld")
    return files


def bare_files(shop: Workshop) -> dict[str, Path]:
    """Device code with no host code, as libraries ship it for their users' device links."""
    flags = {
        "rdc-sm80.fatbin": ["-fatbin", *machine_code(80)],
        "rdc-ptx80.fatbin": ["-fatbin", "-arch=compute_80"],
        "lto75.fatbin": ["-fatbin", "-gencode=arch=compute_75,code=lto_75"],
    }
    if shop.version >= FIRST_WITH_LTOIR:
        flags |= {f"lto{a}.ltoir": ["-ltoir", "-dlto", f"-arch=sm_{a}"] for a in (90, "90a")}
    return {
        name: shop.make(name, shop.nvcc, "-dc", *words, SOURCES / "twice.cu", "-o", "OUT")
        for name, words in flags.items()
    }


def wheel_files(shop: Workshop, elf: dict[str, Path]) -> dict[str, Path]:
    members = {"pkg/mod.so": elf["libsolo.so"].read_bytes(), "pkg/__init__.py": b""}
    (shop.directory / "deflated.whl").write_bytes(wheel_of(members, "torch"))
    (shop.directory / "zip64.whl").write_bytes(wheel_of(members, method=ZIP_STORED, zip64=True))
    return {name: shop.directory / name for name in ("deflated.whl", "zip64.whl")}


def concatenated_files(shop: Workshop) -> dict[str, Path]:
    """Files with --concat, and a twin without. Identifiers and sm_100 lengthen the headers."""
    forms = [f"-gencode=arch=compute_{a},code=[sm_{a},compute_{a}]" for a in (80, 90)]
    forms += [*machine_code("100f", "120a"), "-lineinfo"]
    linked = machine_code(80, 90)
    plain, packed = (shop.compile("solo", [*forms, *flag]) for flag in ([], ["--concat"]))
    link = shop.device_link([*linked, "--concat", "--compress-mode=speed"], packed)
    return {
        "plain.o": plain,
        "concat.o": packed,
        "concat-dlink.o": link,
        "concat-app": shop.executable(["solo"], packed, link, "-s"),
    }


def cuda_11_files(shop: Workshop) -> dict[str, Path]:
    """Named by release. Only 11.8 knows sm_90."""
    prefix = "cuda-{}.{}".format(*shop.version)
    nested = shop.compile("nested", machine_code(35, 80), "tree")
    link = shop.device_link(machine_code(35, 80), nested)
    files = {
        f"{prefix}-nested.o": nested,
        f"{prefix}-lto.o": shop.compile("twice", ["-gencode=arch=compute_80,code=lto_80"]),
        f"{prefix}-app": shop.executable(["tree"], nested, link, "-s"),
        f"{prefix}-app-shared": shop.executable(["tree"], nested, link, "-s", shared_cudart=True),
    }
    if 90 in shop.architectures:
        files[f"{prefix}-sm90.o"] = shop.compile("twice", machine_code(80, 90))
    return files


def files_of_other_toolkits(nvccs: list[str], work: Path) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for nvcc in nvccs:
        version = version_of(nvcc)
        folder = work / "{}.{}".format(*version)
        if version < (12, 0):
            files |= cuda_11_files(Workshop(nvcc, folder))
        elif version >= FIRST_WITH_CONCAT and "concat.o" not in files:
            files |= concatenated_files(Workshop(nvcc, folder))
    return files


def coff_twin(shop: Workshop, clang: str, elf: Path, code_section: str, version: int) -> Path:
    """A COFF object with the device code of an ELF one, laid out as nvcc does on Windows."""
    code, ids = (
        shop.make("section", "objcopy", "-Obinary", f"--only-section={name}", elf, "OUT")
        for name in (code_section, "__nv_module_id")
    )
    hooks = [word for word in run("nm", "--defined-only", "-g", elf).split() if "Linked" in word]
    assembly = f"""
        .section {code_section}, "dr"
        .balign 8
        code: .incbin "{code.as_posix()}"
        .section __nv_module_id, "dr"
        .incbin "{ids.as_posix()}"
        .section .nvFatBinSegment, "dr"
        .balign 8
        .long 0x466243b1, {version}
        .quad code, 0
        .text
    """
    assembly += "".join(f".globl {hook}\n{hook}: jmp __cudaRegisterFatBinary\n" for hook in hooks)
    source = shop.write(f"{elf.stem}.s", assembly)
    return shop.make("twin.obj", clang, WINDOWS_TARGET, "-c", source, "-o", "OUT")


def windows_files(shop: Workshop, elf: dict[str, Path], clang: str, link: str) -> dict[str, Path]:
    solo = coff_twin(shop, clang, elf["solo.o"], "__nv_relfatbin", version=1)
    dlink = coff_twin(shop, clang, elf["solo-dlink.o"], ".nv_fatbin", version=2)
    source = shop.write("main.c", "int main(void) { return 0; }\n")
    main = shop.make("main.obj", clang, WINDOWS_TARGET, "-c", source, "-o", "OUT")
    exports = shop.write(
        "cudart.def", "LIBRARY cudart64_12.dll\nEXPORTS\n__cudaRegisterFatBinary\n"
    )

    def linked(name: str, *arguments: str | Path) -> Path:
        run(link, *arguments, f"-out:{shop.directory / name}")
        return shop.directory / name

    cudart = linked("cudart.lib", "-machine:x64", f"-def:{exports}")
    return {
        "solo.obj": solo,
        "solo-dlink.obj": dlink,
        "main.obj": main,
        "solo.lib": linked("solo.lib", "-lib", solo, cudart),
        "plugin.dll": linked("plugin.dll", "-dll", "-noentry", solo, dlink, cudart),
        "app.exe": linked("app.exe", "-entry:main", main, solo, dlink, cudart),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nvcc", required=True)
    parser.add_argument("--work", required=True, type=Path)
    parser.add_argument("--out", required=True, type=Path)
    parser.add_argument("--other-nvcc", nargs="*", default=[])
    options = parser.parse_args()
    require(options.nvcc, "g++", "ar", "nm", "objcopy")

    shop = Workshop(options.nvcc, options.work)
    files = elf_files(shop, shutil.which("ld.lld"))
    files |= bare_files(shop) | wheel_files(shop, files)
    clang, lld_link = shutil.which("clang"), shutil.which("lld-link")
    if clang and lld_link:
        files |= windows_files(shop, files, clang, lld_link)
    files |= files_of_other_toolkits([options.nvcc, *options.other_nvcc], options.work)
    # Files of a toolkit that is no longer named would keep its tests from being skipped.
    shutil.rmtree(options.out, ignore_errors=True)
    options.out.mkdir(parents=True)
    for name, path in files.items():
        shutil.copy(path, options.out / name)


if __name__ == "__main__":
    main()
