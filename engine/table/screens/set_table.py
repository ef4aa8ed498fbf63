"""The "set the table" screen, for after a knock: each figure and each wall found, in turn."""

from __future__ import annotations

from micropython import const

from engine.grid import SQUARES
from engine.media.frame import Frame
from engine.table import gestures
from engine.table.voice import CLOSING
from engine.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.table.table import Table

ITEM_MS = const(3000)
KNOCK = (220, 25)


class Setting:
    """A press, such as that of putting a figure down, moves on sooner."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._picture = Frame()
        self._item = -1
        self._shown_at = table.ticks() - ITEM_MS

    def can_hold(self, square: int) -> bool:
        return False

    def handle(self, gesture: int) -> None:
        if gesture == gestures.MENU:
            self._leave()
        elif gesture < SQUARES or gesture == gestures.NEXT_BUTTON:
            self._show_next()

    def work(self) -> None:
        if since(self._shown_at, self._table.ticks()) >= ITEM_MS:
            self._show_next()

    def paint(self, frame: Frame, beat: int) -> None:
        frame.copy(self._picture.inks)

    def _show_next(self) -> None:
        table = self._table
        self._item += 1
        self._shown_at = table.ticks()
        self._picture.clear()
        if table.play.view.paint_setting(self._picture, self._item):
            table.voice.play(KNOCK)
            table.repaint()
        else:
            self._leave()

    def _leave(self) -> None:
        self._table.open(self._table.play)
        self._table.voice.play(CLOSING)
