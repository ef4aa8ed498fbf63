"""Rewrites the firmware's source with fewer names, since a board keeps each one in its heap.

The result is still Python, with every comment and line in its place.
"""

from functools import cache

from desktop.install.constants import folded
from desktop.install.contents import Contents
from desktop.install.shorten import shortened


def squeezed(sources: Contents) -> Contents:
    return dict(_squeezed(tuple(sources.items())))


@cache
def _squeezed(sources: tuple[tuple[str, bytes], ...]) -> Contents:
    return shortened(folded(dict(sources)))
