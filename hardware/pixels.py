"""Sends a picture to the LEDs a short write at a time, changes only, under a current limit."""

from __future__ import annotations

from micropython import const

from hardware.seesaw import ALL_ROWS, LOST_AFTER, Seesaw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_MA_PER_CHANNEL = const(20)  # at a colour byte of 255
_ROUNDING = const(192)  # colour bytes are rounded up, so that no dim ink goes out
_CHANGES_PER_SLICE = const(16)
_ROW_HEADER = const(4)  # register and offset, before four pixels of three bytes
_FULL = const(256)  # scales and brightness are in 256ths
_LEAST_SHARE = const(64)  # of the limit
_LEAST_HELD = const(40)  # what needs more dimming is a flash, and must not dim what follows
_HELD_FOR = const(16)  # pictures, or two seconds: longer than any blink


class Pixels:
    """A *load* is a sum of colour bytes. A *row* is four pixels of one board."""

    def __init__(
        self, boards: list[Seesaw], palette: Sequence[tuple[int, int, int]], limit_ma: int
    ) -> None:
        self._boards = boards
        self._palette = palette
        self._ink_loads = [sum(colour) for colour in palette]
        self.limit_ma = limit_ma
        self._limit = limit_ma * 255 // _MA_PER_CHANNEL
        self._message = bytearray(b"\x0e\x04\x00\x00" + bytes(12))
        self._squares = bytearray(range(64))
        self._keys = bytearray(range(64))
        self._inks = bytearray(64)  # the picture that is being sent
        self._load = 0  # its load at full brightness
        self._wanted = self._inks  # the newest picture
        self._unseen = False
        self.busy = False  # `refresh` may have something to do
        self._brightness = self._scale = _FULL
        self._held = _FULL  # the scale that the heaviest recent picture fits at
        self._next_held = _FULL  # the same, for the pictures since that one
        self._lighter = 0  # how many those are
        self._urgent_key = -1  # sent and shown before the rest
        self._urgent_board: Seesaw | None = None
        self._turn = 0  # boards take turns, or a busy picture would never reach the last

    def arrange(self, squares: bytearray) -> None:
        self._squares = squares
        for key in range(64):
            self._keys[squares[key]] = key
        self._resend()

    def show(self, inks: bytearray, brightness: int, first: int) -> None:
        self._wanted = inks
        self._brightness = brightness
        self._unseen = self.busy = True
        if first < 64:
            self._urgent_key = self._keys[first]

    def blank(self, board: Seesaw) -> bool:
        """LEDs stay lit through a reset, and must go out before others can be counted on."""
        for place in range(_ROW_HEADER, len(self._message)):
            self._message[place] = 0
        for row in range(4):
            self._message[3] = row * 12
            if not board.write_pixels(self._message):
                return False
            board.row_loads[row] = 0
        if not board.show():
            return False
        board.shown_load = 0
        board.unsent_rows = ALL_ROWS
        self.busy = True
        return True

    def refresh(self, live: list[Seesaw]) -> bool:
        """One slice of looking for changes, or one write. False if there was nothing to do."""
        if self._unseen:
            self._find_changes()
            if self._unseen or self._urgent_key < 0:
                return True
        if self._urgent_key >= 0 and self._send_urgent(live):
            return True
        board = self._urgent_board
        if board is not None:
            self._urgent_board = None
            if board in live and self._show(board):
                return True
        for board in live:
            if board.unsent_rows or board.unshown:
                return self._send_next(live)
        self.busy = False
        return False

    def _send_next(self, live: list[Seesaw]) -> bool:
        for _ in live:
            self._turn %= len(live)
            board = live[self._turn]
            if not board.misses and board.unsent_rows:
                row = 0
                while not board.unsent_rows >> row & 1:
                    row += 1
                self._send_row(board, row)
                return True
            self._turn += 1
            if not board.misses and board.unshown and self._show(board):
                return True
        return False

    def _find_changes(self) -> None:
        wanted = self._wanted
        inks = self._inks
        if wanted != inks:
            changes = 0
            for square in range(64):
                if wanted[square] != inks[square]:
                    self._load += self._ink_loads[wanted[square]] - self._ink_loads[inks[square]]
                    inks[square] = wanted[square]
                    key = self._keys[square]
                    self._boards[key >> 4].unsent_rows |= 1 << (key >> 2 & 3)
                    changes += 1
                    if changes == _CHANGES_PER_SLICE:
                        return
        self._unseen = False
        self._fit_to_limit()

    def _fit_to_limit(self) -> None:
        """Dims the picture in coarse steps, so that a small change seldom resends it all.

        The steps don't depend on the brightness, or a brighter choice could land on a dimmer one.
        """
        budget = self._limit - _ROUNDING
        for board in self._boards:
            if board.misses >= LOST_AFTER:
                budget -= board.shown_load  # it may well still be lit
        fit = _FULL
        while fit and (self._load * fit) >> 8 > budget:
            fit = fit * 7 >> 3
        if fit >= _LEAST_HELD:
            self._hold(fit)
        fit = min(fit, self._held)
        # Only the full brightness may draw all of the limit, or the choices would look the same.
        # But that never takes a picture below a third of its choice, where dim inks run together.
        brightness = self._brightness
        shared = fit * (brightness + _LEAST_SHARE) >> 8
        scale = min(brightness, fit, max(shared, brightness // 3))
        if scale != self._scale:
            self._scale = scale
            self._resend()

    def _hold(self, fit: int) -> None:
        """Dims at once but brightens late, or one blinking key would make all the others pump."""
        self._next_held = min(self._next_held, fit)
        self._lighter += 1
        if fit <= self._held or self._lighter == _HELD_FOR:
            self._held = self._next_held
            self._next_held = _FULL
            self._lighter = 0

    def _resend(self) -> None:
        self.busy = True
        for board in self._boards:
            board.unsent_rows = ALL_ROWS

    def _send_urgent(self, live: list[Seesaw]) -> bool:
        board = self._boards[self._urgent_key >> 4]
        row = self._urgent_key >> 2 & 3
        self._urgent_key = -1
        if board not in live or not board.unsent_rows >> row & 1:
            return False
        self._send_row(board, row)
        self._urgent_board = board
        return True

    def _send_row(self, board: Seesaw, row: int) -> None:
        message = self._message
        scale = self._scale
        key = board.first_key + row * 4
        message[3] = row * 12
        for place in range(_ROW_HEADER, 16, 3):
            red, green, blue = self._palette[self._inks[self._squares[key]]]
            message[place] = (green * scale + 255) >> 8
            message[place + 1] = (red * scale + 255) >> 8
            message[place + 2] = (blue * scale + 255) >> 8
            key += 1
        load = sum(message) - message[0] - message[1] - message[3]  # less the header
        board.row_loads[row] = max(load, board.row_loads[row])  # a failed write leaves either
        if board.write_pixels(message):
            board.row_loads[row] = load
            board.unsent_rows &= ~(1 << row)
            board.unshown = True

    def _show(self, board: Seesaw) -> bool:
        """Shows a board, unless it must wait for another to dim first."""
        load = sum(board.row_loads)
        total = load - board.shown_load
        if total > 0:
            for other in self._boards:
                total += other.shown_load
            if total > self._limit:
                return False
        board.shown_load = max(load, board.shown_load)
        if board.show():
            board.shown_load = load
            board.unshown = False
        return True
