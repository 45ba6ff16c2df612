"""Assembles NVIDIA's Windows toolkit, with the registration recorder in place of cudart."""

import shutil
from pathlib import Path

from commands import archive, compile_for_any_runtime, run, unpack_wheel
from layout import LLVM, Layout

WHEELS = {
    "nvidia_cuda_cccl": "13.0.85",
    "nvidia_cuda_crt": "13.0.88",
    "nvidia_cuda_nvcc": "13.0.88",
    "nvidia_cuda_runtime": "13.0.96",
    "nvidia_nvvm": "13.0.88",
}


def unpack_wheels(rig: Layout, scratch: Path) -> None:
    for name, version in WHEELS.items():
        unpack_wheel(rig, name, version, scratch / "wheels")
    shutil.move(scratch / "wheels/nvidia/cu13", rig.toolkit)
    # The installer's name for the folder of DLLs.
    (rig.toolkit / "bin/x86_64").rename(rig.toolkit / "bin/x64")
    # nvlink.exe loads this for -dlto, and does not look where the wheel has it.
    shutil.move(rig.toolkit / "bin/x64/nvvm64_40_0.dll", rig.toolkit / "nvvm/bin")


def replace_cudart(rig: Layout, recorder_source: Path, scratch: Path) -> None:
    libraries = rig.toolkit / "lib/x64"
    (libraries / "cudart_static.lib").rename(libraries / "nvidia_cudart_static.lib")
    recorder = compile_for_any_runtime(rig, recorder_source, scratch, f"-I{rig.toolkit}/include")
    archive(libraries / "cudart_static.lib", [recorder])

    object_list = scratch / "recorder.objects"
    object_list.write_text(f"{recorder}\n")
    exports = scratch / "recorder.def"
    run("cmake", "-E", "__create_def", exports, object_list, f"--nm={LLVM / 'llvm-nm'}")
    dll = rig.toolkit / "bin/x64/cudart64_13.dll"
    outputs = [f"-out:{dll}", f"-implib:{libraries / 'cudart.lib'}"]
    run(rig.msvc_bin / "link", "-dll", f"-def:{exports}", recorder, "libcmt.lib", *outputs)


def install(rig: Layout, recorder_source: Path, scratch: Path) -> None:
    shutil.rmtree(rig.toolkit, ignore_errors=True)
    rig.toolkit.parent.mkdir(parents=True, exist_ok=True)
    unpack_wheels(rig, scratch)
    replace_cudart(rig, recorder_source, scratch)
