"""The steps that each template's README gives, on a renamed copy in a path with a space."""

from pathlib import Path

from harness.process import run
from harness.settings import MODULES, ROOT, beside_cmake

from .copies import HIDDEN_GPU, copy, project_from

NAME = "renamed"
PROGRAMS = Path(__file__).parent / "programs"
RIGHT_SUMS = "The GPU's sums are right"


def template(t, name, named_in="CMakeLists.txt", vendored=False):
    project = project_from(t, ROOT / "templates" / name, "my project")
    files = [path for path in project.source.rglob("*") if path.is_file() and path.suffix != ".md"]
    naming = [path for path in files if "mylib" in path.read_text()]
    assert naming == [project.source / named_in], "the name must stand in one place"
    text = naming[0].read_text()
    assert text.count("mylib") == 1, "the name must stand in one place"
    naming[0].write_text(text.replace("mylib", NAME))
    if vendored:
        copy(MODULES, project.source / "cmake")
    return project


def build_and_test(t, project, *options, preset="default", **how):
    """With no GPU, one of a template's tests must pass and the other be skipped."""
    project.binary = project.source / "build" / preset
    project.configure("--preset", preset, *options, record=False, **how)
    output = run(beside_cmake("cmake"), "--build", "--preset", preset, cwd=project.source)
    assert "warning" not in output.lower()
    output = run(beside_cmake("ctest"), "--preset", preset, cwd=project.source, env=HIDDEN_GPU)
    assert output.count("Passed") == 1
    t.says(output, "gpu (Skipped)")


def consumer(t, project, language, files, *options):
    """Installs and deletes `project`, and builds the program `app` over the moved prefix."""
    project.install(t.folder / "first")
    project.delete()
    prefix = (t.folder / "first").rename(t.folder / "library prefix")
    cmake = f"""
        find_package({NAME} 0.1 REQUIRED)
        add_executable(app {" ".join(files)})
        target_link_libraries(app PRIVATE {NAME}::{NAME})
        """
    user = t.project(cmake, files, languages=language, cudardc=False)
    user.configure(f"-DCMAKE_PREFIX_PATH={prefix}", *options, record=False, cuda=False)
    user.build()
    return user.file("app"), prefix
