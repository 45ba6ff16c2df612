"""What a run must print and register, worked out from the documented rules alone."""

from collections import Counter

from harness.settings import cmake_version, on_windows

from .graph import (
    carried_objects,
    contents,
    embedded_units,
    exporters,
    independent_units,
    inherited_edges,
    link_line,
    loaded_with,
    own_edges,
    reachable,
    unique,
)


def first_images(run):
    """The images that start the process, or that it loads by name."""
    return [run.program] if run.program else unique(run.calls)


def registrars(run):
    """For each image of the process, the image whose device link serves it."""
    served = {}
    for root in first_images(run):
        served.update({image: image for image in loaded_with(root)})
        served.update({image: root for image in (root, *exporters(root))})
    return served


def counter_behind(run, node):
    """The image and the library whose device variable a call of `node` adds to."""
    image = run.program
    while True:
        # Any other library's function is the calling image's own copy.
        if node.type in ("SHARED", "MODULE"):
            image = node
        if node.has_kernel:
            return registrars(run)[image], node.callee or node
        node = node.callee


def output(run, has_one_copy=False):
    """The totals after adding 1, 10, 100... through the calls.

    With `has_one_copy`, all images share each library's counter.
    """
    totals = Counter()
    printed = []
    for index, node in enumerate(run.calls):
        image, owner = counter_behind(run, node)
        counter = owner if has_one_copy else (image, owner)
        totals[counter] += 10**index
        printed.append(str(totals[counter]))
    return " ".join(printed)


def linked_units(run, image):
    """The units that the host link of `image` takes."""
    units = embedded_units(image)
    if not image.only_reached or on_windows() or (image.type == "SHARED" and exporters(image)):
        return units
    roots = [image, *carried_objects(image), *independent_units(image)]
    roots += run.calls if image is run.program else []
    edges = own_edges(image) + [edge for one in link_line(image) for edge in inherited_edges(one)]
    roots += [edge.to for edge in edges if edge.form == "whole" and cmake_version() >= (3, 24)]
    inside = contents(image)
    reached = reachable(roots, lambda one: [one.callee] if one.callee and one in inside else [])
    return [unit for unit in units if unit in reached]


def registrations(run):
    """For each image that has device code, the libraries that it registers once loaded."""
    registered = {}
    for image, registrar in registrars(run).items():
        units = linked_units(run, image)
        whole_program = [unit.excepted_name for unit in units if unit.has_excepted_file]
        whole_program += [image.name] if image.code == "whole" else []
        registered.setdefault(image.name, []).extend(whole_program)
        registered.setdefault(registrar.name, []).extend(unit.name for unit in units)
    return {image: sorted(names) for image, names in registered.items() if names}


def registered_by_either(run):
    """The INDEPENDENT units of exporters. One that is linked in the ordinary way is the host's."""
    served = [image for image, registrar in registrars(run).items() if image is not registrar]
    return {unit.name for image in served for unit in independent_units(image)}


def certain_registrars(run):
    """The images that cannot fail to register. --as-needed may leave any other unloaded."""
    called = [counter_behind(run, node)[0] for node in run.calls]
    return {image.name for image in called + first_images(run)} & set(registrations(run))
