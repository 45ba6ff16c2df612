"""Each graph is built with plain CMake and with the switch, which must be no worse."""

from random import Random

from harness import gpu
from harness.settings import MODULES

from . import model
from .graph import loaded_with
from .unedited import UneditedGenerator, UneditedListing


@gpu
def test_switch(t, seed):
    t.need_linux()
    t.need_ninja()
    random = Random(seed)
    nodes, runs = UneditedGenerator(random, can_export=False).draw()
    listing = UneditedListing(t, random, nodes, runs, random.choice(["Debug", "Release"]))
    for name, text in {"CMakeLists.txt": listing.cmake, **listing.files}.items():
        if name.endswith("CMakeLists.txt"):
            print(f"# {name} ({listing.languages})\n{text}")

    plain = build(t, listing, "plain")
    switched = build(t, listing, "switch", f"-DCMAKE_PROJECT_INCLUDE={MODULES}/CudaRdcAuto.cmake")
    left = {one["name"] for one in switched.plan()["left_alone"]}
    for node in nodes:
        assert not file(plain, node).exists() or file(switched, node).exists(), f"lost {node.name}"
    for run in runs:
        roots = model.first_images(run)
        images = {image.name for root in roots for image in (root, *loaded_with(root))}
        print(f"Left to CMake: {sorted(images & left)}")
        # A program may rely on using its shared library's copy of an archive.
        right = [model.output(run), model.output(run, has_one_copy=bool(run.program))]
        mode = random.choice(["local", "global"])
        commands = [command_line(project, run, mode) for project in (switched, plain)]
        t.expect_no_worse(*commands, right, otherwise=None if images & left else right[0])


def build(t, listing, name, *options):
    """Builds all that can be built."""
    project = t.project(
        listing.cmake, listing.files, name=name, languages=listing.languages, cudardc=False
    )
    folders = [f"-DCMAKE_{k}_OUTPUT_DIRECTORY={project.binary}" for k in ("LIBRARY", "RUNTIME")]
    pic = "-DCMAKE_POSITION_INDEPENDENT_CODE=ON"
    project.configure(pic, *folders, *options, config=listing.config, fails=None)
    project.build("--", "-k", "0", fails=None)
    return project


def file(project, node):
    return project.binary / (node.name if node.type == "EXECUTABLE" else f"lib{node.name}.so")


def command_line(project, run, load_mode):
    if run.program:
        return [file(project, run.program)]
    words = [word for node in run.calls for word in (file(project, node), f"{node.name}_run")]
    return [project.binary / "loader", load_mode, *words]
