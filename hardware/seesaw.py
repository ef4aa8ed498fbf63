"""One NeoTrellis board, spoken to from buffers that are made once."""

from __future__ import annotations

from microcontroller import delay_us
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.bus import Bus

_PIXEL_PIN = b"\x0e\x01\x03"
_PIXEL_LENGTH = b"\x0e\x03\x00\x30"
_SHOW = b"\x0e\x05"

RELEASE = const(2)
PRESS = const(3)
ALL_ROWS = const(15)
LOST_AFTER = const(40)  # polls with no answer
SET_UP_WRITES = const(34)  # two edges for each key, the pixels' pin and their length
_SHOW_US = const(550)  # the chip is busy for so long
_QUEUE_US = const(300)  # after pixel data or a key enable: too many at once hang the chip
_MOST_ERRORS = const(999999)  # the count must stay a small integer


class Seesaw:
    """A transfer that fails gives False, or raises BusStuckError."""

    def __init__(self, bus: Bus, address: int, first_key: int) -> None:
        self._bus = bus
        self._enable = bytearray(b"\x10\x01\x00\x00")
        self._set_up_place = 0
        self.address = address  # 0 until it is known
        self.first_key = first_key
        self.found = False  # it has given a NeoTrellis's id
        self.errors = 0
        # The keys' side.
        self.misses = 0  # polls in a row that it has not answered
        self.refusals = 0  # polls in a row in which it was not ready
        self.slow = False  # it has made the read delay grow
        self.stale = False  # what its FIFO holds is old
        # The lights' side. Loads are sums of colour bytes.
        self.unsent_rows = 0  # a bit for each
        self.unshown = False
        self.row_loads = [0, 0, 0, 0]
        self.shown_load = 0

    def count_error(self) -> None:
        self.errors = min(self.errors + 1, _MOST_ERRORS)
        self._bus.raise_if_stuck()

    def write(self, message: bytes | bytearray, then_us: int = 0) -> bool:
        written = True
        try:
            self._bus.i2c.writeto(self.address, message)
        except OSError:
            self.count_error()
            written = False
        if then_us:
            delay_us(then_us)
        return written

    def write_pixels(self, message: bytearray) -> bool:
        return self.write(message, _QUEUE_US)

    def show(self) -> bool:
        return self.write(_SHOW, _SHOW_US)

    def send_some_set_up(self) -> None:
        """A chip that has reset looks healthy and reports no key, so this goes round for ever."""
        place = self._set_up_place
        if place < 32:
            number = place >> 1
            edge = PRESS if place & 1 else RELEASE
            self._enable[2] = (number >> 2) * 8 + (number & 3)  # the chip's rows are 8 wide
            self._enable[3] = (2 << edge) | 1  # the edge's bit, and "enable"
            sent = self.write(self._enable, _QUEUE_US if self._bus.hz > 100000 else 0)
        else:
            sent = self.write(_PIXEL_PIN if place == 32 else _PIXEL_LENGTH)
        if sent:
            self._set_up_place = (place + 1) % SET_UP_WRITES
            if not self._set_up_place:
                self.unsent_rows = ALL_ROWS
