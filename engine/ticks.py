"""Time, as the table is told it: milliseconds that wrap at 2**29, first 65 s after power-up."""

from __future__ import annotations

from micropython import const

_TICKS_MASK = const(0x1FFFFFFF)


def since(then: int, now: int) -> int:
    """The milliseconds from one tick count to a later one."""
    return (now - then) & _TICKS_MASK
