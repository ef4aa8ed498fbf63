"""Rewrites the firmware's source with fewer names, since a board keeps each one in its heap.

The result is still Python, with every comment and line in its place.
"""

from functools import cache

from desktop.install.constants import folded
from desktop.install.contents import PACKAGES, Contents
from desktop.install.shorten import shortened
from desktop.install.trim import untyped


def squeezed(sources: Contents) -> Contents:
    return dict(_squeezed(tuple(sources.items())))


@cache
def _squeezed(sources: tuple[tuple[str, bytes], ...]) -> Contents:
    shorter = shortened(folded(dict(sources)))
    ours = (name for name in shorter if name.partition("/")[0] in PACKAGES)
    return shorter | {name: untyped(shorter[name]) for name in ours}
