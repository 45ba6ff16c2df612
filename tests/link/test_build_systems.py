"""The recipes of docs/link.md, as they are printed. In each, a kernel launches a kernel."""

import os
import sys
from pathlib import Path

from distribution.wheels import need_modules
from harness import gpu, recording
from harness.needs import usual_architecture
from harness.process import run
from harness.settings import settings
from harness.sources import host, library
from manual.pages import snippets

from .linking import environment, stand_in, write

PAGE = "docs/link.md"
KERNELS = library("tree", uses="geometry", launches=True) | library("geometry")
PYTHON_MODULE = """
#include <Python.h>
extern "C" int tree_run(int);
static PyObject* add(PyObject*, PyObject* amount) {
  return PyLong_FromLong(tree_run(PyLong_AsLong(amount)));
}
static PyMethodDef methods[] = {{"add", add, METH_O, ""}, {}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "quadtree", "", -1, methods};
PyMODINIT_FUNC PyInit_quadtree() { return PyModule_Create(&definition); }
"""
USE = "print(quadtree.add(1), quadtree.add(10))"


def tools(t, files, **more):
    """Writes the project, and gives the environment of its build."""
    t.need_linux()
    write(t.folder, KERNELS | files)
    folders = [stand_in().parent, Path(settings().nvcc).parent, os.environ["PATH"]]
    flags = " ".join(recording.link_flags())
    return environment(PATH=os.pathsep.join(map(str, folders)), LDFLAGS=flags, **more)


def recipe(language, marker):
    (text,) = (text for text in snippets(PAGE, language) if marker in text)
    return text.replace("sm_80", f"sm_{usual_architecture()}")


def torch_tools(t, files):
    need_modules("torch")
    t.need_tool("ninja")
    home = Path(settings().nvcc).parents[1]
    env = {"CUDA_HOME": home, "TORCH_CUDA_ARCH_LIST": f"{usual_architecture() / 10:.1f}"}
    # The harness clears this, and some installs of PyTorch find their libraries through it.
    env["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH", "")
    return tools(t, {"module.cpp": PYTHON_MODULE, **files}, **env)


@gpu
def test_makefile(t):
    env = tools(t, host("tree", "geometry") | {"Makefile": recipe("make", "cudardc link")})
    run(t.need_tool("make"), cwd=t.folder, env={**env, "CXX": settings().cxx})
    t.expect(t.folder / "viewer", "1 11", {"viewer": "geometry tree"})


@gpu
def test_meson(t):
    env = tools(t, host("tree", "geometry") | {"meson.build": recipe("meson", "project(")})
    # Meson would hand these to nvcc too.
    flags = f"-Dcpp_link_args={env.pop('LDFLAGS')}"
    meson = t.need_tool("meson")
    run(meson, "setup", "build", flags, cwd=t.folder, env={**env, "CXX": "cudardc-c++"})
    run(meson, "compile", "-C", "build", cwd=t.folder, env=env)
    t.expect(t.folder / "build/viewer", "1 11", {"viewer": "geometry tree"})


@gpu
def test_setuptools(t):
    need_modules("setuptools")
    files = {"module.cpp": PYTHON_MODULE, "setup.py": recipe("python", "extra_objects")}
    env = tools(t, files, CXX="cudardc-c++")
    run(sys.executable, "setup.py", "build_ext", "--inplace", cwd=t.folder, env=env)
    command = [sys.executable, "-c", f"import quadtree; {USE}"]
    t.expect(command, "1 11", {"quadtree": "geometry tree"}, env={"PYTHONPATH": t.folder})


@gpu
def test_torch_cuda_extension(t):
    env = torch_tools(t, {"setup.py": recipe("python", "CUDAExtension")})
    build = [sys.executable, "setup.py", "build_ext", "--inplace"]
    run(*build, cwd=t.folder, env={**env, "CXX": "cudardc-c++"})
    command = [sys.executable, "-c", f"import torch, quadtree; {USE}"]
    env = {"PYTHONPATH": t.folder, "LD_LIBRARY_PATH": env["LD_LIBRARY_PATH"]}
    t.expect(command, "1 11", simulate=False, env=env)


@gpu
def test_torch_load(t):
    script = f"import os\nos.chdir({str(t.folder)!r})\n{recipe('python', 'load(')}"
    env = torch_tools(t, {"build.py": script, "use.py": f"{script}\n{USE}"})
    env |= {"CXX": "cudardc-c++", "TORCH_EXTENSIONS_DIR": t.folder / "extensions"}
    run(sys.executable, t.folder / "build.py", env=env)
    env["PYTHONWARNINGS"] = "ignore"
    t.expect([sys.executable, t.folder / "use.py"], "1 11", simulate=False, env=env)
