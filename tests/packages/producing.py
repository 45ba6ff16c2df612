"""Makes packages the way that a consumer meets them: producer gone, prefix moved."""

import os
import shlex

from harness import recording
from harness.copies import copy_modules
from harness.process import run
from harness.settings import on_windows, settings
from harness.sources import library


def package(t, name, cmake, *files, over=(), options=(), **how):
    """Builds and installs a project, and gives its prefix."""
    project = t.project(cmake, *files, name=f"{name} producer", **how)
    project.configure(prefix_path(over), "-DCMAKE_INSTALL_LIBDIR=lib", *options)
    project.build()
    project.install(t.folder / "first place")
    project.delete()
    return (t.folder / "first place").rename(t.folder / f"{name} prefix")


def simple(t, name, uses=None, over=(), version=None, launches=True):
    """The package <Name> with the one library `name`."""
    cmake = f"add_library({name} STATIC {name}.cu)\n"
    cmake += f"cudardc_enable({name} {'DYNAMIC_PARALLELISM' * launches})\n"
    if uses:
        cmake += f"find_package({uses.title()} REQUIRED)\n"
        cmake += f"target_link_libraries({name} PRIVATE {uses.title()}::{uses})\n"
    cmake += f"cudardc_install(TARGETS {name} PACKAGE {name.title()})"
    options = []
    if version:
        copy_modules(t.folder / version, version)
        options = [f"-DCMAKE_MODULE_PATH={(t.folder / version).as_posix()}"]
    source = library(name, uses=uses, launches=launches)
    return package(t, name, cmake, source, over=over, options=options)


def prefix_path(prefixes):
    return "-DCMAKE_PREFIX_PATH=" + ";".join(prefix.as_posix() for prefix in prefixes)


def consumer(t, prefixes, cmake, *files, languages="CXX", options=(), fails=False, **how):
    """Builds a project that has no CudaRdc. With `fails`, gives the output of configuring it."""
    project = t.project(cmake, *files, languages=languages, cudardc=False, **how)
    cuda = "CUDA" in languages
    output = project.configure(prefix_path(prefixes), *options, cuda=cuda, fails=fails)
    if fails:
        return output
    project.log = output + project.build()
    return project


def app_over(package_name, *targets, source="main.cpp"):
    return (
        f"find_package({package_name} REQUIRED)\nadd_executable(app {source})\n"
        f"target_link_libraries(app PRIVATE {' '.join(targets)})\n"
    )


def libraries_only(t):
    """The option that limits a consumer to a toolkit with no nvcc."""
    root = t.folder / "libraries only"
    if not root.exists():
        folder = root / ("lib/x64" if on_windows() else "lib")
        folder.parent.mkdir(parents=True)
        folder.symlink_to(settings().cuda_libraries)
    return f"-DCUDAToolkit_ROOT={root}"


def bare_link(t, prefixes, modules, source, *flags, fails=False):
    """Compiles `source` with pkg-config's flags alone. Gives the program, or the error."""
    tool = t.need_tool("pkg-config")
    path = os.pathsep.join(str(prefix / "lib/pkgconfig") for prefix in prefixes)
    words = run(tool, "--cflags", "--libs", "--static", *modules, env={"PKG_CONFIG_PATH": path})
    ((name, text),) = source.items()
    (t.folder / name).write_text(text)
    compiler = settings().cc if name.endswith(".c") else settings().cxx
    t.projects += 1
    program = t.folder / f"bare{t.projects}"
    command = [compiler, *recording.link_flags(), t.folder / name, *shlex.split(words), *flags]
    output = run(*command, "-o", program, fails=fails)
    return output if fails else program
