"""What a run must print and register, worked out from the documented rules alone."""

from collections import Counter

from .graph import closure, exporters, loaded_with, unique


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


def registrations(run):
    """For each image that has device code, the libraries that it registers once loaded."""
    registered = {}
    for image in unique(registrars(run).values()):
        own = [image] if image.code == "whole" else []
        names = sorted(unit.name for unit in closure(image) + own)
        if names:
            registered[image.name] = names
    return registered


def certain_registrars(run):
    """The images that cannot fail to register. --as-needed may leave any other unloaded."""
    called = [counter_behind(run, node)[0] for node in run.calls]
    return {image.name for image in called + first_images(run)} & set(registrations(run))
