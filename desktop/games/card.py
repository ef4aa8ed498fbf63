"""What a family needs at the table, for the printed card and the manual's pictures.

A game may offer its `CARD` in a module `card` of its package here.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from desktop.games.optional import modules_named
from desktop.games.options import chosen
from engine import games
from engine.events import SILENT
from engine.log import Log
from engine.match import Match
from engine.media.entries import Entry
from engine.media.frame import Frame
from engine.notation import commands_of
from engine.table.screens.menu_keys import LESSON, of_table


@dataclass(frozen=True)
class Scene:
    """A moment of a real game: after its `moves` or, with a `cue`, as that last sounded in them."""

    title: str
    words: str
    seed: int
    moves: str
    cue: str | None = None
    beat: int = 0
    guide: bool = False
    options: Mapping[str, str] = field(default_factory=dict)
    waiting: bool = False  # for the first figure to be put on the board


@dataclass(frozen=True)
class Still:
    inks: bytes
    figures: Mapping[int, str]  # a letter or digit for each square that has one


@dataclass(frozen=True)
class Card:
    game: str
    controls: Mapping[str, str]  # what one wants to do, and how
    sounds: Mapping[str, str]  # by the cue's name, how it goes and what it means
    scenes: tuple[Scene, ...]
    figures: Callable[[Any], Mapping[int, str]]  # where they stand, from the game's `Known`

    def menu(self) -> list[Entry]:
        kit = games.load(self.game)
        return [*of_table(), *kit.menu_entries(), *([LESSON] if kit.load_lesson else [])]

    def still(self, scene: Scene) -> Still:
        """Plays the scene, and lights it with the firmware's own view."""
        kit = games.load(self.game)
        log = Log(kit.NAME, kit.RULES, scene.seed, chosen(self.game, scene.options))
        match = Match(kit, log, watched=scene.guide)
        view = kit.new_view(match)
        stills = []

        def take(event: int | None) -> Still:
            frame = Frame()
            view.paint(frame, scene.beat, event is None, match.watcher if scene.guide else None)
            if event is not None:
                view.paint_cue(frame, event, scene.beat)
            return Still(bytes(frame.inks), self.figures(match.known))

        def tell(event: int) -> None:
            match.learn_fully(event)
            cue = kit.cue_of(event)
            if cue != SILENT and kit.CUES[cue] == scene.cue:
                stills.append(take(event))

        match.tell = tell
        match.start()
        commands = commands_of(kit)
        for word in scene.moves.split():
            match.submit(commands[word])
        for _ in match.finish_work():
            pass
        if scene.cue and not stills:
            raise ValueError(f"The scene {scene.title!r} never sounds {scene.cue}.")
        if scene.waiting:
            view.new_figures().paint(frame := Frame(), scene.beat)  # type: ignore[attr-defined]
            return Still(bytes(frame.inks), {})
        return stills[-1] if stills else take(None)


def cards() -> list[Card]:
    return [module.CARD for module in modules_named("card")]
