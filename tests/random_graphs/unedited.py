"""Link graphs as projects that have never heard of CudaRdc write them."""

from harness import foreign
from harness.needs import usual_architecture
from harness.sources import library

from . import rules
from .generator import Generator
from .graph import IMAGES
from .listing import Listing

LIBRARY_CODES = {"separable": 13, "whole": 1, "plain": 6}
PROGRAM_CODES = {"separable": 4, "whole": 1, "plain": 9}
PACKAGES = {(): 1}
WAYS_TO_ASK = {
    "set_property(TARGET {} PROPERTY CUDA_SEPARABLE_COMPILATION ON)": 7,
    "target_compile_options({} PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-rdc=true>)": 1,
    'target_compile_options({} PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:SHELL:-rdc true>")': 1,
    "target_compile_options({} PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-dc>)": 1,
}


class UneditedGenerator(Generator):
    library_codes = LIBRARY_CODES
    program_codes = PROGRAM_CODES
    packages = PACKAGES

    def is_correct(self, nodes):
        """Requests for different runtimes are no fault to CMake."""
        images = [node for node in nodes if node.type in IMAGES]
        return all(
            rules.cycles_are_static(node) and rules.whole_archives_appear_once(node)
            for node in nodes
        ) and all(rules.each_unit_has_one_home(image) for image in images)


class UneditedListing(Listing):
    """Adds flags in place of properties, foreign archives and the usual workarounds."""

    def __init__(self, t, random, nodes, runs, config):
        self.t = t
        # Folklore comes in doses: some projects have none, and some have it on every target.
        self.folklore = random.choice([0, 0.25, 0.25, 0.6])
        # Left to chance, plain CMake is seldom right, and the switch has little to live up to.
        self.is_hand_tuned = random.random() < 0.5
        super().__init__(random, nodes, runs, None, config)

    def draw_directory(self, node):
        if self.is_hand_tuned:
            self.languages = "C CXX CUDA"
        directory = super().draw_directory(node)
        self.has_cuda = "CUDA" in self.languages or directory.startswith("cuda")
        return directory

    def target_calls(self, node, directory):
        is_leaf = node.type == "STATIC" and node.is_unit and not node.edges
        if not is_leaf or self.random.random() < 0.6:
            return super().target_calls(node, directory)
        source = library(node.name, launches=node.launches)
        compiled = foreign.compiled(self.t, source, f"-arch=sm_{usual_architecture()}")
        archive = foreign.archive(self.t, node.name, compiled)
        return [
            f"add_library({node.name} STATIC IMPORTED GLOBAL)",
            f"add_library(alias::{node.name} ALIAS {node.name})",
            f'set_property(TARGET {node.name} PROPERTY IMPORTED_LOCATION "{archive}")',
        ]

    def setting_calls(self, node):
        name = node.name
        calls = []
        if node.is_unit:
            way = self.random.choices(list(WAYS_TO_ASK), list(WAYS_TO_ASK.values()))[0]
            calls.append(way.format(name))
        if node.runtime:
            calls.append(
                f"set_property(TARGET {name} PROPERTY CUDA_RUNTIME_LIBRARY {node.runtime})"
            )
        if node.type in ("OBJECT", "INTERFACE") or not self.has_cuda:
            return calls
        self.files["empty.cu"] = ""
        if self.is_hand_tuned and node.type in IMAGES:
            calls.append(f"target_sources({name} PRIVATE ${{CMAKE_SOURCE_DIR}}/empty.cu)")
            calls.append(f"set_property(TARGET {name} PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS ON)")
        elif self.is_hand_tuned:
            return calls
        workarounds = [f"set_property(TARGET {name} PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS ON)"]
        if node.type in IMAGES and node.code == "plain":
            # With no CUDA source, CMake would give that device link no cudart.
            workarounds[0] += f"\ntarget_sources({name} PRIVATE ${{CMAKE_SOURCE_DIR}}/empty.cu)"
        if node.is_unit:
            workarounds.append(f"target_link_libraries({name} PRIVATE cudadevrt)")
        if node.type in IMAGES:
            workarounds.append(f"set_property(TARGET {name} PROPERTY LINKER_LANGUAGE CUDA)")
        if node.type in IMAGES and node.code == "plain":
            workarounds.append(
                f"target_sources({name} PRIVATE ${{CMAKE_SOURCE_DIR}}/empty.cu)\n"
                f"set_property(TARGET {name} PROPERTY CUDA_SEPARABLE_COMPILATION ON)"
            )
        return calls + [one for one in workarounds if self.random.random() < self.folklore]
