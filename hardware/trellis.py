"""The four NeoTrellis boards as one keypad, which looks after itself when a wire comes loose."""

from __future__ import annotations

import time

from micropython import const
from supervisor import ticks_ms

from engine.loading import forget
from engine.media.inks import PALETTE
from engine.ticks import since
from hardware.keys import LOST_AFTER, Keys
from hardware.pixels import Pixels
from hardware.seesaw import SET_UP_WRITES, Seesaw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from adafruit_bus_device.i2c_device import I2CDevice

    from hardware.bus import Bus
    from hardware.settings import Settings

RESTART_MS = const(500)  # what Adafruit's driver gives a chip after a reset
SET_UP_EVERY_MS = const(8)  # so all four boards' set-up goes round in 1.1 s
MEND_EVERY_MS = const(500)
_FIRST_TRIES = const(3)
_STUCK_MS = const(900)  # a stuck bus blocks a transfer for a second; a refusal is instant
_MOST_OWED = const(12)  # set-up writes that may wait for the picture


class _BusStuckError(Exception):
    pass


class Trellis:
    def __init__(self, bus: Bus, settings: Settings, hush: Callable[[int], None]) -> None:
        """`hush(0)` silences the piezo."""
        self._bus = bus
        self._hush = hush
        self.addresses = settings.addresses
        self._boards = [
            Seesaw(address, 16 * place, self._on_error)
            for place, address in enumerate(self.addresses)
        ]
        self._live: list[Seesaw] = []  # those that the driver has brought up
        self._keys = Keys(settings.read_delay_us, settings.bus_hz)
        self._pixels = Pixels(self._boards, PALETTE, settings.current_limit_ma)
        self._began_at = self._mended_at = self._set_up_at = ticks_ms()
        self._owed = 0
        self._turn = 0
        self._jumped_queue = False
        self.trouble = ""

    def start(self) -> None:
        time.sleep(max(0, RESTART_MS - since(self._bus.reset_at, ticks_ms())) / 1000)
        for _ in range(_FIRST_TRIES):
            self._connect()
        self._report()

    def arrange(self, squares_of_keys: bytearray) -> None:
        self._keys.squares = squares_of_keys
        self._pixels.arrange(squares_of_keys)

    def poll(self, on_key: Callable[[int, bool], None], serve: Callable[[], None]) -> None:
        self._began_at = ticks_ms()
        try:
            self._keys.poll(self._live, on_key, serve)
        except _BusStuckError:
            self._drop_bus()

    def show(self, inks: bytearray, brightness: int, first: int) -> None:
        self._pixels.show(inks, brightness, first)
        if not self.trouble:
            for board in self._live:
                if board.misses >= LOST_AFTER:
                    self.trouble = "A board has stopped answering."

    def refresh(self) -> bool:
        now = self._began_at = ticks_ms()
        due = since(self._set_up_at, now) // SET_UP_EVERY_MS
        if due:
            self._set_up_at = now - since(self._set_up_at, now) % SET_UP_EVERY_MS
            self._owed = min(self._owed + due, 2 * _MOST_OWED)
        try:
            self._jumped_queue = self._owed > _MOST_OWED and not self._jumped_queue
            if not self._jumped_queue and self._pixels.refresh(self._live):
                return True
            # One write keeps up, unless a slow board or bus makes every pass a long one.
            for _ in range(4 if self._owed == 2 * _MOST_OWED else 1):
                if not (self._owed and self._live):
                    break
                self._owed -= 1
                self._turn = (self._turn + 1) % len(self._live)
                self._live[self._turn].send_some_set_up()
        except _BusStuckError:
            self._drop_bus()
        return False

    def mend(self) -> None:
        if since(self._mended_at, ticks_ms()) >= MEND_EVERY_MS:
            self._connect()
            self._report()
            self._mended_at = ticks_ms()

    def _connect(self) -> None:
        i2c = self._bus.open()
        if i2c is None or len(self._live) == len(self._boards):
            return
        from hardware.driver import bring_up

        try:
            for board in self._boards:
                if board not in self._live:
                    self._began_at = ticks_ms()
                    self._take_on(board, bring_up(i2c, board.address))
        except _BusStuckError:
            self._drop_bus()
        if len(self._live) == len(self._boards):
            forget("hardware.driver", "adafruit_neotrellis", "adafruit_seesaw")

    def _take_on(self, board: Seesaw, device: I2CDevice | None) -> None:
        if device is None:
            self._on_error()
            return
        board.attach(device)
        if not self._pixels.blank(board):
            return
        for _ in range(SET_UP_WRITES):
            board.send_some_set_up()
        self._live.append(board)

    def _on_error(self) -> None:
        if since(self._began_at, ticks_ms()) >= _STUCK_MS:
            raise _BusStuckError

    def _drop_bus(self) -> None:
        """Gives up the pass. `mend` opens the bus again, which fails at once while it is stuck."""
        self._hush(0)
        self._bus.close()
        for board in self._live:
            board.misses = LOST_AFTER  # its lights stay on, and may not be ours to dim again
        self._live = []
        self.trouble = self.trouble or "The I2C bus has stuck."

    def _report(self) -> None:
        missing = [
            board.address
            for board in self._boards
            if board not in self._live or board.misses >= LOST_AFTER
        ]
        trouble = ""
        if missing:
            from hardware.diagnosis import diagnose

            self._began_at = ticks_ms()
            try:
                trouble = diagnose(self._bus.i2c, self.addresses, missing, self._on_error)
            except _BusStuckError:
                self._drop_bus()
                return
        if trouble != self.trouble:
            print(trouble or "All four boards answer.")
        self.trouble = trouble
