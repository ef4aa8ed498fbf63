"""What the arrow keys and Enter do: walk a figure, move a cursor, or take a hint."""

from desktop.games.scenery import scenery_of
from desktop.window.key_driver import KeyDriver, Script
from desktop.window.table_view import CONFIRM, Screen, TableView
from engine.events import NEXT, THINKING
from engine.grid import NOWHERE, SQUARES, square_named


class Cursor:
    def __init__(self, table: TableView, driver: KeyDriver) -> None:
        self.square = square_named("d4")
        self.in_use = False  # the keyboard was used more lately than the mouse
        self._table = table
        self._driver = driver
        self._asked = THINKING  # the command that the board last asked for
        self._declined = False  # the arrows have since moved the cursor elsewhere

    @property
    def shown(self) -> int:
        """Its square, or NOWHERE while it is hidden."""
        return self.square if self.in_use and self._walker() == NOWHERE else NOWHERE

    def follow(self) -> None:
        """Moves onto a key that has just begun to ask for a press."""
        table, asked = self._table, THINKING
        if table.asking is not None or table.is_offering_restart:
            asked = CONFIRM.square
        elif offer := table.offer:
            asked = offer.go_on
        elif table.showing == Screen.PLAY:
            asked = table.hint if table.awaited_key == NOWHERE else table.awaited_key
        if asked != self._asked:
            self._asked, self._declined = asked, False
            if 0 <= asked < SQUARES:
                self.square, self.in_use = asked, True

    def arrow(self, across: int, along: int) -> Script | None:
        self.in_use = True
        if (walker := self._walker()) != NOWHERE:
            return self._driver.tap(_beside(walker, across, along))
        if (beside := _beside(self.square, across, along)) != NOWHERE:
            self.square, self._declined = beside, True
        return None

    def enter(self) -> Script | None:
        """With nothing asked for, the first one only shows the cursor: no key is pressed unseen."""
        was_seen, self.in_use = self.in_use, True
        if self._asked != THINKING and not self._declined:
            driver = self._driver
            return driver.next_turn() if self._asked == NEXT else driver.tap(self._asked)
        if (walker := self._walker()) != NOWHERE:
            return self._driver.press(walker)
        return self._driver.press(self.square) if was_seen else None

    def _walker(self) -> int:
        table = self._table
        if table.showing != Screen.PLAY:
            return NOWHERE
        return scenery_of(table.kit.NAME).walker(table.match.known)


def _beside(square: int, across: int, along: int) -> int:
    file, rank = (square & 7) + across, (square >> 3) + along
    return rank * 8 + file if 0 <= file < 8 and 0 <= rank < 8 else NOWHERE
