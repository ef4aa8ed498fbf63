"""Polls the keys of all four boards with one wait, and allocates nothing."""

from __future__ import annotations

from microcontroller import delay_us
from micropython import const

from hardware.seesaw import LOST_AFTER, PRESS, RELEASE, Seesaw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hardware.bus import Bus

_SELECT_COUNT = b"\x10\x04"
_SELECT_FIFO = b"\x10\x10"
_LONGEST_DELAY_US = const(8000)  # what Adafruit's CircuitPython driver always waits
_FIFO_DELAY_US = const(1000)  # what its Arduino driver waits; 500 for the count
_REFUSALS_BORNE = const(4)  # more in a row are a slow board, not noise on the bus
_FIFO_SIZE = const(127)
_EMPTY = const(0xFF)
_EDGE = const(0x93)  # an event's two edge bits, and two that only a key beyond the 4x4 has


class Keys:
    def __init__(self, bus: Bus, delay_us: int) -> None:
        self._bus = bus
        self._count = bytearray(1)
        self._events = bytearray(_FIFO_SIZE + 2)
        # The least that talking to another board takes. An M4 or nRF52840 never goes below 100 kHz.
        self._read_us = 18 * 1000000 // max(bus.hz, 100000)
        self.delay_us = delay_us
        self.squares = bytearray(range(64))  # of each key

    def poll(
        self,
        boards: list[Seesaw],
        on_key: Callable[[int, bool], None],
        serve: Callable[[], None],
    ) -> None:
        """A board keeps its selection while the others are talked to, and that time counts.

        Every press waits for this, so its transfers go straight to the bus.
        """
        i2c = self._bus.i2c
        read_us = self._read_us
        wait = self.delay_us + read_us
        for board in boards:
            try:
                i2c.writeto(board.address, _SELECT_COUNT)
                board.misses = 0
                wait -= read_us
            except OSError:
                board.count_error()
                if board.misses < LOST_AFTER:
                    board.misses += 1
                else:
                    board.stale = True
        if wait > 0:
            _wait(wait, serve)
        answer = self._count
        for board in boards:
            if board.misses:
                continue
            try:
                i2c.readfrom_into(board.address, answer)
                count = answer[0]
            except OSError:
                count = _EMPTY
            if not count:
                board.refusals = 0
                board.stale = False
            elif count > _FIFO_SIZE:
                self._back_off(board, boards)
                delay_us(read_us)  # a refusal is quicker than the next board's wait allows
            elif not board.write(_SELECT_FIFO):
                continue
            elif not self._read_events(board, count, serve):
                self._back_off(board, boards)
            elif self._report(board, count + 2, on_key):
                return  # the press is answered first; the other boards keep their events
            else:
                serve()

    def _read_events(self, board: Seesaw, count: int, serve: Callable[[], None]) -> bool:
        """Reads two more, as Adafruit's drivers do: the chip drops the byte after the last."""
        if self.delay_us <= _FIFO_DELAY_US:
            delay_us(_FIFO_DELAY_US)
        else:
            _wait(self.delay_us, serve)
        try:
            self._bus.i2c.readfrom_into(board.address, self._events, end=count + 2)
        except OSError:
            return False
        return self._events[0] != _EMPTY

    def _report(self, board: Seesaw, count: int, on_key: Callable[[int, bool], None]) -> bool:
        """True if it reported a press."""
        board.refusals = 0
        if board.stale:  # releases too: a late one would turn a tap into a hold
            board.stale = False
            return False
        events = self._events
        event = events[0]
        if events[1] == _EMPTY and event & _EDGE == PRESS:  # one press alone, as is usual
            on_key(self.squares[board.first_key + (event >> 5) * 4 + (event >> 2 & 3)], True)
            return True
        believed = _believable_press(events, count)
        for place in range(count):
            event = events[place]
            pressed = event == believed and event != _EMPTY
            if pressed or event & _EDGE == RELEASE:
                row = event >> 5
                column = event >> 2 & 3
                on_key(self.squares[board.first_key + row * 4 + column], pressed)
        return believed != _EMPTY

    def _back_off(self, board: Seesaw, boards: list[Seesaw]) -> None:
        board.count_error()
        board.refusals += 1
        if board.refusals > _REFUSALS_BORNE and self.delay_us < _LONGEST_DELAY_US:
            self.delay_us = min(2 * self.delay_us, _LONGEST_DELAY_US)
            for each in boards:  # four slow boards double it once, not four times
                each.slow = each.slow or each.refusals >= _REFUSALS_BORNE
                each.refusals = 0


def _believable_press(events: bytearray, count: int) -> int:
    """The first press of one or two. Two keys down can report their whole column, so three lie."""
    first = second = _EMPTY
    for place in range(count):
        event = events[place]
        if event & _EDGE != PRESS or event == first or event == second:
            continue
        if first == _EMPTY:
            first = event
        elif second == _EMPTY:
            second = event
        else:
            return _EMPTY
    return first


def _wait(microseconds: int, serve: Callable[[], None]) -> None:
    while microseconds > 1000:
        delay_us(1000)
        serve()
        microseconds -= 1000
    delay_us(microseconds)
