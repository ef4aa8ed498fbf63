"""Turns keys and buttons going down and up into what the player means."""

from __future__ import annotations

from array import array

from micropython import const

from engine.grid import NOWHERE, SQUARES
from engine.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.table.table import Table

# A gesture is a square that was pressed, or one of these.
HOLD = const(64)
NEXT_BUTTON = const(65)
LEVEL_BUTTONS = const(66)  # Switch with Next Turn
MENU = const(67)  # two corners together, or Switch alone
FIVE_PRESSES = const(68)

CORNERS = (0, 7, 56, 63)
BOUNCE_MS = const(35)  # three of the chip's scans; no finger presses again so soon
PAIR_MS = const(250)
LONGEST_HOLD_MS = const(3000)  # any longer, and it is a resting figure or a lost release
QUICK_PRESS_MS = const(600)
_USUAL_HOLD_MS = const(600)  # for a rematch, where the builder has switched the hold off


class Gestures:
    def __init__(self, table: Table, hold_ms: int) -> None:
        self._table = table
        self._hold_ms = hold_ms or _USUAL_HOLD_MS
        self._changed_at = array("l", [table.ticks() - BOUNCE_MS] * SQUARES)
        self._unanswered = NOWHERE
        self._last_pressed = NOWHERE
        self._pressed_at = 0
        self._run = 0  # quick presses of one key
        self._corner = NOWHERE  # waiting for a second corner
        self._switch_alone = False
        self._switch_down = False
        self._held_at = 0
        self.down = bytearray(SQUARES)
        self.held = NOWHERE
        self.armed = False  # held for long enough: letting go is now a HOLD

    def on_key(self, square: int, down: bool) -> None:
        """Leaves a press to `step`: under the poll, a move overflows CircuitPython 9's stack."""
        now = self._table.ticks()
        bounced = since(self._changed_at[square], now) < BOUNCE_MS
        self._changed_at[square] = now
        self.down[square] = down
        if down and not bounced:
            self._unanswered = square

    def on_button(self, switch: bool, down: bool) -> None:
        table = self._table
        table.wake()
        if switch:
            if self._switch_alone and not down and not table.is_deaf():
                self._send(MENU)
            self._switch_alone = self._switch_down = down
        elif down and self._switch_down:
            self._switch_alone = False
            self._send(LEVEL_BUTTONS)
        elif down and not table.is_deaf():
            self._send(NEXT_BUTTON)

    def step(self, now: int) -> None:
        square = self._unanswered
        if square != NOWHERE:
            self._unanswered = NOWHERE
            self._on_press(square, now)
        if self._corner != NOWHERE and (
            since(self._pressed_at, now) >= PAIR_MS or self._is_let_go(self._corner, now)
        ):
            self._settle_corner()
        if self.held == NOWHERE:
            return
        elapsed = since(self._held_at, now)
        if self._is_let_go(self.held, now):
            if self.armed:
                self._send(HOLD)
            self.drop_hold()
        elif not self.down[self.held]:
            return  # it may be a bounce
        elif elapsed > LONGEST_HOLD_MS:
            self.drop_hold()
        elif elapsed >= self._hold_ms and not self.armed:
            self.armed = True
            self._table.click()

    def drop_hold(self) -> None:
        if self.held != NOWHERE:
            self.held = NOWHERE
            self.armed = False
            self._table.repaint()

    def _is_let_go(self, square: int, now: int) -> bool:
        return not self.down[square] and since(self._changed_at[square], now) >= BOUNCE_MS

    def _on_press(self, square: int, now: int) -> None:
        quick = square == self._last_pressed and since(self._pressed_at, now) < QUICK_PRESS_MS
        self._run = self._run + 1 if quick else 1
        if self._corner != NOWHERE and (square == self._corner or square not in CORNERS):
            self._settle_corner()
        self._last_pressed = square
        self._pressed_at = now
        if self._table.is_deaf():
            self._corner = NOWHERE
        elif self._run >= 5:
            self._run = 0
            screen = self._table.screen
            self._send(FIVE_PRESSES)
            if self._table.screen is screen:
                self._press(square)
        elif self._corner != NOWHERE:
            self._corner = NOWHERE
            self._send(MENU)
        elif square in CORNERS:
            self._corner = square
        else:
            self._press(square)
        self._table.wake()

    def _settle_corner(self) -> None:
        corner = self._corner
        self._corner = NOWHERE
        if not self._table.is_deaf():  # the computer's turn may have ended meanwhile
            self._press(corner)

    def _press(self, square: int) -> None:
        screen = self._table.screen
        holdable = screen.can_hold(square)  # asked first: the step onto a square is no hold
        self._send(square)
        if holdable and self._table.screen is screen:
            self.held = square
            self._held_at = self._pressed_at

    def _send(self, gesture: int) -> None:
        self._corner = NOWHERE
        self.drop_hold()
        self._table.screen.handle(gesture)
        self._table.repaint(gesture if gesture < SQUARES else NOWHERE)
