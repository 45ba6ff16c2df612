"""Other copies of the modules: another release, one that passes for it, or a broken one."""

import re
import shutil
import tarfile

from .settings import MODULES, ROOT


def copy_modules(folder, version):
    """The copy prints "planned by <version>" when it plans."""
    shutil.copytree(MODULES, folder)
    entry = folder / "CudaRdc.cmake"
    entry.write_text(re.sub(r"set\(version .*\)", f"set(version {version})", entry.read_text()))
    planner = folder / "CudaRdc/detail/finalize.cmake"
    start = "function(_cudardc_finalize)\n"
    announced = f'{start}message(STATUS "planned by {version}")\n'
    planner.write_text(planner.read_text().replace(start, announced))


def first_release(folder):
    """Unpacks the modules of 0.1.0, commit 70e5af499c1a96db3b6e8d28c32daf545fa30416."""
    with tarfile.open(ROOT / "tests/packages/release-0.1.0.tar.gz") as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(folder)
    return folder / "cmake"


def sabotaged(folder, file, old, new):
    """A copy in which one text of a file below detail/ is replaced. Gives the option to use it."""
    shutil.copytree(MODULES, folder)
    path = folder / "CudaRdc/detail" / file
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{file} must hold {old!r} once"
    path.write_text(text.replace(old, new), encoding="utf-8")
    return f"-DCMAKE_MODULE_PATH={folder.as_posix()}"
