"""What a test function is handed."""

import json
import os
import re
import shutil
from pathlib import Path

from . import recording
from .needs import Skip
from .process import run
from .project import Project
from .settings import (
    cmake_version,
    cuda_version,
    emulator,
    find_gpu,
    on_visual_studio,
    on_windows,
    settings,
    version,
)


def gpu(test):
    """Marks a test whose `expect` calls are run again on a GPU, as the test <name>.gpu."""
    test.has_gpu_part = True
    return test


class Case:
    def __init__(self, folder):
        self.folder = folder
        self.runs = []
        self.projects = 0

    def project(self, cmake, *files, name=None, **how):
        self.projects += 1
        return Project(self.folder / (name or f"p{self.projects}"), cmake, files, **how)

    def built(self, cmake, *files, **how):
        project = self.project(cmake, *files, **how)
        project.build()
        return project

    def refused(self, cmake, message, *files, options=(), **how):
        """Configuring must fail with `message`, in which `...` stands for any text on one line."""
        output = self.project(cmake, *files, **how).configure(*options, fails=True)
        self.says(output, message)

    def says(self, output, message):
        def flatten(text):
            return "\n".join(line.strip() for line in text.strip().splitlines())

        pattern = ".*".join(re.escape(part) for part in flatten(message).split("..."))
        assert re.search(pattern, flatten(output)), f"expected this message:\n{message}"

    def expect(self, command, prints, registers=None, simulate=True, env=None, only_on=None):
        """`command` must print `prints`: now under the recorder, and later on a GPU.

        `registers` is {image: "the libraries that it must register"}. `only_on` is the one GPU
        architecture on which the output holds.
        """
        command = [str(word) for word in (command if isinstance(command, list) else [command])]
        env = {name: str(value) for name, value in (env or {}).items()}
        self.runs.append({"command": command, "prints": prints, "env": env, "only_on": only_on})
        # On real Windows the recorder is not linked in.
        if simulate and os.name != "nt":
            output, log = self.record(command, env)
            assert output.split() == prints.split(), f"expected {prints!r} (simulated)"
            found = recording.registered_libraries(log)
            if registers is not None:
                wanted = {image: sorted(names.split()) for image, names in registers.items()}
                assert found == wanted, f"registered {found}, not {wanted}"

    def expect_no_worse(self, command, baseline, right, otherwise=None):
        """`command` must print what `baseline` does if that is among `right`, else `otherwise`.

        Either may name a file that was not built. Says whether the baseline was right (simulated).
        """
        one = {"right": right, "prints": otherwise, "env": {}, "only_on": None}
        one |= {"command": list(map(str, command)), "baseline": list(map(str, baseline))}
        self.runs.append(one)
        return self.compare(one, {"CUDARDC_RECORD": self.folder / "recorded.log"})

    def compare(self, one, env):
        def output(command):
            is_built = all(Path(word).exists() for word in command if os.path.isabs(word))
            return " ".join(run(*command, env=env, fails=None).split()) if is_built else "not built"

        before = output(one["baseline"])
        is_right = before in one["right"]
        print(f"The baseline is {'right' if is_right else 'wrong'}: {before[:80]}")
        wanted = before if is_right else one["prints"]
        if wanted is not None:
            assert output(one["command"]) == wanted, f"expected {wanted!r}"
        return is_right

    def record(self, command, env=None):
        """Runs a program under the recorder, and gives its output and the log."""
        log = self.folder / "recorded.log"
        log.unlink(missing_ok=True)
        env = {"CUDARDC_RECORD": log, "RIG_PROMPT": "bare", **(env or {})}
        return run(*emulator(), *command, env=env), log

    def save_runs(self):
        (self.folder / "runs.json").write_text(json.dumps(self.runs))

    def replay_on_gpu(self):
        architecture, reason = find_gpu()
        if architecture is None:
            assert settings().require_gpu != "1", f"CUDARDC_REQUIRE_GPU is on, and {reason}"
            raise Skip(f"no GPU: {reason}")
        saved = self.folder / "runs.json"
        if not saved.exists():
            raise Skip("the test that builds its programs was skipped")
        runs = json.loads(saved.read_text())
        suitable = [one for one in runs if one["only_on"] in (None, architecture)]
        if not suitable:
            raise Skip(f"needs an sm_{runs[0]['only_on']} GPU")
        for one in suitable:
            if "baseline" in one:
                self.compare(one, {})
                continue
            output = run(*one["command"], env=one["env"])
            assert output.split() == one["prints"].split(), f"expected {one['prints']!r}"

    def script(self, name, text):
        """Writes a shell script into the test's folder."""
        self.need_linux()
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{text}\n")
        path.chmod(0o755)
        return path

    def need_tool(self, name):
        beside_nvcc = str(Path(settings().nvcc).parent)
        path = shutil.which(name, path=beside_nvcc) or shutil.which(name)
        if path is None:
            raise Skip(f"needs {name}")
        return path

    def need_cmake(self, least):
        if cmake_version() < version(least):
            raise Skip(f"needs CMake {least}")

    def need_cuda(self, least):
        if cuda_version() < version(least):
            raise Skip(f"needs CUDA {least}")

    def need_lasting_module_ids(self):
        """Where each compile gives a module a new id, the linker finds a mixture before we do."""
        self.need_cuda("11.8")

    def need_linux(self):
        if on_windows():
            raise Skip("needs Linux")

    def need_windows(self):
        if not on_windows():
            raise Skip("needs Windows, or its simulation")

    def need_simulation(self):
        if not settings().rig:
            raise Skip("needs the Windows simulation")

    def need_visual_studio(self):
        if not on_visual_studio():
            raise Skip("needs a Visual Studio generator")

    def need_ninja(self):
        if settings().generator != "Ninja":
            raise Skip("needs the Ninja generator")

    def need_toolkit_file(self, name):
        path = Path(settings().cuda_libraries) / name
        if not path.exists():
            raise Skip(f"needs the toolkit's {name}")
        return path
