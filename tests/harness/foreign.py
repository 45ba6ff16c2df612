"""Files that somebody else has built, with bare tools."""

from .needs import need_architectures, usual_architecture
from .process import run
from .settings import settings


def compiled(t, source, *options):
    """The object of one source, which is RDC if that is CUDA."""
    t.need_linux()
    need_architectures(" ".join(options))
    ((name, text),) = source.items()
    (t.folder / name).write_text(text)
    command = [settings().cxx, "-c", "-fPIC"]
    if name.endswith(".cu"):
        options = options or [f"-arch=sm_{usual_architecture()}"]
        command = [settings().nvcc, "-dc", "-Xcompiler=-fPIC", *options]
    run(*command, name, "-o", f"{name}.o", cwd=t.folder)
    return t.folder / f"{name}.o"


def archive(t, name, *objects, mode="qcs"):
    path = t.folder / "foreign" / f"lib{name}.a"
    path.parent.mkdir(exist_ok=True)
    path.unlink(missing_ok=True)
    run("ar", mode, path, *objects)
    return path
