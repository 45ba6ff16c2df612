"""Random link graphs, each checked against the model. CUDARDC_TEST_SEEDS chooses the seeds."""

import os
from random import Random

from harness import gpu, recording
from harness.settings import on_windows

from . import model
from .generator import Generator
from .keywords import add_keywords
from .listing import Listing


@gpu
def test_seed(t, seed):
    random = Random(seed)
    nodes, runs = Generator(random, can_export=not on_windows()).draw()
    add_keywords(Random(f"keywords {seed}"), nodes)
    config = random.choice(["Debug", "Release"])

    prefix = t.folder / "prefix"
    for package in sorted({node.package for node in nodes} - {None}):
        producer = build(t, Listing(random, nodes, runs, package, config), prefix)
        producer.install(prefix)
        producer.delete()
    if prefix.exists():
        prefix = prefix.rename(t.folder / "moved")
    project = build(t, Listing(random, nodes, runs, None, config), prefix)

    # Windows has no run path.
    env = {"PATH": f"{prefix / 'bin'}{os.pathsep}{os.environ['PATH']}"} if on_windows() else {}
    for run in runs:
        command = command_line(project, run, random.choice(["local", "global"]))
        t.expect(command, model.output(run), env=env)
        if os.name != "nt":
            check_registrations(run, t.record(command, env)[1])


def build(t, listing, prefix):
    # A producer is deleted, so the log is all that remains of it.
    for name, text in {"CMakeLists.txt": listing.cmake, **listing.files}.items():
        if name.endswith("CMakeLists.txt"):
            print(f"# {listing.package or 'main'}/{name} ({listing.languages})\n{text}")
    project = t.project(
        listing.cmake,
        listing.files,
        name=listing.package or "main",
        languages=listing.languages,
        cudardc=listing.needs_cudardc,
    )
    project.configure(f"-DCMAKE_PREFIX_PATH={prefix.as_posix()}", config=listing.config)
    project.build()
    return project


def command_line(project, run, load_mode):
    if run.program:
        return [project.file(run.program.name)]
    words = [word for node in run.calls for word in (project.file(node.name), f"{node.name}_run")]
    return [project.file("loader"), load_mode, *words]


def check_registrations(run, log):
    # An installed Debug library has the postfix "d".
    found = recording.registered_libraries(log)
    found = {image.removesuffix("d"): names for image, names in found.items()}
    loaded = model.certain_registrars(run) | set(found)
    wanted = {image: names for image, names in model.registrations(run).items() if image in loaded}
    found, wanted = (without(one, model.registered_by_either(run)) for one in (found, wanted))
    assert found == wanted, f"registered {found}, not {wanted}"


def without(registered, unwanted):
    kept = {image: [n for n in names if n not in unwanted] for image, names in registered.items()}
    return {image: names for image, names in kept.items() if names}
