"""Decides what goes into the store next, and when it is erased."""

from __future__ import annotations

from struct import pack

from micropython import const

from engine.games import GAMES
from engine.table.saves.store import ENDED, FIRST, GAME, LAST, MOVES, PAYLOAD, SLOT, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.log import Log

ERASES_PER_GAME = const(2)
_REST = const(120)  # steps: under a second
_RESERVE = const(8)  # records that moves leave free for choices, and the last of them for ENDED


class Saver:
    """Each `step` writes one record. Call it in silence: flash stops the processor."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._log: Log | None = None  # None when there is no game to be saved
        self._heading = b""
        self._headed = False  # whether the store's last game is this one
        self._failed = False
        self._resting = 0  # steps until a write that found no memory is tried again
        self.news = ""  # why saving has stopped, until the players have been told
        self._must_end = False
        self._saved = 0
        self._goal = 0  # where the save that is being written ends
        self._erases = 0

    def follow(self, log: Log, resumed: bool = False) -> None:
        self._log = log
        self._heading = pack("<BBl", GAMES.index(log.game), log.rules, log.seed) + log.options
        self._headed = resumed
        self._saved = self._goal = log.length if resumed else 0
        self._erases = self._store.erases if resumed else 0

    def carry_on(self, copy: Log) -> None:
        """Follows a copy of the log that it was following."""
        if self._log is not None:
            self._log = copy

    def end_game(self) -> None:
        """The game is over, given up or too long to keep: it is not to be offered again."""
        self._must_end = self._must_end or self._headed
        self._headed = False
        self._log = None

    def give_up(self) -> None:
        """Ends the game, and leaves the erases of the next one free for the choices."""
        self.end_game()
        self._erases = 0

    def step(self, choices_too: bool) -> bool:
        """True if it did something."""
        if self._resting:
            self._resting -= 1
            return False
        try:
            return not self._failed and self._write_next(choices_too)
        except MemoryError:  # an ESP32 needs 8 KB for each access
            self._resting = _REST
        except (RuntimeError, OSError) as error:  # worn-out flash; an ESP32 raises OSError
            self.news = str(error)
            self._failed = True
        return False

    def _stop_at_length(self) -> None:
        self.news = "the game is too long to keep."
        self.end_game()

    def _write_next(self, choices_too: bool) -> bool:
        store = self._store
        log = self._log
        if not store.is_read:
            store.read_late()
        elif log is not None and log.overflowed:
            self._stop_at_length()
        elif self._must_end:
            if store.room():
                store.append(ENDED, b"", 0, 0)
            else:
                self._erase()  # torn records have used up the reserve
            self._must_end = False
        elif log is not None and self._saved < self._goal:
            self._write_moves(log, self._goal, 0)
        elif log is not None and self._saved < log.settled:
            self._begin_save(log)
        elif store.unsaved_slots and choices_too:
            return self._write_choices()
        else:
            return False
        return True

    def _begin_save(self, log: Log) -> None:
        store = self._store
        needed = _records(log.settled - self._saved)
        if not self._headed:
            needed = max(needed, store.capacity() // 2)  # so that most games need no erase later
        if store.is_blank():
            store.sign()
        elif store.room() < needed + _RESERVE:
            if self._erases < ERASES_PER_GAME and self._would_fit(log):
                self._erase()
            else:
                self._stop_at_length()
        elif not self._headed:
            store.append(GAME | self._erases, self._heading, 0, len(self._heading))
            self._headed = True
        else:
            self._write_moves(log, log.settled, FIRST)

    def _would_fit(self, log: Log) -> bool:
        return _records(log.settled) + _RESERVE < self._store.capacity()

    def _write_moves(self, log: Log, goal: int, flags: int) -> None:
        count = min(PAYLOAD, goal - self._saved)
        if self._saved + count == goal:
            flags |= LAST
        self._store.append(MOVES | flags | count, log.entries, self._saved, count)
        self._saved += count
        self._goal = goal

    def _write_choices(self) -> bool:
        store = self._store
        if store.is_blank():
            store.sign()
        elif store.room() > 1:
            slot = 0
            while not store.unsaved_slots >> slot & 1:
                slot += 1
            store.append(SLOT | slot, store.slots[slot], 0, PAYLOAD)
            store.unsaved_slots ^= 1 << slot
        elif self._erases < ERASES_PER_GAME:
            self._erase()
        else:
            return False  # they wait for the next game
        return True

    def _erase(self) -> None:
        self._store.erase()
        self._erases += 1
        self._headed = False
        self._saved = self._goal = 0


def _records(entries: int) -> int:
    return (entries + PAYLOAD - 1) // PAYLOAD
