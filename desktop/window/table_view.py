"""A typed view of what the simulated board is doing. No other file of the window knows the table.

The simulator loads its own copies of the firmware's classes, so `isinstance` is no use here. A
screen is told by its number, and is then given its type, so that mypy checks what is read of it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, IntEnum, auto
from typing import TYPE_CHECKING, NamedTuple, cast

from desktop.sim import Simulator
from engine.grid import NOWHERE, SQUARES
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
_FLAGS = PREVIEW | STAND_IN


class Screen(IntEnum):
    PLAY = screens.PLAY
    MENU = screens.MENU
    RESUME = screens.RESUME
    SET_TABLE = screens.SET_TABLE
    SELF_TEST = screens.SELF_TEST
    LESSON = screens.LESSON
    AFTER_GAME = screens.AFTER_GAME


class Purpose(NamedTuple):
    """What a key of the menu does, wherever it is."""

    kind: int
    subject: int


NEW_GAME = Purpose(ACTION, menu_keys.NEW_GAME)
HINT = Purpose(ACTION, menu_keys.HINT)


class Why(Enum):
    """Why an event is being played."""

    HAPPENED = auto()
    STAND_IN = auto()  # it answers a press that the game never heard of
    SAMPLE = auto()  # somebody asked to hear the sound
    REMINDER = auto()  # of whose turn it is, to somebody who pressed Next Turn out of habit


class Offer(NamedTuple):
    """The two keys that offer a game beside a new one."""

    go_on: int
    new_game: int
    verb: str  # for the first


class TableView:
    """It follows the simulator through reloads, each of which makes a new table."""

    def __init__(self, sim: Simulator) -> None:
        self._sim = sim
        self._sampling = False

    @property
    def _table(self) -> Table:
        return cast("Table", self._sim.table)

    @property
    def showing(self) -> Screen:
        """The wait for a hint counts as play."""
        return Screen.PLAY if self._awaits_hint else Screen(self._table.showing)

    @property
    def _awaits_hint(self) -> bool:
        return self._table.showing == screens.HINT

    # The game

    @property
    def kit(self) -> Kit:
        return self._table.kit

    @property
    def match(self) -> Match:
        return self._table.current.match

    @property
    def hint(self) -> int:
        """The key or the word that is advised, or THINKING."""
        return self._table.current.hint

    @property
    def lights(self) -> int:
        """One of `engine.media`'s LANTERN, GUIDE and DARK."""
        return self._table.current.lights()

    @property
    def is_spent(self) -> bool:
        """Whether there is nothing left for people to play."""
        return self.match.known.over or self._table.current.left_to_computer

    @property
    def is_position_private(self) -> bool:
        """Whether an offer of the game must not show it, since anybody may be looking."""
        return self.offer is None or self._table.kit.shows_secrets(self.match)

    @property
    def is_asleep(self) -> bool:
        return self._table.lights.off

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

    @property
    def awaited_key(self) -> int:
        """The key that confirms that a real figure has been moved, or NOWHERE."""
        hands = self._table.current.hands
        return NOWHERE if hands is None else hands.figures.key()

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

    def listen(self, hear: Callable[[int, Why], None]) -> None:
        """Has each event heard as its sound starts, until the next reload."""
        self._table.presenter.on_event = lambda event: hear(event & ~_FLAGS, self._why(event))

    def _why(self, event: int) -> Why:
        if event & PREVIEW:
            return Why.SAMPLE if self._sampling or self.showing != Screen.PLAY else Why.REMINDER
        return Why.STAND_IN if event & STAND_IN else Why.HAPPENED

    def sample(self, event: int) -> None:
        self._sampling = True
        self._table.presenter.preview(event)
        self._sampling = False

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

    @property
    def is_offering_restart(self) -> bool:
        """Whether CONFIRM would start afresh, with an option that was just chosen."""
        return self._menu is not None and self._menu.offering

    @property
    def is_menu_busy(self) -> bool:
        return self._awaits_hint or (self._menu is not None and self._menu.is_busy())

    def menu_key(self, purpose: Purpose) -> int:
        """Its square on the page that is open, or NOWHERE."""
        keys = (key.square for key in self.menu_entries if (key.kind, key.subject) == purpose)
        return next(keys, NOWHERE)

    @property
    def offer(self) -> Offer | None:
        if self.showing != Screen.RESUME:
            return None
        screen = cast("Resume", self._table.screen)
        verb = "Watch" if self.is_spent else "Resume"
        return Offer(screen.resume_key, screen.new_key, verb) if screen.is_ready() else None
