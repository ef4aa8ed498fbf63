"""Everything that needs no hardware. The same files run on a Feather and on a desktop."""

import sys

if sys.implementation.name == "cpython":
    import engine.moved  # noqa: F401
