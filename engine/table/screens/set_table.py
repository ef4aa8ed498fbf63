"""The "set the table" screen, for after a knock: each figure and each wall found, in turn."""

from __future__ import annotations

from engine.grid import SQUARES
from engine.media.frame import Frame
from engine.table import gestures, screens
from engine.table.voice import CLOSING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.interface import View
    from engine.table.voice import Voice

KNOCK = (220, 25)


class SetTable:
    """It waits at each item for a press, such as that of putting the figure down."""

    def __init__(self, view: View, voice: Voice) -> None:
        self._view = view
        self._voice = voice
        self._picture = Frame()
        self._item = -1

    def open(self) -> None:
        pass

    def can_hold(self, square: int) -> bool:
        return False

    def handle(self, gesture: int) -> int:
        if gesture == gestures.MENU:
            return self._leave()
        if gesture < SQUARES or gesture == gestures.NEXT_BUTTON:
            return self._show_next()
        return screens.STAY

    def work(self) -> int:
        return self._show_next() if self._item < 0 else screens.STAY

    def paint(self, frame: Frame, beat: int) -> None:
        frame.copy(self._picture.inks)

    def _show_next(self) -> int:
        self._item += 1
        self._picture.clear()
        if not self._view.paint_setting(self._picture, self._item):
            return self._leave()
        self._voice.play(KNOCK)
        return screens.STAY

    def _leave(self) -> int:
        self._voice.play(CLOSING)
        return screens.PLAY
