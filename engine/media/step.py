"""One step of a lesson. A game's lesson is a generator of these."""

from __future__ import annotations

from micropython import const

# How long the board is left to be looked at, before the key to press is pointed out.
AT_ONCE_MS = const(0)
TO_LOOK_MS = const(2500)  # after something new
TO_THINK_MS = const(5000)  # where the player should be able to tell


class Step:
    """A key to press, or to `hold` for Next Turn. It is over once the game takes a command.

    In a step that is `free`, any key may be pressed. The `topic` is for a screen to put into words.
    """

    def __init__(
        self,
        topic: str,
        key: int,
        wait_ms: int = AT_ONCE_MS,
        hold: bool = False,
        free: bool = False,
    ) -> None:
        self.topic = topic
        self.key = key
        self.wait_ms = wait_ms
        self.hold = hold
        self.free = free
