"""Where each part of the rig lives."""

import re
import sys
from pathlib import Path

LLVM = Path("/usr/lib/llvm-19/bin")
WINE_HEADERS = Path("/usr/include/wine/wine")
WINE_IMPORT_LIBRARIES = Path("/usr/lib/x86_64-linux-gnu/wine/x86_64-windows")
LIBSTDCXX_HEADERS = Path("/usr/lib/gcc/x86_64-w64-mingw32/12-posix/include/c++")

# Drive C: mirrors real installs, which nvcc.exe and CMake search.
VS = r"C:\Program Files\Microsoft Visual Studio\2022"
MSVC_BIN = VS + r"\VC\Tools\MSVC\14.33\bin\Hostx64\x64"
MSVC_X86_BIN = VS + r"\VC\Tools\MSVC\14.33\bin\HostX86\x86"
MSVC_INCLUDE = VS + r"\VC\Tools\MSVC\14.33\include"
CLANG_BIN = VS + r"\VC\Tools\Llvm\x64\bin"
VC_TARGETS = VS + r"\MSBuild\Microsoft\VC\v170"
MSBUILD = VS + r"\MSBuild\Current\Bin\amd64\MSBuild.exe"
TOOLKIT = r"C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v13.0"
NINJA = r"C:\tools"
SHELL = NINJA + r"\cmd.exe"
DRIVE = re.compile(r"([CZ]):(?=[\\/])", re.IGNORECASE)


def cmake_folder(version: str) -> str:
    return rf"C:\Program Files\CMake-{version}"


class Layout:
    """The Linux folders of one rig. Windows programs see all of Linux as drive Z:."""

    def __init__(self, root: Path):
        self.root = root
        self.scripts = root / "scripts"
        self.wheels = root / "wheels"
        self.wine_prefix = root / "wine"
        self.drive_c = self.wine_prefix / "drive_c"
        self.toolkit = self.file(TOOLKIT)
        # What stands behind the programs of Visual Studio.
        self.program_files = root / "Program Files"
        self.msvc = self.program_files / "Microsoft Visual Studio/2022/VC/Tools/MSVC/14.33"
        self.msvc_bin = self.msvc / "bin/Hostx64/x64"
        self.msvc_lib = self.msvc / "lib/x64"

    @classmethod
    def of_running_script(cls) -> "Layout":
        return cls(Path(sys.argv[0]).resolve().parent.parent)

    def linux(self, text: str) -> str:
        """`text`, with the Windows paths in it as Linux has them."""
        drives = {"C": str(self.drive_c), "Z": ""}
        return DRIVE.sub(lambda drive: drives[drive[1].upper()], re.sub(r"\\+", "/", text))

    def file(self, path: str) -> Path:
        return Path(self.linux(path))

    def windows(self, path: str | Path) -> str:
        """With forward slashes, which need no escape in a #line."""
        if str(path).startswith(str(self.drive_c)):
            return "C:" + str(path).removeprefix(str(self.drive_c))
        return f"Z:{path}" if str(path).startswith("/") else str(path)
