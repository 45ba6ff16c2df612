"""Stands for MSBuild.exe with Microsoft's and NVIDIA's targets, and builds .vcxproj files.

The projects, the scripts in them and nvcc.exe are real. The order of the steps and nvcc's command
lines are a model, taken from public build logs of CUDA 11.0 and 12.3.
"""

import hashlib
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

import layout
import tools
import wine
from layout import Layout
from vcxproj import Metadata, Project, entries, tag

RUNTIMES = {
    "MultiThreaded": "MT",
    "MultiThreadedDebug": "MTd",
    "MultiThreadedDLL": "MD",
    "MultiThreadedDebugDLL": "MDd",
}
SUFFIXES = {"Application": ".exe", "DynamicLibrary": ".dll", "StaticLibrary": ".lib"}
LINK_SETTINGS = {
    "AdditionalLibraryDirectories": "/LIBPATH:",
    "ImportLibrary": "/IMPLIB:",
    "ModuleDefinitionFile": "/DEF:",
    "ForceSymbolReferences": "/INCLUDE:",
}
DEPFILE = "DepFileAdditionalInputsFile"
NVCC = rf'"{layout.TOOLKIT}\bin\nvcc.exe"'


class Failed(Exception):
    pass


class Build:
    def __init__(self, path: Path, rig: Layout, variables: dict[str, str], given: dict[str, str]):
        self.rig, self.variables = rig, variables
        initial = variables | {
            "VCTargetsPath": layout.VC_TARGETS,
            "CudaToolkitBinDir": layout.TOOLKIT + r"\bin",
            "ProjectName": path.stem,
            "TargetName": path.stem,
            "IntDir": given.get("Configuration", "Debug") + "\\",
            "OutDir": ".\\",
            "ProjectDir": rig.windows(path.parent).replace("/", "\\") + "\\",
        }
        self.project = Project(path, rig, initial, given)
        self.properties, self.defaults = self.project.properties, self.project.defaults
        self.is_clang = self.properties.get("PlatformToolset") == "ClangCL"

    def items(self, kind: str) -> list[Metadata]:
        return self.project.items.get(kind, [])

    def is_stale(self, outputs: list[str], inputs: list[str], command: str) -> bool:
        """As MSBuild's tracker has it, but for headers: by time, and by a change of command."""

        def times(paths: list[str], absent: int) -> list[float]:
            files = map(self.project.file, paths)
            return [file.stat().st_mtime if file.exists() else absent for file in files]

        name = hashlib.sha1(outputs[0].encode()).hexdigest()
        log = self.project.file(self.properties["IntDir"]) / f"{name}.command"
        is_same = not log.exists() or log.read_text() == command
        log.write_text(command)
        self.project.file(outputs[0]).parent.mkdir(parents=True, exist_ok=True)
        return not is_same or min(times(outputs, -1)) < max(times(inputs, 0), default=0)

    def run_script(self, script: str) -> None:
        """The toolset's folders come first on PATH, whatever prompt MSBuild was started from."""
        path = [*[layout.CLANG_BIN] * self.is_clang, layout.MSVC_BIN, self.variables["PATH"]]
        variables = {k: v for k, v in self.variables.items() if not k.startswith("WINE")}
        variables |= wine.environment(self.rig)
        variables |= {"WINEPATH": ";".join(path), "INCLUDE": layout.MSVC_INCLUDE}
        folder = self.rig.drive_c / "windows/temp"
        with tempfile.NamedTemporaryFile(suffix=".cmd", dir=folder) as file:
            text = f"@echo off\n{script}\n:VCEnd\nexit %errorlevel%\n"
            # cmd.exe reads a script in the console's code page.
            file.write(text.replace("\n", "\r\n").encode("cp437", "replace"))
            file.flush()
            command = ["wine", "cmd", "/c", self.rig.windows(file.name).replace("/", "\\")]
            if subprocess.call(command, env=variables, stdin=subprocess.DEVNULL):
                raise Failed(f"error MSB3073: this command failed:\n{script}")

    def run_tool(self, name: str, arguments: list[str]) -> None:
        # CMake learns from this line which linker it has.
        folder = layout.CLANG_BIN if name == "clang-cl" else layout.MSVC_BIN
        print(rf"{folder}\{name}.exe", subprocess.list2cmdline(arguments), flush=True)
        if tools.run(name, arguments, self.rig):
            raise Failed(f"error: {name}.exe failed")

    def run_nvcc(self, line: str) -> None:
        print(NVCC, line, flush=True)
        self.run_script(f"{NVCC} {line}")

    def run_event(self, name: str) -> None:
        script = unquote(self.defaults.get(name, {}).get("Command", ""))
        # CMake asks where the compiler is in a way that Wine's cmd.exe does not know.
        if found := re.fullmatch(r"for %%i in \((\S*)\) do @echo (\w+)=.*", script):
            # $(CLToolExe) is empty here, and is asked for only under ClangCL.
            path = (
                rf"{layout.MSVC_BIN}\{found[1]}"
                if found[1]
                else rf"{layout.CLANG_BIN}\clang-cl.exe"
            )
            print(f"\n{found[2]}={path}", flush=True)
        elif script.startswith("echo "):
            print("\n" + script.removeprefix("echo "), flush=True)
        elif script:
            self.run_script(script)

    def run_targets(self) -> None:
        """Those of property sheets, which may use the two tasks that CudaRdc's sheets do."""
        for file, target in self.project.targets:
            self.project.enter(file)
            for task in self.project.children(target) if self.project.holds(target) else ():
                if tag(task) == "PropertyGroup":
                    self.project.read_properties(task)
                elif tag(task) == "GetFileHash":
                    hashed = self.project.file(unquote(self.project.expand(task.attrib["Files"])))
                    digest = hashlib.sha256(hashed.read_bytes()).hexdigest().upper()
                    self.properties[task[0].attrib["PropertyName"]] = digest
                else:
                    raise Failed("error : " + unquote(self.project.expand(task.attrib["Text"])))

    def run_custom_builds(self) -> None:
        for item in self.items("CustomBuild"):
            outputs, command = entries(item.get("Outputs", "")), unquote(item.get("Command", ""))
            inputs = [item["Identity"], *entries(item.get("AdditionalInputs", ""))]
            for listing in map(self.project.file, entries(item.get(DEPFILE, ""))):
                inputs += (
                    entries(listing.read_text(encoding="utf-8-sig")) if listing.exists() else []
                )
            if command and not outputs:
                print(f'warning MSB8018: No outputs specified for item "{item["Identity"]}".')
            elif command and self.is_stale(outputs, inputs, command):
                print(item.get("Message", ""), flush=True)
                self.run_script(command)

    def runtime(self, item: Metadata) -> str:
        chosen = self.defaults.get("ClCompile", {}).get("RuntimeLibrary", "")
        return item.get("Runtime") or RUNTIMES.get(chosen, "MD")

    def code(self, item: Metadata, with_ptx: bool) -> str:
        """An old CMake names architectures here, and NVIDIA's targets add PTX for each."""
        pairs = [
            pair.split(",") for pair in entries(item.get("CodeGeneration", "compute_75,sm_75"))
        ]
        form = '-gencode=arch={0},code=\\"{1},{0}\\"' if with_ptx else "-gencode=arch={0},code={1}"
        return " ".join(form.format(*pair) for pair in pairs)

    def compile_cuda(self) -> Iterator[str]:
        for item in self.items("CudaCompile"):
            output = item.get("CompileOut", self.properties["IntDir"] + "%(Filename).cu.obj")
            for name in ("Filename", "Extension"):
                output = output.replace(f"%({name})", item[name])
            words = [
                self.code(item, with_ptx=True),
                f'--use-local-env -ccbin "{layout.MSVC_BIN}" -x cu',
                "-rdc=true" * (item.get("GenerateRelocatableDeviceCode") == "true"),
                *(f'-I"{folder}"' for folder in entries(item.get("Include", ""))),
                "-G" * (item.get("GPUDebugInfo") == "true"),
                f"--machine 64 --compile -cudart {item.get('CudaRuntime', 'static').lower()}",
                unquote(item.get("AdditionalOptions", "")),
                *('-D"' + it.replace('"', '\\"') + '"' for it in entries(item.get("Defines", ""))),
                f'-Xcompiler "/EHsc /nologo /{self.runtime(item)}"',
                f'-o "{output}" "{item["Identity"]}"',
            ]
            if self.is_stale([output], [item["Identity"]], str(words)):
                self.run_nvcc(" ".join(words))
            yield output

    def compile_cpp(self) -> Iterator[str]:
        for item in self.items("ClCompile"):
            output = item.get("ObjectFileName", self.properties["IntDir"])
            output += item["Filename"] + ".obj" if output[-1] in "\\/" else ""
            arguments = [
                *("/c", "/nologo", "/EHsc", "/" + self.runtime(item)),
                *tools.split(unquote(item.get("AdditionalOptions", ""))),
                *("/I" + it for it in entries(item.get("AdditionalIncludeDirectories", ""))),
                *("/D" + it for it in entries(item.get("PreprocessorDefinitions", ""))),
                *("/Fo" + output, item["Identity"]),
            ]
            if self.is_stale([output], [item["Identity"]], str(arguments)):
                self.run_tool("clang-cl" if self.is_clang else "cl", arguments)
            yield output

    def link_device_code(self, objects: list[str], libraries: list[str]) -> list[str]:
        """NVIDIA's own step, which is given the host link's libraries too."""
        settings = self.defaults.get("CudaLink", {})
        if settings.get("PerformDeviceLink") != "true" or not objects:
            return []
        output = self.properties["IntDir"] + self.properties["TargetName"] + ".device-link.obj"
        inputs = [*libraries, *entries(settings.get("AdditionalDependencies", "")), *objects]
        compiling = self.defaults["CudaCompile"]
        words = [
            f'-dlink -o "{output}" -Xcompiler "/EHsc /nologo /{self.runtime(compiling)}"',
            rf'-L"{layout.TOOLKIT}\lib\x64"',
            unquote(settings.get("AdditionalOptions", "")),
            self.code(compiling, with_ptx=False),
            *(f'"{path}"' for path in inputs),
        ]
        # CUDA 11's targets are reported to watch only the libraries with absolute paths.
        watched = [*objects, *(path for path in libraries if ":" in path)]
        if self.is_stale([output], watched, str(words)):
            self.run_nvcc(" ".join(words))
        return [output]

    def compile_and_link(self, kind: str) -> None:
        link = self.defaults.get("Link", {})
        libraries = [path.strip('"') for path in entries(link.get("AdditionalDependencies", ""))]
        cuda = list(self.compile_cuda())
        objects = [*self.compile_cpp(), *cuda, *self.link_device_code(cuda, libraries)]
        objects += [item["Identity"] for item in self.items("Object")]
        self.run_event("PreLinkEvent")

        suffix = self.properties.get("TargetExt", SUFFIXES[kind])
        output = self.properties["OutDir"] + self.properties["TargetName"] + suffix
        arguments = ["/OUT:" + output, *objects]
        if kind != "StaticLibrary":
            arguments += ["/DLL"] * (kind == "DynamicLibrary") + libraries
            for name, option in LINK_SETTINGS.items():
                arguments += [option + value for value in entries(link.get(name, ""))]
            arguments += tools.split(unquote(link.get("AdditionalOptions", "")))
            if "CudaLink" in self.defaults or cuda:
                arguments.append(rf"/LIBPATH:{layout.TOOLKIT}\lib\x64")
            for library in entries(link.get("ImportLibrary", "")):
                self.project.file(library).parent.mkdir(parents=True, exist_ok=True)
        # The tracker sees every file that the linker reads.
        read = [re.sub(r"(?i)^[-/]wholearchive:", "", word) for word in arguments[1:]]
        if self.is_stale([output], read, str(arguments)):
            self.run_tool("lib" if kind == "StaticLibrary" else "link", arguments)

    def run(self, built: set[Path]) -> None:
        for reference in self.items("ProjectReference"):
            path = self.project.file(reference["Identity"]).resolve()
            if path not in built:
                built.add(path)
                Build(path, self.rig, self.variables, self.project.given).run(built)
        os.chdir(self.project.path.parent)
        self.project.file(self.properties["IntDir"]).mkdir(parents=True, exist_ok=True)
        self.run_targets()
        self.run_event("PreBuildEvent")
        self.run_custom_builds()
        if self.properties["ConfigurationType"] != "Utility":
            self.compile_and_link(self.properties["ConfigurationType"])
        self.run_event("PostBuildEvent")


def main(arguments: list[str], variables: dict[str, str], rig: Layout) -> int:
    given = dict(word[3:].split("=", 1) for word in arguments if word.startswith("/p:"))
    paths = [rig.file(word).resolve() for word in arguments if word.endswith(".vcxproj")]
    if any(word.lower().startswith("/t:clean") for word in arguments):
        raise SystemExit("the model of MSBuild cannot clean")
    try:
        for path in paths:
            Build(path, rig, variables, {"Platform": "x64"} | given).run(set())
    except Failed as error:
        print(error)
        return 1
    return 0
