"""What a game shows in the window, as plain data. Each game's `scenery` module is a `Scenery`."""

import importlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from desktop.games import State
from desktop.window.art import BONE, Art


class Gauge(NamedTuple):
    icon: Art
    left: int
    full: int
    label: str = ""


class Piece(NamedTuple):
    name: str  # the same from one scene to the next, so that it can glide
    art: Art
    square: int
    faint: bool = False
    burden: Art | None = None
    health: Gauge | None = None


class Barrier(NamedTuple):
    art: Art
    faint: bool = False


class Trail(NamedTuple):
    squares: Sequence[int]
    colour: str


class Card(NamedTuple):
    art: Art
    name: str
    colour: str
    note: str
    gauges: Sequence[Gauge] = ()
    active: bool = False
    faint: bool = False


class Roll(NamedTuple):
    dice: Sequence[int]
    verdict: str
    detail: str


class Advice(NamedTuple):
    """What a newcomer is to do next."""

    headline: str
    detail: str
    colour: str = BONE


#: An ink of `engine.media.inks`, and what it means.
Legend = Sequence[tuple[int, str]]


@dataclass
class Scene:
    """Whatever is on the square NOWHERE is left out."""

    subtitle: str = ""
    marks: list[tuple[Art, int]] = field(default_factory=list)  # flat on a square
    pieces: list[Piece] = field(default_factory=list)
    barriers: dict[int, Barrier] = field(default_factory=dict)  # by `engine.grid`'s edge numbers
    trails: list[Trail] = field(default_factory=list)
    labels: dict[int, str] = field(default_factory=dict)  # on keys
    cards: list[Card] = field(default_factory=list)
    roll: Roll | None = None
    legend: Legend = ()
    inks: dict[int, int] = field(default_factory=dict)  # a replay's lights: it has no firmware


class Scenery(Protocol):
    """`known` may be of the simulator's own copy of the class, so `isinstance` is no use."""

    EMBLEM: Art
    RULES: str  # a few short paragraphs, each on one line
    #: The side keys: the name and event of what each plays alone, and with Switch.
    PREVIEWS: Sequence[Sequence[tuple[str, int]]]
    #: What the game's own keys in the menu do, by their labels.
    MENU_HELP: Mapping[str, str]

    def scene(self, known: Any, guided: bool) -> Scene:
        """What the players know. `guided` is whether the guide's lights are on."""

    def secrets(self, known: Any, game: Any, past: Sequence[State], events: Sequence[int]) -> Scene:
        """For a replay: everything, after a turn with these events. `past` ends with its state."""

    def advice(self, known: Any) -> Advice:
        """For the person whose turn it is, or for everyone once the game is over."""

    def mover(self, known: Any) -> str:
        """The name of whoever is to move."""

    def walker(self, known: Any) -> int:
        """The square from which an arrow key steps, or NOWHERE if arrows move a cursor."""


def scenery_of(game: str) -> Scenery:
    scenery: Scenery = importlib.import_module(f"desktop.games.{game}.scenery")
    return scenery
