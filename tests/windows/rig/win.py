"""usage: win [--cmake VERSION] PROGRAM [ARGUMENT...]

Runs a Windows program, with the Linux paths among its arguments put on a drive. RIG_PROMPT says
from where:

  developer   the x64 developer prompt (the default)
  x86         the default developer prompt, whose cl.exe builds for x86
  plain       an ordinary prompt, with the toolkit on PATH as NVIDIA's installer leaves it
  bare        nothing on PATH but CMake and Ninja, and no CUDA_PATH
"""

import os
import re
import sys

import layout
import wine
from layout import Layout

NEWEST_CMAKE = "4.5.1"
COMPILERS = {"developer": layout.MSVC_BIN, "x86": layout.MSVC_X86_BIN, "plain": "", "bare": ""}
PASSED_ON = ("CUDARDC_", "NVCC_", "CMAKE_", "CUDAARCHS", "CUDAToolkit_ROOT")
LINUX_PATH = re.compile(r"(^|[=;])((/[^/;]+)/[^;]*)")


def with_drives(text: str, rig: Layout) -> str:
    def replace(found: re.Match[str]) -> str:
        return found[1] + (rig.windows(found[2]) if os.path.isdir(found[3]) else found[2])

    return LINUX_PATH.sub(replace, text)


def environment(rig: Layout, prompt: str, cmake: str) -> dict[str, str]:
    variables = {
        # These make every CMake from 3.21 on take a folder for Visual Studio, as for a driver kit.
        "EnterpriseWDK": "True",
        "DisableRegistryUse": "True",
        "VSINSTALLDIR": layout.VS.replace("\\", "/"),
        "VisualStudioVersion": "17.0",
        "LDFLAGS": "/MANIFEST:NO",
        # CMake runs a CUDA program to find the GPU, and would take the recorder's log for that.
        "CUDARDC_RECORD": "NUL",
        # Without its loader's errors, Wine would end silently on a missing DLL.
        "WINEDEBUG": "-all,err+module",
    }
    path = [layout.cmake_folder(cmake) + r"\bin", layout.NINJA]
    if prompt != "bare":
        path += [layout.TOOLKIT + r"\bin", layout.TOOLKIT + r"\bin\x64"]
        variables["CUDA_PATH"] = layout.TOOLKIT
    if COMPILERS[prompt]:
        path.append(COMPILERS[prompt])
        variables |= {"VSCMD_VER": "17.3", "INCLUDE": layout.MSVC_INCLUDE}
    given = {k: with_drives(v, rig) for k, v in os.environ.items() if k.startswith(PASSED_ON)}
    return wine.environment(rig) | variables | given | {"WINEPATH": ";".join(path)}


def main(arguments: list[str]) -> None:
    rig = Layout.of_running_script()
    cmake = NEWEST_CMAKE
    if arguments[:1] == ["--cmake"]:
        _, cmake, *arguments = arguments
    if not arguments:
        sys.exit(__doc__)
    wine.prepare(rig)
    variables = environment(rig, os.environ.get("RIG_PROMPT", "developer"), cmake)
    if arguments[0] == "cmake":
        # A new CMake writes ComSpec into Ninja's rules.
        arguments = [layout.SHELL, "/R", *arguments]
    os.execvpe("wine", ["wine", *(with_drives(word, rig) for word in arguments)], variables)


if __name__ == "__main__":
    main(sys.argv[1:])
