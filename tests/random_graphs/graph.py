"""A link graph, and what CMake's rules put into each of its targets."""

from __future__ import annotations

from dataclasses import dataclass, field

IMAGES = ("SHARED", "MODULE", "EXECUTABLE")


@dataclass(eq=False)
class Node:
    """A target. `code` says how its one function, <name>_run, is built:

    marked     relocatable device code, through cudardc_enable
    separable  the same, through a third party's CUDA_SEPARABLE_COMPILATION
    whole      device code that is not relocatable
    plain      host code that passes the call on to `callee`; in an executable, nothing
    """

    name: str
    type: str
    code: str | None
    package: str | None = None
    edges: list[Edge] = field(default_factory=list)
    callee: Node | None = None
    launches: bool = False
    lto: bool = False
    exports: bool = False
    runtime: str | None = None
    is_independent: bool = False
    only_reached: bool = False
    compiles_as_older: bool = False
    has_excepted_file: bool = False

    @property
    def is_unit(self):
        return self.code in ("marked", "separable")

    @property
    def has_kernel(self):
        return self.is_unit or self.code == "whole"

    @property
    def is_marked(self):
        return self.code == "marked" or self.exports or self.only_reached

    @property
    def excepted_name(self):
        """The library in its EXCEPT file. The number gives it a counter that no target has."""
        return f"x{int(self.name[1:]) + 32}"


@dataclass(eq=False)
class Edge:
    """`scope` is CMake's keyword, or SOURCES for $<TARGET_OBJECTS> among the sources.

    `form` is plain, whole (WHOLE_ARCHIVE), or true or false (inside such a condition).
    """

    to: Node
    scope: str
    form: str = "plain"


@dataclass
class Run:
    """A process, and whose function it calls in turn. With no `program`, it loads modules."""

    program: Node | None
    calls: list[Node]


def unique(items):
    return list(dict.fromkeys(items))


def reachable(roots, successors):
    found = unique(roots)
    for node in found:
        found += [other for other in unique(successors(node)) if other not in found]
    return found


def live_edges(node, *scopes):
    return [e for e in node.edges if e.form != "false" and (not scopes or e.scope in scopes)]


def own_edges(node):
    return live_edges(node, "PUBLIC", "PRIVATE")


def inherited_edges(node):
    """Those that reach whoever links `node`. Only an image can keep a link to itself."""
    private = () if node.type in IMAGES else ("PRIVATE",)
    return live_edges(node, "PUBLIC", "INTERFACE", *private)


def link_line(node):
    roots = [edge.to for edge in own_edges(node)]
    return reachable(roots, lambda other: [edge.to for edge in inherited_edges(other)])


def carried_objects(node):
    """An OBJECT library's objects go only to the targets that name it themselves."""
    edges = [] if node.type == "OBJECT" else live_edges(node, "PUBLIC", "PRIVATE", "SOURCES")
    return [edge.to for edge in edges if edge.to.type == "OBJECT"]


def contents(node):
    """The targets whose code is linked together with that of `node`, once for each copy."""
    archives = unique([node, *(other for other in link_line(node) if other.type == "STATIC")])
    return [part for archive in archives for part in (archive, *carried_objects(archive))]


def embedded_units(node):
    return unique(part for part in contents(node) if part.is_unit)


def independent_units(node):
    """Those that are in the device link of an INDEPENDENT library inside `node`."""
    libraries = [other for other in link_line(node) if other.is_independent]
    below = reachable(libraries, lambda other: [edge.to for edge in inherited_edges(other)])
    archives = [other for other in below if other.type == "STATIC"]
    return [part for one in archives for part in (one, *carried_objects(one)) if part.is_unit]


def shared_libraries(node):
    return [other for other in link_line(node) if other.type == "SHARED"]


def loaded_with(node):
    return reachable(shared_libraries(node), shared_libraries)


def exporters(node):
    """The shared libraries whose device code it shares, and those that lead to them."""
    return [
        library
        for library in loaded_with(node)
        if any(other.exports for other in (library, *loaded_with(library)))
    ]


def closure(node):
    """The units of one device link, once for each image that holds them."""
    return [unit for home in (node, *exporters(node)) for unit in embedded_units(home)]
