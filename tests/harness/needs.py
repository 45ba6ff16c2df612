"""What a test may find missing."""

import re

from .settings import cuda_version, find_gpu

FIRST_RELEASES = {r"(\b|_)(87|89|90)\b|\b9\.0\b": (11, 8), r"90a\b": (12, 0)}


class Skip(Exception):
    """The test cannot run here, for the reason given."""


def need_architectures(text):
    """Many tests name architectures that the oldest toolkits lack."""
    for pattern, release in FIRST_RELEASES.items():
        if cuda_version() < release and (found := re.search(pattern, text)):
            raise Skip(f"needs an nvcc that has architecture {found[0].strip('_')}")


def two_generations():
    """Two architectures whose machine code differs: the toolkit's newest up to 90, and the last."""
    return (80, 90) if cuda_version() >= (11, 8) else (70, 80)


def usual_architecture():
    """The one that test projects are built for. An old toolkit reaches a newer GPU through PTX."""
    return (find_gpu()[0] if cuda_version() >= (11, 8) else None) or 80
