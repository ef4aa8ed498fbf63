"""Everything that needs no hardware. The same files run on a Feather and on a desktop."""

import sys

VERSION = "1.1.0"  # as in pyproject.toml

if sys.implementation.name == "cpython":
    try:
        import engine.moved  # noqa: F401
    except ImportError:
        pass  # a bundle leaves it out
