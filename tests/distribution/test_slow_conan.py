"""The static template's Conan recipe, with a cache of its own and no remote."""

import os
import shutil
from pathlib import Path

from harness import Skip, gpu
from harness.needs import usual_architecture
from harness.process import run
from harness.settings import settings

from .template_copies import NAME, RIGHT_SUMS, template


@gpu
def test_conan_recipe(t):
    t.need_linux()
    if settings().toolchain:
        raise Skip("needs a Conan profile for the cross build")
    conan = t.need_tool("conan")
    project = template(t, "static-library", vendored=True)
    home = t.folder / "conan"
    home.mkdir()
    (home / "remotes.json").write_text('{"remotes": []}')
    tools = [Path(settings().cmake).parent, Path(settings().nvcc).parent, os.environ["PATH"]]
    env = {
        "CONAN_HOME": home,
        "PATH": os.pathsep.join(map(str, tools)),
        "CC": settings().cc,
        "CXX": settings().cxx,
        "CUDAHOSTCXX": settings().host_compiler or None,
    }
    run(conan, "profile", "detect", env=env)
    options = ["--no-remote", "-s", "compiler.cppstd=17", "-c", "tools.build:jobs=1"]
    options += ["-o", f"&:architectures={usual_architecture()}"]
    run(conan, "create", project.source, *options, env=env)

    (cache,) = (project.source / "test_package").rglob("CMakeCache.txt")
    t.says(cache.read_text(), f"{NAME}_DIR:PATH={home}/.../lib/cmake/{NAME}")
    shutil.rmtree(home)
    t.expect(cache.with_name("consumer"), RIGHT_SUMS, simulate=False)
