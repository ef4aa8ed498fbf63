"""The window in the middle of each game, which is played by its own hints."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import pygame

from desktop.records.recorder import Recorder
from desktop.window.canvas import HEIGHT, WIDTH
from desktop.window.display import Display
from desktop.window.firmware import Firmware
from desktop.window.game_window import GameWindow
from engine.events import NOBODY
from engine.grid import distance
from engine.labyrinth.known import WALL
from engine.labyrinthine import terms

_FRAME_MS = 50
_SEEDS = range(1, 100)


def draw(folder: Path) -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    chase = {"game": "labyrinth", "rival": "hard", "gentle": "on"}
    _draw(folder / "window.png", chase, _is_a_chase)
    _draw(folder / "window-labyrinthine.png", {"game": "labyrinthine"}, _is_a_fight)


def _is_a_chase(known: Any) -> bool:
    if known.over or known.carrier == NOBODY or known.edges.count(WALL) < 16:
        return False
    one, other = (figure.at for figure in known.figures)
    return min(distance(one, other), distance(one, known.dragon), distance(other, known.dragon)) > 1


def _is_a_fight(known: Any) -> bool:
    unbeaten = all(known.health[: terms.PRINCESS])
    return unbeaten and known.round > 4 and known.dice > 15 and terms.STRIKE in known.offers


def _draw(path: Path, chosen: Mapping[str, str], is_ripe: Callable[[Any], bool]) -> None:
    for seed in _SEEDS:
        firmware = Firmware("", {"pace": "quick", **chosen}, seed, Recorder(None))
        play = GameWindow(firmware)
        if _play_until(play, is_ripe):
            pygame.image.save(_brightest_frame(play), path)
            return
    raise RuntimeError(f"No seed gives the scene for {path.name}.")


def _play_until(play: GameWindow, is_ripe: Callable[[Any], bool]) -> bool:
    """False if the game ends first."""
    table = play.table

    def wait(until: Callable[[], object]) -> None:
        play.advance(_FRAME_MS)
        while play.driver.busy or not table.is_quiet or not until():
            play.advance(_FRAME_MS)

    play.advance(2000)  # for the deal
    while not table.match.known.over:
        if is_ripe(table.match.known):
            return True
        for key in (pygame.K_h, pygame.K_RETURN):
            play.handle(pygame.Event(pygame.KEYDOWN, key=key))
        wait(lambda: not table.match.is_computers_turn())
    return False


def _brightest_frame(play: GameWindow) -> pygame.Surface:
    """Of a second's worth, since the lights blink."""
    display = Display(play, (WIDTH, HEIGHT))
    play.handle(pygame.Event(pygame.MOUSEMOTION, pos=(0, 0)))  # which hides the cursor
    play.advance(4000)
    frames = []
    for _ in range(1000 // _FRAME_MS):
        play.advance(_FRAME_MS)
        frames.append((sum(map(max, play.board.colours)), display.draw().copy()))
    display.window.destroy()
    return max(frames, key=lambda frame: frame[0])[1]
