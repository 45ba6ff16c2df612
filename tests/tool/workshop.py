"""Builds small CUDA binaries with bare commands, so that they can be wrong on purpose."""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterable
from concurrent.futures import Future
from pathlib import Path

SKIP = 77
FIRST_WITH_CONCAT = (13, 5)
FIRST_WITH_LTOIR = (12, 9)
SOURCES = Path(__file__).resolve().parent / "sources"

Word = str | Path


def run(*command: Word) -> str:
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        raise RuntimeError(f"{' '.join(map(str, command))}\n{result.stdout}{result.stderr}")
    return result.stdout + result.stderr


def require(*programs: str) -> None:
    for program in programs:
        if shutil.which(program) is None:
            print(f"Skipped: {program} is missing.")
            sys.exit(SKIP)


def version_of(program: str) -> tuple[int, int]:
    """The CUDA release of nvcc or cuobjdump."""
    major, minor = re.findall(r"release (\d+)\.(\d+)", run(program, "--version"))[0]
    return int(major), int(minor)


def machine_code(*architectures: int | str) -> list[str]:
    return [f"-gencode=arch=compute_{a},code=sm_{a}" for a in architectures]


def every_form(architecture: int) -> list[str]:
    a = architecture
    return [f"-gencode=arch=compute_{a},code=[sm_{a},compute_{a},lto_{a}]"]


def with_ptx(architecture: int) -> list[str]:
    return [f"-arch=sm_{architecture}"]


class Workshop:
    """Runs each distinct command once, however many threads ask for its output."""

    def __init__(self, nvcc: str, directory: Path) -> None:
        self.nvcc = nvcc
        self.version = version_of(nvcc)
        # CUDA 11.2 has other module ids, and its nvlink drops no kernels.
        self.is_early = self.version < (11, 8)
        self.directory = directory.resolve()
        self.directory.mkdir(parents=True, exist_ok=True)
        self.architectures = sorted(
            map(int, re.findall(r"sm_(\d+)$", run(nvcc, "--list-gpu-code"), re.MULTILINE))
        )
        plan = run(nvcc, "--dryrun", "x.o")
        self.library_directory = next(
            Path(path).resolve()
            for path in re.findall(r'-L"?([^"\s]+)', plan)
            if (Path(path) / "libcudart_static.a").exists()
        )
        self.device_runtime = self.library_directory / "libcudadevrt.a"
        self.static_cudart = self.library_directory / "libcudart_static.a"
        self.shared_cudart = min(self.library_directory.glob("libcudart.so*"))
        self._outputs: dict[tuple[Word, ...], Future[Path]] = {}
        self._lock = threading.Lock()

    def make(self, name: str, *command: Word) -> Path:
        """Runs the command, with the output's path for the word OUT."""
        with self._lock:
            is_new = command not in self._outputs
            future = self._outputs.setdefault(command, Future())
            output = self.directory / f"{len(self._outputs)}-{name}"
        if is_new:
            try:
                output.unlink(missing_ok=True)
                run(*(output if word == "OUT" else word for word in command))
                future.set_result(output)
            except (OSError, RuntimeError) as error:
                future.set_exception(error)
        return future.result()

    def compile(self, source: str, flags: Iterable[str], name: str = "", rdc: bool = True) -> Path:
        """Compiles sources/<source>.cu. Its host function is then run_<name>."""
        names = [f"-DNAME={name}", f"-DRUN=run_{name}"] if name else []
        command = [self.nvcc, "-dc" if rdc else "-c", "-Xcompiler=-fPIC", *flags, *names]
        return self.make(f"{source}.o", *command, SOURCES / f"{source}.cu", "-o", "OUT")

    def device_link(self, flags: Iterable[str], *objects: Path) -> Path:
        command = [self.nvcc, "-dlink", "-Xcompiler=-fPIC", *flags]
        return self.make("dlink.o", *command, *objects, "-o", "OUT")

    def lto_link(self, architecture: int, *objects: Path) -> Path:
        flags = ["-dlink", "-dlto", "-Xcompiler=-fPIC", f"-arch=sm_{architecture}"]
        return self.make("dlink.o", self._nvcc_with_nvvm(), *flags, *objects, "-o", "OUT")

    def _nvcc_with_nvvm(self) -> Word:
        """A toolkit made of Python wheels needs a mirror with libnvvm where nvlink looks."""
        misplaced = next(self.library_directory.glob("libnvvm.so*"), None)
        toolkit = self.library_directory.parent
        is_in_place = (toolkit / "nvvm/lib64/libnvvm.so").exists()
        if misplaced is None or is_in_place or not (toolkit / "bin/nvcc.profile").exists():
            return self.nvcc
        mirror = self.directory / "toolkit"
        with self._lock:
            if not mirror.exists():
                shutil.copytree(toolkit, mirror, copy_function=os.symlink)
                (mirror / "nvvm/lib64").mkdir(parents=True, exist_ok=True)
                (mirror / "nvvm/lib64/libnvvm.so").symlink_to(misplaced)
        return mirror / "bin/nvcc"

    def write(self, name: str, text: str) -> Path:
        path = self.directory / name
        with self._lock:
            if not path.exists() or path.read_text() != text:
                path.write_text(text)
        return path

    def archive(self, *objects: Path) -> Path:
        return self.make("archive.a", "ar", "qcs", "OUT", *objects)

    def runtime(self, shared: bool) -> list[Word]:
        cudart: list[Word] = [self.static_cudart]
        if shared:
            cudart = [self.shared_cudart, f"-Wl,-rpath,{self.library_directory}"]
        return [self.device_runtime, *cudart, "-ldl", "-lrt", "-lpthread"]

    def library(self, *inputs: Word, shared_cudart: bool = False) -> Path:
        runtime = self.runtime(shared_cudart)
        return self.make("library.so", "g++", "-shared", *inputs, *runtime, "-o", "OUT")

    def executable(self, names: list[str], *inputs: Word, shared_cudart: bool = False) -> Path:
        """A program that succeeds if run_<name> does, for every name."""
        declarations = "".join(f'extern "C" int run_{name}();\n' for name in names)
        calls = " | ".join(f"run_{name}()" for name in names)
        main = self.write(
            f"main-{'-'.join(names)}.cpp", f"{declarations}int main() {{ return {calls}; }}\n"
        )
        return self.make("app", "g++", main, *inputs, *self.runtime(shared_cudart), "-o", "OUT")

    def version_script(self, name: str, text: str) -> str:
        return f"-Wl,--version-script={self.write(name + '.map', text)}"
