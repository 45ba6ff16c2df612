"""Random link graphs that plain CMake builds with no device link, and `cudardc link` completes."""

from random import Random

from distribution.copies import need_program
from harness import gpu
from harness.settings import ROOT
from random_graphs import model
from random_graphs.test_seeds import check_registrations
from random_graphs.test_switch import command_line
from random_graphs.unedited import UneditedGenerator, UneditedListing

from .linking import environment


class ListingWithoutWorkarounds(UneditedListing):
    def write_directories(self):
        self.folklore, self.is_hand_tuned, self.languages = 0, False, "C CXX CUDA"
        return super().write_directories()


@gpu
def test_graph(t, seed):
    t.need_linux()
    t.need_ninja()
    random = Random(seed)
    nodes, runs = UneditedGenerator(random, can_export=False).draw()
    listing = ListingWithoutWorkarounds(t, random, nodes, runs, random.choice(["Debug", "Release"]))
    project = t.project(listing.cmake, listing.files, languages=listing.languages, cudardc=False)
    options = [f"-DCMAKE_{k}_OUTPUT_DIRECTORY={project.binary}" for k in ("LIBRARY", "RUNTIME")]
    options.append(f"-DCMAKE_PROJECT_INCLUDE={ROOT}/tests/link/through_link.cmake")
    project.configure(*options, f"-DPROGRAM={need_program()}", config=listing.config)
    project.build(env=environment())
    for run in runs:
        command = command_line(project, run, random.choice(["local", "global"]))
        t.expect(command, model.output(run))
        check_registrations(run, t.record(command)[1])
