"""Writes targets as a CMake project, in one of the many ways that mean the same."""

from harness.needs import two_generations
from harness.settings import cmake_version
from harness.sources import host, library, loader

TRUE_FORMS = (
    "$<$<CONFIG:{config}>:{item}>",
    "$<$<NOT:$<CONFIG:Profile>>:{item}>",
    "$<$<AND:$<BOOL:yes>,$<PLATFORM_ID:Linux,Windows>>:{item}>",
    "$<IF:$<OR:0,$<BOOL:OFF>>,missing,{item}>",
    "$<BUILD_INTERFACE:{item}>",
)
FALSE_FORMS = (
    "$<$<CONFIG:Profile>:{item}>",
    "$<$<PLATFORM_ID:Darwin>:{item}>",
    "$<INSTALL_INTERFACE:{item}>",
)
RELAY = """\
#ifdef __cplusplus
extern "C" {{
#endif
int {callee}_run(int amount);
#ifndef _WIN32
__attribute__((visibility("{visibility}")))
#elif {is_exported}
__declspec(dllexport)
#endif
int {name}_run(int amount) {{ return {callee}_run(amount); }}
#ifdef __cplusplus
}}
#endif
"""
TOP = ""


def with_excepted_file(node, text):
    """The target's function fails unless the kernel of its second file runs too."""
    name = node.excepted_name
    second = library(name)[f"{name}.cu"].replace('visibility("default")', 'visibility("hidden")')
    text = text.replace("return error ?", f"return {name}_run(1) < 1 ? -999 : error ?")
    return {f"{node.name}.cu": f'extern "C" int {name}_run(int);\n{text}', f"{name}.cu": second}


