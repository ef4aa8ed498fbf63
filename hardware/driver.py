"""Adafruit's drivers, which bring a board up. They hold 9 KB of heap, so they are not kept."""

from __future__ import annotations

from adafruit_neotrellis.neotrellis import NeoTrellis

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busio import I2C


class _WithoutReset(NeoTrellis):  # type: ignore[misc]
    def sw_reset(self, post_reset_delay: float = 0.5) -> None:
        """The four boards are reset together, to share one wait."""


def bring_up(i2c: I2C, address: int) -> bool:
    """Checks the chip and sets it up. False if it doesn't answer, or gives the wrong id."""
    i2c.unlock()  # the driver takes the lock for each transfer
    try:
        _WithoutReset(i2c, addr=address, auto_write=False)
    except (OSError, ValueError, RuntimeError):
        return False
    finally:
        i2c.try_lock()
    return True
