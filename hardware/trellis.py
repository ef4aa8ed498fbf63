"""The four NeoTrellis boards as one keypad, which looks after itself when a wire comes loose."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from engine.loading import forget
from engine.ticks import since
from hardware.bus import Bus, BusStuckError
from hardware.keys import Keys
from hardware.pixels import Pixels
from hardware.seesaw import LOST_AFTER, Seesaw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from hardware.settings import Settings

# All four boards' set-up goes round in 1.5 s. At 10 ms, a write could meet every scan of the keys.
_SET_UP_EVERY_MS = const(11)
_MEND_EVERY_MS = const(500)
_MOST_OWED = const(12)  # set-up writes that may wait for the picture


class Trellis:
    """The part that steady play needs. `connecting` finds the boards, and brings them up."""

    def __init__(
        self,
        bus: Bus,
        settings: Settings,
        hush: Callable[[int], None],
        palette: Sequence[tuple[int, int, int]],
    ) -> None:
        """`hush(0)` silences the piezo."""
        self.bus = bus
        self._hush = hush
        self.any_addresses = settings.any_addresses
        self.boards = [
            Seesaw(bus, address, 16 * place) for place, address in enumerate(settings.addresses)
        ]
        self.live: list[Seesaw] = []  # those that have been set up since the bus was opened
        self.keys = Keys(bus, settings.read_delay_us)
        self.pixels = Pixels(self.boards, palette, settings.current_limit_ma)
        self._mended_at = self._set_up_at = ticks_ms()
        self._owed = 0
        self._turn = 0
        self._jumped_queue = False
        self._rested = False  # a pass has had no write since the last of the set-up
        self.trouble = ""

    @property
    def addresses(self) -> tuple[int, ...]:
        return tuple(board.address for board in self.boards)

    def health(self) -> list[tuple[int, bool, int, int]]:
        """For each board: its address, whether it answers, its errors, and any delay it forced."""
        return [
            (
                board.address,
                board in self.live and board.misses < LOST_AFTER,
                board.errors,
                self.keys.delay_us if board.slow else 0,
            )
            for board in self.boards
        ]

    def restart_boards(self) -> None:
        """They take half a second, which other work may fill before `start`."""
        from hardware.connecting import restart_boards

        restart_boards(self)
        self._mended_at = ticks_ms()

    def start(self) -> None:
        from hardware.connecting import start

        start(self, self._mended_at)
        self._after_mending()

    def arrange(self, squares_of_keys: bytearray) -> None:
        self.keys.squares = squares_of_keys
        self.pixels.arrange(squares_of_keys)

    def poll(self, on_key: Callable[[int, bool], None], serve: Callable[[], None]) -> None:
        if self.live:
            self.bus.began_at = ticks_ms()
            try:
                self.keys.poll(self.live, on_key, serve)
            except BusStuckError:
                self.drop_bus()

    def show(self, inks: bytearray, brightness: int, first: int) -> None:
        self.pixels.show(inks, brightness, first)
        if not self.trouble:
            for board in self.live:
                if board.misses >= LOST_AFTER:
                    self.trouble = "A board has stopped answering."

    def refresh(self) -> bool:
        now = ticks_ms()
        elapsed = since(self._set_up_at, now)
        if elapsed < _SET_UP_EVERY_MS:
            if not (self._owed or self.pixels.busy):
                self._rested = True
                return False
        else:
            self._set_up_at = now - elapsed % _SET_UP_EVERY_MS
            self._owed = min(self._owed + elapsed // _SET_UP_EVERY_MS, 2 * _MOST_OWED)
        self.bus.began_at = now
        live = self.live
        pixels = self.pixels
        try:
            self._jumped_queue = self._owed > _MOST_OWED and not self._jumped_queue
            if pixels.busy and not self._jumped_queue and pixels.refresh(live):
                return True
            if self._owed and live:
                # One write keeps up, unless a slow board or bus makes every pass a long one.
                for _ in range(4 if self._owed == 2 * _MOST_OWED else 1):
                    self._owed -= 1
                    self._turn = (self._turn + 1) % len(live)
                    live[self._turn].send_some_set_up()
                    if live[self._turn].unsent_rows:
                        pixels.busy = True
                if self._rested:  # then the table's other work can wait for the next pass
                    self._rested = False
                    return True
        except BusStuckError:
            self.drop_bus()
        return False

    def mend(self) -> None:
        if since(self._mended_at, ticks_ms()) >= _MEND_EVERY_MS:
            from hardware.connecting import connect

            connect(self)
            self._after_mending()

    def _after_mending(self) -> None:
        self._mended_at = ticks_ms()
        if not self.trouble:
            forget("hardware.connecting", "hardware.discovery", "hardware.diagnosis")

    def drop_bus(self) -> None:
        """Gives up the pass. `mend` opens the bus again, which fails at once while it is stuck."""
        self._hush(0)
        self.bus.close()
        for board in self.live:
            board.misses = LOST_AFTER  # its lights stay on, and may not be ours to dim again
        self.live = []
        self.trouble = self.trouble or "The I2C bus has stuck."
