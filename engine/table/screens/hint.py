"""The screen that waits while a hint is thought out. The heap can't hold the menu as well."""

from __future__ import annotations

from micropython import const

from engine.events import THINKING
from engine.slices import Worker
from engine.table import screens
from engine.table.voice import CLICK, CLOSING, REFUSAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.media.frame import Frame
    from engine.table.current import Current
    from engine.table.voice import Voice

_SLICES = const(12)  # a pass: nothing is to be heard or pressed meanwhile


class Hint:
    def __init__(self, current: Current, voice: Voice) -> None:
        self._current = current
        self._voice = voice
        self._worker = Worker(self._advise())

    def open(self) -> None:
        self._voice.play(CLICK)

    def can_hold(self, square: int) -> bool:
        return False

    def handle(self, gesture: int) -> int:
        return screens.STAY

    def work(self) -> int:
        if self._voice.playing or self._worker.work(_SLICES):
            return screens.STAY
        return screens.PLAY

    def paint(self, frame: Frame, beat: int) -> None:
        screens.paint_wait(frame, beat)

    def _advise(self) -> Iterator[None]:
        current = self._current
        if current.awaits_hands():
            return
        yield from current.watch()
        match = current.match
        if not match.watched:
            self._voice.play(REFUSAL)
            return
        adviser = current.kit.new_player(match, True)
        while (command := adviser.think()) == THINKING:
            yield
        current.advise(command)
        self._voice.play(CLOSING)
