"""The piezo: one square-wave voice."""

from __future__ import annotations

import pwmio
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_HALF = const(0x8000)
# A timer takes a change only at the end of its cycle, which at a low pitch is over 1 ms away.
# So it rests on a cycle too short to hear, and a note starts at once.
_RESTING_HZ = const(20000)


class Piezo:
    def __init__(self, pin: Pin) -> None:
        # Made once, since a board's timers run out.
        self._pwm = pwmio.PWMOut(pin, frequency=_RESTING_HZ, variable_frequency=True)

    def tone(self, hz: int) -> None:
        """Sounds until further notice. 0 is silence."""
        self._pwm.duty_cycle = _HALF if hz else 0
        self._pwm.frequency = hz or _RESTING_HZ
