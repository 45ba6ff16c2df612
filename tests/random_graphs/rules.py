"""Which graphs are correct projects. The others are refused, by CudaRdc or by the tools below."""

from .graph import (
    IMAGES,
    carried_objects,
    closure,
    contents,
    embedded_units,
    exporters,
    inherited_edges,
    link_line,
    live_edges,
    own_edges,
    reachable,
    unique,
)

# CMake writes a cycle onto the link line only twice, which a longer chain of calls could outrun.
LONGEST_CYCLE = 3


def is_correct(nodes):
    images = [node for node in nodes if node.type in IMAGES]
    return (
        all(cycles_are_static(node) and whole_archives_appear_once(node) for node in nodes)
        and all(rule(image) for rule in IMAGE_RULES for image in images)
        and all(installed_archive_has_one_runtime(node) for node in nodes)
        and modules_share_no_exporter(nodes)
    )


def has_repeats(items):
    return len(unique(items)) < len(items)


def below(node):
    def successors(other):
        return [edge.to for edge in live_edges(other)]

    return reachable(successors(node), successors)


def cycles_are_static(node):
    cycle = [other for other in below(node) if node in below(other)]
    return len(cycle) <= LONGEST_CYCLE and all(other.type == "STATIC" for other in cycle)


def modules_share_no_exporter(nodes):
    modules = [node for node in nodes if node.type == "MODULE"]
    return not has_repeats([library for module in modules for library in exporters(module)])


def device_code_is_looked_after(image):
    """CudaRdc promises nothing to an image that reaches no marked target."""
    units = closure(image)
    return not units or any(node.is_marked for node in (image, *units))


def has_one_runtime(image):
    requests = {unit.runtime for unit in embedded_units(image)}
    if image.exports or exporters(image):
        requests.add("Shared")
    return len(requests - {None}) <= 1


def installed_archive_has_one_runtime(node):
    """Its fallback is a device link, even if no image ever links it."""
    if node.package is None or node.type != "STATIC":
        return True
    parts = [node, *link_line(node)]
    parts += [unit for part in parts for unit in carried_objects(part)]
    requests = {part.runtime for part in parts if part.type not in IMAGES}
    if exporters(node):
        requests.add("Shared")
    return len(requests - {None}) <= 1


def installed_objects_appear_once(image):
    parts = [part for part in contents(image) if part.is_unit]
    return not any(part.package is not None and parts.count(part) > 1 for part in parts)


def exports_if_it_must(image):
    if image.exports:
        return bool(embedded_units(image))
    return not (image.type == "SHARED" and embedded_units(image) and exporters(image))


def each_unit_has_one_home(image):
    return not has_repeats(closure(image))


def whole_archives_appear_once(node):
    """CMake may refuse or repeat one that two edges name or a cycle holds. A repeat cannot link."""
    edges = own_edges(node) + [edge for other in link_line(node) for edge in inherited_edges(other)]
    named = [edge.to for edge in edges]
    whole = [edge.to for edge in edges if edge.form == "whole"]
    return all(
        named.count(archive) == 1 and archive not in below(archive) and not carried_objects(archive)
        for archive in whole
    )


IMAGE_RULES = (
    device_code_is_looked_after,
    has_one_runtime,
    installed_objects_appear_once,
    exports_if_it_must,
    each_unit_has_one_home,
)
