"""Gives back the heap of code that has done its job."""

from __future__ import annotations

import sys


def forget(*beginnings: str) -> None:
    """Unloads each module whose name begins so. The next import compiles it again."""
    if sys.implementation.name == "cpython":
        return  # it has heap to spare, and another thread may be importing the module
    for beginning in beginnings:
        for name in [name for name in sys.modules if name.startswith(beginning)]:
            del sys.modules[name]
            package, _, last = name.rpartition(".")
            if package in sys.modules:
                delattr(sys.modules[package], last)
