"""One tiny CMake project: its files, and CMake's steps over them."""

import json
import os
import re
import shutil
import textwrap
from pathlib import Path

from . import priming, recording
from .needs import need_architectures, usual_architecture
from .process import run
from .settings import MODULES, beside_cmake, on_visual_studio, on_windows, settings

# NVIDIA's targets for Visual Studio pass on a runtime's name that CUDA 13 has deprecated.
WARNING = re.compile(r"warning(?! : 'shared' is a deprecated)", re.IGNORECASE)


class Project:
    def __init__(self, folder, cmake, files, languages="CXX CUDA", cudardc=True, policies="3.21"):
        """`cmake` follows project() and include(CudaRdc), or with no `languages` stands alone."""
        self.source = folder / "source"
        self.binary = folder / "build"
        self.cudardc = cudardc
        self.config = "Release"
        self.prompt = {}
        head = ""
        if languages:
            head = f"cmake_minimum_required(VERSION {policies})\nproject(Test {languages})\n"
            head += "include(CudaRdc)\n" if cudardc and "CUDA" in languages else ""
        self.write({"CMakeLists.txt": head + textwrap.dedent(cmake)}, *files)

    def write(self, *groups):
        for group in groups:
            for name, text in group.items():
                if name.endswith("CMakeLists.txt"):
                    need_architectures(text)
                path = self.source / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(textwrap.dedent(text), encoding="utf-8")

    def configure(self, *options, fails=False, warns=False, env=None, **how):
        """Gives CMake's output, which must hold no warning unless `warns`. None takes either."""
        need_architectures(" ".join([*map(str, options), *map(str, (env or {}).values())]))
        if not (self.binary / "CMakeCache.txt").exists():
            options = (*self.first_options(**how), *options)
        command = [settings().cmake, "-S", self.source, "-B", self.binary, "--no-warn-unused-cli"]
        output = run(*command, *options, fails=fails, env={**self.environment(), **(env or {})})
        if fails is False and warns is not None:
            assert warns == ("CMake Warning" in output), "the warnings are not as expected"
        return output

    def first_options(self, generator=None, config="Release", primed=True, record=True, cuda=True):
        """`primed=False` is a user's first run: nothing detected, and no architecture set."""
        self.config = config
        generator = generator or settings().generator
        self.prompt = self.prompt or priming.prompt_for(generator)
        options = ["-G", generator, *priming.toolchain_options(cuda)]
        if not re.search("Multi-Config|Visual Studio", generator):
            options.append(f"-DCMAKE_BUILD_TYPE={config}")
        if self.cudardc:
            options.append(f"-DCMAKE_MODULE_PATH={MODULES.as_posix()}")
        if primed:
            options.append(f"-DCMAKE_CUDA_ARCHITECTURES={usual_architecture()}")
            if ("Visual Studio" in generator) == on_visual_studio():
                priming.seed(self.binary)
        if on_windows():
            # Programs find the project's DLLs only beside them.
            options.append(f"-DCMAKE_RUNTIME_OUTPUT_DIRECTORY={self.binary.as_posix()}")
        else:
            flags = [f'"{flag}"' for flag in recording.link_flags()] if record else []
            flags = " ".join([*flags, settings().link_flags])
            options += [f"-DCMAKE_{k}_LINKER_FLAGS={flags}" for k in ("EXE", "SHARED", "MODULE")]
        return options + list(filter(None, settings().options.split(";")))

    def environment(self):
        """A project with no CUDA language must find the toolkit under test."""
        path = f"{Path(settings().nvcc).parent}{os.pathsep}{os.environ['PATH']}"
        return {"PATH": path, **self.prompt}

    def build(self, *options, config=None, fails=False, warns=False, env=None):
        """Gives the build's output, which may hold a warning only if `warns`."""
        if not (self.binary / "CMakeCache.txt").exists():
            self.configure()
        command = [settings().cmake, "--build", self.binary, "--config", config or self.config]
        env = {**self.prompt, **(env or {})}
        output = run(*command, "-j", settings().jobs, *options, fails=fails, env=env)
        if fails is False and not warns:
            assert not WARNING.search(output.replace("-Wno-", "")), "the build warned"
        return output

    def assert_up_to_date(self, *options):
        """Another build must compile and link nothing."""
        output = self.build(*options)
        work = r"\b(cl|lib|link|nvcc)\.exe\b" if on_visual_studio() else "Building"
        assert not re.search(f"{work}|Linking|Sealing|Archiving|Re-running", output), "it rebuilt"

    def install(self, prefix, *options, config=None, env=None, fails=False):
        command = [settings().cmake, "--install", self.binary, "--config", config or self.config]
        return run(*command, "--prefix", prefix, *options, env=env, fails=fails)

    def delete(self):
        shutil.rmtree(self.source.parent)

    def file(self, name, config=None):
        """The built program or library of the target `name`."""
        patterns = [name, f"lib{name}.so", f"lib{name}.a", f"{name}.fatbin"]
        if on_windows():
            patterns = [f"{name}.exe", f"{name}.dll", f"{name}.lib", f"{name}.fatbin"]
        for pattern in patterns:
            found = [path for path in self.binary.rglob(pattern) if path.is_file()]
            found = [path for path in found if "CMakeFiles" not in path.parts]
            chosen = [path for path in found if path.parent.name == (config or self.config)]
            if found:
                return (chosen or found)[0]
        raise AssertionError(f"{name} was not built")

    def commands(self, *targets):
        """The command lines that build `targets`. Needs Ninja."""
        ninja = beside_cmake("ninja") if settings().rig else "ninja"
        return run(ninja, "-C", self.binary, "-t", "commands", *targets).splitlines()

    def device_links(self, *targets):
        """The nvcc command of each device link that building `targets` runs. Needs Ninja."""
        commands = self.commands(*targets)
        names = re.findall(r"(?:-- link |-- before |must_launch_)([\w.+-]+)", "\n".join(commands))
        links = dict.fromkeys(self.job(name).get("job_link_name", name) for name in names)
        ours = [self.job(name)["link_command"].replace(";", " ") for name in links if name]
        return ours + [line for line in commands if " -dlink " in line]

    def job(self, name):
        """What the planner has left for one of its build-time steps."""
        text = (self.binary / "CMakeFiles/CudaRdc" / name / "job.cmake").read_text(encoding="utf-8")
        return dict(re.findall(r"set\((\w+) \[=\[(.*?)\]=\]\)", text, re.DOTALL))

    def plan(self, config=None):
        path = self.binary / f"CudaRdc/plan-{config or self.config or 'NoConfig'}.json"
        return json.loads(path.read_text(encoding="utf-8"))

    def planned(self, target, config=None):
        """The plan of one image."""
        return next(one for one in self.plan(config)["images"] if one["target"] == target)
