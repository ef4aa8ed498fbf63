"""A typed view of what the simulated board is doing. No other file of the window knows the table.

The simulator loads its own copies of the firmware's classes, so `isinstance` is no use here. A
screen is told by its number, and is then given its type, so that mypy checks what is read of it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple, cast

from desktop.sim import Simulator
from engine.grid import SQUARES
from engine.media.entries import ACTION, Entry
from engine.table import gestures, screens
from engine.table.presenter import PREVIEW, STAND_IN
from engine.table.screens import menu_keys

if TYPE_CHECKING:
    from engine.interface import Kit
    from engine.match import Match
    from engine.table.screens.menu import Menu
    from engine.table.screens.resume import Resume
    from engine.table.table import Table

CORNERS = gestures.CORNERS
LONGEST_HOLD_MS = gestures.LONGEST_HOLD_MS
CONFIRM = menu_keys.CONFIRM


class Screen(IntEnum):
    PLAY = screens.PLAY
    MENU = screens.MENU
    RESUME = screens.RESUME
    SET_TABLE = screens.SET_TABLE
    SELF_TEST = screens.SELF_TEST


class Action(IntEnum):
    """The keys of the menu for which the window has a button."""

    NEW_GAME = menu_keys.NEW_GAME
    HINT = menu_keys.HINT


class Heard(NamedTuple):
    """An event, as its sound starts."""

    event: int
    is_preview: bool  # only a sample of the sound
    is_stand_in: bool  # answers a press that the game never heard of


class ResumeKeys(NamedTuple):
    resume: int
    new_game: int


class TableView:
    """It follows the simulator through reloads, each of which makes a new table."""

    def __init__(self, sim: Simulator) -> None:
        self._sim = sim

    @property
    def _table(self) -> Table:
        return cast("Table", self._sim.table)

    @property
    def showing(self) -> Screen:
        return Screen(self._table.showing)

    # The game

    @property
    def kit(self) -> Kit:
        return self._table.kit

    @property
    def match(self) -> Match:
        return self._table.play.match

    @property
    def hint(self) -> int:
        """The command that is advised, or THINKING."""
        return self._table.current.hint

    @property
    def lights(self) -> int:
        """One of `engine.media`'s LANTERN, GUIDE and DARK."""
        return self._table.current.lights()

    def save_now(self) -> None:
        """Writes whatever waits for a silence, with the steps of a turn that is unfinished."""
        log = self.match.log
        log.settled = log.length
        while self._table.saver.step(True):
            pass

    # Keys

    @property
    def is_armed(self) -> bool:
        """Whether a key has been held for long enough that letting go is a hold."""
        return self._table.gestures.armed

    def holdable(self) -> list[int]:
        return [square for square in range(SQUARES) if self._table.screen.can_hold(square)]

    # Sound

    @property
    def is_deaf(self) -> bool:
        """Whether a clue is being told, so that presses are dropped."""
        return self._table.presenter.is_deaf()

    @property
    def is_quiet(self) -> bool:
        return self._table.presenter.is_idle() and not self._table.voice.playing

    @property
    def has_listener(self) -> bool:
        return self._table.presenter.on_event is not None

    def listen(self, hear: Callable[[Heard], None]) -> None:
        """Until the next reload."""

        def on_event(event: int) -> None:
            plain = event & ~(PREVIEW | STAND_IN)
            hear(Heard(plain, bool(event & PREVIEW), bool(event & STAND_IN)))

        self._table.presenter.on_event = on_event

    def preview(self, event: int) -> None:
        self._table.presenter.preview(event)

    # Screens. Each answer is empty unless its screen is showing.

    @property
    def _menu(self) -> Menu | None:
        return cast("Menu", self._table.screen) if self.showing == Screen.MENU else None

    @property
    def menu_entries(self) -> Sequence[Entry]:
        """The keys of the page that is open."""
        return self._menu.entries if self._menu else ()

    @property
    def asking(self) -> Entry | None:
        """The key of the menu that waits for CONFIRM."""
        return self._menu.asking if self._menu else None

    def menu_key(self, action: Action) -> Entry | None:
        keys = (key for key in self.menu_entries if (key.kind, key.subject) == (ACTION, action))
        return next(keys, None)

    @property
    def resume_keys(self) -> ResumeKeys | None:
        if self.showing != Screen.RESUME:
            return None
        offer = cast("Resume", self._table.screen)
        return ResumeKeys(offer.resume_key, offer.new_key) if offer.is_ready() else None
