"""Draws a correct link graph, one target at a time, and the runs that exercise it."""

import itertools

from . import rules
from .graph import Edge, Node, Run, closure, contents, live_edges, shared_libraries, unique

LIBRARY_TYPES = {"STATIC": 9, "SHARED": 5, "OBJECT": 3, "INTERFACE": 2}
LIBRARY_CODES = {"marked": 11, "separable": 3, "plain": 6}
PROGRAM_CODES = {"marked": 3, "separable": 1, "whole": 1, "plain": 9}
PACKAGES = {(): 14, ("P0",) * 2: 2, ("P0",) * 3: 2, ("P0", "P0", "P1"): 2}
SCOPES = {"PUBLIC": 4, "PRIVATE": 5, "INTERFACE": 1}
FORMS = {"plain": 10, "true": 5, "false": 1, "whole": 2}
# Compiling these takes most of a seed's time.
MOST_CUDA_FILES = 6
# The amounts are powers of ten, and their sum must fit an int.
MOST_CALLS = 9


def callable_from(node):
    """The targets whose <name>_run the code of `node` can call."""
    found = unique(contents(node) + shared_libraries(node))
    return [other for other in found if other is not node]


class Generator:
    library_codes = LIBRARY_CODES
    program_codes = PROGRAM_CODES
    packages = PACKAGES

    def __init__(self, random, can_export):
        self.random = random
        self.nodes = []
        # Some graphs lean on a feature and the rest lack it: spread evenly, it would rarely meet
        # itself, and every seed would pay for LTO.
        self.has_families = self.chance(0.3) and can_export
        self.has_lto = self.chance(0.2)
        self.has_runtimes = self.chance(0.4)

    def draw(self):
        """Gives the targets and at most three runs."""
        count = self.random.randint(4, 7)
        installed = self.pick(self.packages)
        types = {**LIBRARY_TYPES, "SHARED": 14} if self.has_families else LIBRARY_TYPES
        for package in [*installed, *[None] * (count - len(installed))]:
            self.add(types, self.library_codes, package)
            self.maybe_close_cycle()

        module_count = self.pick({0: 13, 1: 2, 2: 5})
        modules = [self.add({"MODULE": 1}, self.library_codes) for _ in range(module_count)]
        program_count = self.random.randint(1, 2)
        programs = [self.add({"EXECUTABLE": 1}, self.program_codes) for _ in range(program_count)]
        runs = [self.draw_run(program) for program in programs]
        if modules:
            runs.append(Run(None, modules * 2))
        return self.nodes, runs

    def chance(self, probability):
        return self.random.random() < probability

    def pick(self, weights):
        return self.random.choices(list(weights), list(weights.values()))[0]

    def add(self, types, codes, package=None):
        """Draws targets until one keeps the graph correct."""
        for attempt in itertools.count():
            node = self.draw_node(self.pick(types), self.pick(codes), package)
            nodes = [*self.nodes, node]
            # Where no library may be linked again, only one more CUDA file will do.
            allowed = MOST_CUDA_FILES if attempt < 50 else len(nodes)
            affordable = sum(other.has_kernel for other in nodes) <= allowed
            if affordable and self.has_work(node) and self.is_correct(nodes):
                self.nodes = nodes
                return node

    def is_correct(self, nodes):
        return rules.is_correct(nodes)

    def has_work(self, node):
        if node.type == "INTERFACE":
            return bool(live_edges(node))
        return node.has_kernel or bool(callable_from(node))

    def draw_node(self, type, code, package):
        if package and code == "separable":
            code = "marked"
        node = Node(f"n{len(self.nodes)}", type, None if type == "INTERFACE" else code, package)
        node.exports = type == "SHARED" and self.has_families and self.chance(0.7)
        node.edges = [self.draw_edge(node, other) for other in self.draw_dependencies(node)]
        if node.is_unit:
            node.launches = self.chance(0.3)
            node.lto = node.is_marked and self.has_lto and self.chance(0.6)
            if self.has_runtimes:
                node.runtime = self.pick({None: 3, "Shared": 2, "Static": 1})
            owners = [unit for unit in closure(node) if unit is not node and not unit.callee]
            if owners and self.chance(0.7):
                node.callee = self.random.choice(owners)
        elif node.code == "plain" and type != "EXECUTABLE" and callable_from(node):
            node.callee = self.random.choice(callable_from(node))
        return node

    def draw_dependencies(self, node):
        """Prefers the libraries that nothing links yet, so that few go untested."""
        linked = {edge.to for other in self.nodes for edge in live_edges(other)}
        eagerness = 0.9 if node.type == "EXECUTABLE" else 0.55
        libraries = [other for other in self.nodes if other.type in LIBRARY_TYPES]
        chosen = [one for one in libraries if self.chance(0.25 if one in linked else eagerness)]
        self.random.shuffle(chosen)
        return chosen

    def draw_edge(self, node, to):
        scope = self.pick(SCOPES) if node.type in LIBRARY_TYPES else "PRIVATE"
        if node.type == "INTERFACE":
            scope = "INTERFACE"
        # Objects among the sources bring none of their own links along.
        elif to.type == "OBJECT" and node.type != "OBJECT" and not to.edges and self.chance(0.3):
            return Edge(to, "SOURCES")
        form = self.pick(FORMS)
        # install(EXPORT) does not add its namespace to a name inside an expression.
        if node.package or (form == "whole" and to.type != "STATIC"):
            form = "plain"
        return Edge(to, scope, form)

    def maybe_close_cycle(self):
        last = self.nodes[-1]
        archives = [
            node
            for node in rules.below(last)
            if node.type == last.type == "STATIC" and node.is_unit and node.package == last.package
        ]
        if archives and self.chance(0.35):
            archive = self.random.choice(archives)
            archive.edges.append(Edge(last, self.pick(SCOPES)))
            if not self.is_correct(self.nodes):
                archive.edges.pop()

    def draw_run(self, program):
        """Calls every function once before any is called again."""
        functions = callable_from(program) + ([program] if program.has_kernel else [])
        self.random.shuffle(functions)
        return Run(program, (functions * 2)[:MOST_CALLS])