class Listing:
    """The files of one package, or with no `package` those of the project that has the runs."""

    def __init__(self, random, nodes, runs, package, config):
        self.random = random
        self.package = package
        self.config = config
        self.packages = sorted({node.package for node in nodes} - {None, package})
        self.nodes = [node for node in nodes if node.package == package]
        self.runs = {} if package else {run.program: run for run in runs}
        self.languages = random.choice(["C CXX CUDA", "C CXX CUDA", "C CXX", "C CXX", "C"])
        if package:
            self.languages = "C CXX CUDA"
        self.needs_cudardc = bool(package) or any(node.is_marked for node in self.nodes)
        self.files = {}
        self.last_calls = []
        self.cmake = self.write_directories()

    def write_directories(self):
        """Gives the top directory's text, and adds the others to the files."""
        directories = {TOP: []}
        for node in self.nodes:
            directory = self.draw_directory(node)
            directories.setdefault(directory, []).append(self.target_calls(node, directory))
        top = directories.pop(TOP)
        if None in self.runs:
            self.files.update(loader("loader.c"))
            libraries = "target_link_libraries(loader PRIVATE ${CMAKE_DL_LIBS})"
            top.append(["add_executable(loader loader.c)", libraries])

        for directory, groups in directories.items():
            head = []
            if directory.startswith("cuda"):
                head = ["enable_language(CUDA)"] + ["include(CudaRdc)"] * self.needs_cudardc
            self.files[f"{directory}/CMakeLists.txt"] = self.directory_text(head, groups, [])
            top.append([f"add_subdirectory({directory})"])
        if self.package:
            targets = " ".join(node.name for node in self.nodes)
            self.last_calls.append(f"cudardc_install(TARGETS {targets} PACKAGE {self.package})")
        return self.directory_text([], top, self.last_calls)

    def draw_directory(self, node):
        if self.package:
            return TOP
        if (node.has_kernel or node.is_marked) and "CUDA" not in self.languages:
            return self.random.choice(["cuda1", "cuda2"])
        return self.random.choice([TOP, TOP, "cuda1", "other"])

    def directory_text(self, head, groups, tail):
        """Interleaves the groups of calls, each of which keeps its order."""
        named = str([groups, tail])
        groups += [[f"find_package({one} REQUIRED)"] for one in self.packages if one in named]
        turns = [index for index, group in enumerate(groups) for _ in group]
        self.random.shuffle(turns)
        return "\n".join([*head, *(groups[index].pop(0) for index in turns), *tail, ""])

    def target_calls(self, node, directory):
        name = node.name
        sources = self.write_sources(node, directory)
        calls = self.setting_calls(node)
        if sources and self.random.random() < 0.3:
            calls.append(f"target_sources({name} PRIVATE {sources})")
            sources = ""
        for edge in node.edges:
            # The top directory may add to any target once all of them exist.
            late = self.random.random() < 0.15
            (self.last_calls if late else calls).append(self.link_call(node, edge))
        self.random.shuffle(calls)

        if node.type == "EXECUTABLE":
            return [f"add_executable({name} {sources})", *calls]
        alias = f"add_library(alias::{name} ALIAS {name})"
        return [f"add_library({name} {node.type} {sources})", alias, *calls]

    def setting_calls(self, node):
        keywords = ["EXPORT_DEVICE_CODE"] if node.exports else []
        keywords += ["INDEPENDENT"] * node.is_independent + ["ONLY_REACHED"] * node.only_reached
        keywords += [f"EXCEPT {node.excepted_name}.cu"] * node.has_excepted_file
        if node.compiles_as_older:
            keywords.append(f"COMPILE_AS {two_generations()[0]}")
        properties = []
        if node.code == "marked":
            keywords += ["DYNAMIC_PARALLELISM"] * node.launches + ["LTO"] * node.lto
        elif node.code == "separable":
            properties.append("CUDA_SEPARABLE_COMPILATION ON")
        if node.runtime and node.is_marked and self.random.random() < 0.5:
            keywords.append(f"RUNTIME {node.runtime}")
        elif node.runtime:
            properties.append(f"CUDA_RUNTIME_LIBRARY {node.runtime}")

        calls = [f"set_property(TARGET {node.name} PROPERTY {one})" for one in properties]
        if node.is_marked:
            calls.append(f"cudardc_enable({' '.join([node.name, *keywords])})")
        return calls

    def link_call(self, node, edge):
        item = self.random.choice([edge.to.name, edge.to.name, f"alias::{edge.to.name}"])
        if edge.to.package != self.package:
            item = f"{edge.to.package}::{edge.to.name}"
        if edge.scope == "SOURCES":
            return f"target_sources({node.name} PRIVATE $<TARGET_OBJECTS:{item}>)"
        if edge.form == "whole" and cmake_version() >= (3, 24):
            item = f"$<LINK_LIBRARY:WHOLE_ARCHIVE,{item}>"
        elif edge.form in ("true", "false"):
            form = self.random.choice(TRUE_FORMS if edge.form == "true" else FALSE_FORMS)
            item = form.format(item=item, config=self.config)
        return f"target_link_libraries({node.name} {edge.scope} {item})"

    def write_sources(self, node, directory):
        """Adds a target's sources to the files, and gives their names."""
        suffix = self.random.choice(["c", "cpp", "cpp"]) if "CXX" in self.languages else "c"
        callee = node.callee and node.callee.name
        sources = {}
        if node.has_kernel:
            sources = library(node.name, uses=callee, launches=node.launches)
            if node.has_excepted_file:
                sources = with_excepted_file(node, sources[f"{node.name}.cu"])
        elif callee:
            # A visible copy in another image could take the call, by the loader's ordinary rules.
            visibility = "default" if node.type in ("SHARED", "MODULE") else "hidden"
            text = RELAY.format(
                name=node.name,
                callee=callee,
                visibility=visibility,
                is_exported=int(visibility == "default"),
            )
            sources = {f"{node.name}.{suffix}": text}
        if node in self.runs:
            names = [other.name for other in self.runs[node].calls]
            sources.update(host(*names, file=f"{node.name}_main.{suffix}"))
        folder = f"{directory}/" if directory else ""
        self.files.update({folder + file: text for file, text in sources.items()})
        return " ".join(sources)
