"""Gives a drawn graph the keywords that make builds quicker, wherever it stays correct."""

from .graph import (
    IMAGES,
    carried_objects,
    closure,
    contents,
    embedded_units,
    exporters,
    independent_units,
    inherited_edges,
    loaded_with,
    own_edges,
    reachable,
)


def add_keywords(random, nodes):
    # Some graphs have none, and in some they meet each other often.
    eagerness = random.choice([0, 0.3, 0.5, 0.8])
    for node in nodes:
        if node.code == "marked":
            node.has_excepted_file = random.random() < eagerness / 2
            node.compiles_as_older = random.random() < eagerness / 2 and not node.lto
        if node.code == "marked" and node.type == "STATIC" and random.random() < eagerness:
            node.is_independent = True
            node.is_independent = all(keeps_independents_apart(other) for other in nodes)
        if node.type in IMAGES and random.random() < eagerness:
            node.only_reached = may_take_only_reached(node)


def parts_until_independents(node, edges):
    """The units that `edges` bring to `node`, and the INDEPENDENT libraries where they stop."""

    def successors(other):
        return [] if other.is_independent else [edge.to for edge in inherited_edges(other)]

    line = reachable([edge.to for edge in edges], successors)
    archives = [node, *(one for one in line if one.type == "STATIC" and not one.is_independent)]
    parts = {part for one in archives for part in (one, *carried_objects(one)) if part.is_unit}
    return parts, [one for one in line if one.is_independent]


def keeps_independents_apart(node):
    """Each unit below `node` is in one device link, which also holds the unit that it calls."""
    if node.type not in IMAGES and not node.is_independent:
        return True
    if node.is_independent and exporters(node):
        return False
    parts, libraries = parts_until_independents(node, own_edges(node))
    if node.is_independent:
        parts, libraries = parts_until_independents(node, inherited_edges(node))
    shared = {unit for one in exporters(node) for unit in embedded_units(one)}
    shared -= {unit for one in exporters(node) for unit in independent_units(one)}
    links = [parts | shared]
    for library in libraries:
        own, below = parts_until_independents(library, inherited_edges(library))
        links.append(own)
        libraries += [one for one in below if one not in libraries]
    units = [unit for link in links for unit in link]
    calls_stay_inside = all(unit.callee in (None, *link) for link in links for unit in link)
    return calls_stay_inside and len(units) == len(set(units))


def may_take_only_reached(image):
    """With a second copy in a shared library, the order of the link line would say which is run."""
    elsewhere = {part for library in loaded_with(image) for part in contents(library)}
    is_markable = image.code in ("marked", "plain") and not image.exports
    return is_markable and bool(closure(image)) and not elsewhere & set(contents(image))
