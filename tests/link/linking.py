"""Runs `cudardc link` over files that bare tools made."""

import subprocess
from pathlib import Path

from distribution.copies import need_program
from harness import foreign, recording
from harness.process import run
from harness.settings import settings
from harness.sources import host, library


def environment(**more):
    """The toolkit under test, and the stand-ins."""
    compilers = {"CUDARDC_CXX": settings().cxx, "CUDARDC_CC": settings().cc}
    return {"CUDACXX": settings().nvcc, **compilers, **more}


def stand_in(name="c++"):
    return need_program().with_name(f"cudardc-{name}")


def link(t, *words, output="app", options=(), driver=None, fails=False, env=None):
    """Links with the recorder. Gives the image, or with `fails` the error; else no word is said."""
    t.need_linux()
    driver = driver or [settings().cxx]
    command = [*driver, *recording.link_flags(), *words, "-o", output]
    env = environment(**(env or {}))
    said = run(need_program(), "link", *options, "--", *command, cwd=t.folder, fails=fails, env=env)
    if fails:
        assert not (t.folder / output).exists(), "a refused link must leave no output"
    return said if fails or fails is None else quiet(said, t.folder / output)


def quiet(said, image):
    assert said == "", "the link must print nothing"
    return image


def main(t, *calls, file="main.cpp"):
    ((name, text),) = host(*calls, file=file).items()
    (t.folder / name).write_text(text)
    return t.folder / name


def rdc_archive(t, name, *options, **how):
    return foreign.archive(t, name, foreign.compiled(t, library(name, **how), *options))


def code(*numbers):
    """The options for machine code alone."""
    return [f"-gencode=arch=compute_{number},code=sm_{number}" for number in numbers]


def status_of(*words, cwd=None):
    command = [str(word) for word in (need_program(), "link", *words)]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True)


def write(folder, files):
    for name, text in files.items():
        path = Path(folder) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
