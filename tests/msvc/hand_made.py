"""A Visual Studio project with no CMake and no CUDA integration."""

from harness.process import run
from harness.settings import cmake_path, emulator

MSBUILD = r"C:\Program Files\Microsoft Visual Studio\2022\MSBuild\Current\Bin\amd64\MSBuild.exe"
PROJECT = """<Project xmlns="http://schemas.microsoft.com/developer/msbuild/2003">
  <PropertyGroup><ConfigurationType>Application</ConfigurationType></PropertyGroup>
  <ImportGroup Label="PropertySheets">{imports}</ImportGroup>
  <ItemDefinitionGroup>
    <ClCompile>
      <RuntimeLibrary>MultiThreaded{debug}DLL</RuntimeLibrary>
    </ClCompile>
  </ItemDefinitionGroup>
  <ItemGroup><ClCompile Include="{source}" /></ItemGroup>
</Project>
"""


def sheet(prefix, name):
    return prefix / f"lib/msbuild/{name}.props"


def hand_made(t, sheets, source, *options, config="Release", fails=False):
    """Builds `source` with the property sheets alone. Gives the program, or the error."""
    t.need_simulation()
    t.projects += 1
    folder = t.folder / f"hand made {t.projects}"
    folder.mkdir()
    ((name, text),) = source.items()
    (folder / name).write_text(text)
    imports = "".join(f'<Import Project="{cmake_path(path)}" />' for path in sheets)
    text = PROJECT.format(imports=imports, source=name, debug="Debug" * (config == "Debug"))
    (folder / "app.vcxproj").write_text(text, "utf-8")
    command = [MSBUILD, "app.vcxproj", f"/p:Configuration={config}", *options]
    output = run(*emulator(), *command, cwd=folder, env={"RIG_PROMPT": "bare"}, fails=fails)
    return output if fails else folder / "app.exe"
