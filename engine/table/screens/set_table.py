"""The "set the table" screen, for after a knock: each figure, wall and door, in turn."""

from __future__ import annotations

from engine.grid import SQUARES
from engine.media.frame import Frame
from engine.table import gestures, screens
from engine.table.voice import CLOSING, REFUSAL
from engine.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.table.current import Current
    from engine.table.devices import Ticks
    from engine.table.voice import Voice

KNOCK = (220, 25)


class SetTable:
    """It waits at each item for a press on a lit key, such as that of putting the figure down."""

    def __init__(self, current: Current, voice: Voice, ticks: Ticks) -> None:
        self._current = current
        self._voice = voice
        self._ticks = ticks
        self._picture = Frame()
        self._item = -1
        self._is_set = False
        self._pressed = gestures.NOTHING
        self._pressed_at = ticks() - gestures.SETTLE_MS

    def open(self) -> None:
        self._show_next()

    def can_hold(self, square: int) -> bool:
        return False

    def handle(self, gesture: int) -> int:
        if gesture == gestures.MENU:
            return self._leave()
        if self._is_set or (gesture == self._pressed and self._is_settling()):
            return screens.STAY
        if gesture == gestures.NEXT_BUTTON or (gesture < SQUARES and self._picture.inks[gesture]):
            self._pressed = gesture
            self._pressed_at = self._ticks()
            self._show_next()
        else:
            self._voice.play(REFUSAL)
        return screens.STAY

    def work(self) -> int:
        if self._is_set and not self._is_settling():  # or the last press might be a move as well
            if self._current.hands is not None and self._item:  # not if nothing was shown
                self._current.hands.confirm_all()
            return self._leave()
        return screens.STAY

    def paint(self, frame: Frame, beat: int) -> None:
        frame.copy(self._picture.inks)

    def _is_settling(self) -> bool:
        return since(self._pressed_at, self._ticks()) < gestures.SETTLE_MS

    def _show_next(self) -> None:
        self._item += 1
        self._picture.clear()
        self._is_set = not self._current.view.paint_setting(self._picture, self._item)
        self._voice.play(KNOCK)

    def _leave(self) -> int:
        self._voice.play(CLOSING)
        return screens.PLAY
