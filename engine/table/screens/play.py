"""The screen on which the game is played."""

from __future__ import annotations

from micropython import const

from engine.events import FIRST_WORD, NEXT, NO_EVENT, THINKING, piece_of
from engine.grid import NOWHERE, SQUARES
from engine.media import DARK, GUIDE
from engine.media.inks import DIM, ORANGE, PINK, WHITE
from engine.record import RecordWriter
from engine.table import gestures
from engine.table.presenter import STAND_IN
from engine.table.saves.choices import PACE
from engine.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.match import Match
    from engine.media.frame import Frame
    from engine.table.table import Table

PUT_BACK_MS = const(3000)
COMPUTER_PAUSE_MS = (700, 350)  # at each pace: time for somebody to move its figure
_THOUGHTS_PER_PASS = const(3)  # slices: no cue is playing then, so a pass may be longer


class _PutBack:
    """A square that a figure is being put back on, and so may be pressed by accident."""

    def __init__(self) -> None:
        self.square = NOWHERE
        self.sounded_at = 0
        self.guarded = False


class Play:
    def __init__(self, table: Table, match: Match) -> None:
        self._table = table
        self._put_backs = (_PutBack(), _PutBack())  # by seat
        self._decided = THINKING  # the computer's next command
        self._farewell = self._see_out()
        self.match = match
        self.view = match.kit.new_view(match)
        self.hint = THINKING  # the command that was advised
        self.record = RecordWriter(match.kit, match.log, print)

    def is_under_way(self) -> bool:
        return self.match.log.settled > 0 and not self.match.known.over

    def can_hold(self, square: int) -> bool:
        if self.match.known.over:
            return True  # for a rematch
        return self._table.may_hold and self.view.is_own(square) and self._accepts(square)

    def handle(self, gesture: int) -> None:
        table = self._table
        if gesture < SQUARES:
            if self._accepts(gesture):
                self._press(gesture)
        elif gesture == gestures.MENU:
            table.open_menu()
        elif gesture == gestures.FIVE_PRESSES:
            if not self.is_under_way():
                table.open_self_test()
        elif gesture == gestures.LEVEL_BUTTONS:
            if "level" in table.kit.WORDS:
                self.command(FIRST_WORD + table.kit.WORDS.index("level"))
        elif self.match.known.over:
            if gesture == gestures.HOLD:
                table.new_game()
        elif not self.match.is_computers_turn():
            self._submit(NEXT)

    def command(self, command: int) -> None:
        """Submits a word that is a choice, such as the level, and sees that it is kept."""
        self._submit(command)
        if self.is_under_way():
            self.match.log.settled = self.match.log.length
        self._table.inherit_options()

    def on_cue_end(self, event: int) -> None:
        square = self.view.put_back(event)
        if square != NOWHERE:
            put_back = self._put_backs[piece_of(event) & 1]
            put_back.square = square
            put_back.sounded_at = self._table.ticks()
            put_back.guarded = self._table.presenter.long or self.match.is_computers_turn()

    def work(self) -> None:
        match = self.match
        if match.known.over:
            for _ in self._farewell:
                break
        elif match.computer is not None and match.is_computers_turn():
            table = self._table
            if self._decided == THINKING:
                for _ in range(_THOUGHTS_PER_PASS):
                    if self._decided == THINKING:
                        self._decided = match.computer.think()
            elif (
                since(table.presenter.changed_at, table.ticks())
                >= COMPUTER_PAUSE_MS[table.choices.values[PACE]]
            ):
                command = self._decided
                self._decided = THINKING
                self._submit(command)

    def paint(self, frame: Frame, beat: int) -> None:
        table = self._table
        lights = table.lights()
        if lights != DARK:
            listening = not table.presenter.is_deaf() and not self.match.is_computers_turn()
            self.view.paint(frame, beat, listening, self.match.watcher if lights == GUIDE else None)
            for put_back in self._put_backs:
                if self._is_fresh(put_back) and beat & 2:
                    frame.diagonals(put_back.square, ORANGE)
            table.paint_cue(frame)
            if table.gestures.armed:
                frame.ring(table.gestures.held, WHITE)
            elif table.gestures.held != NOWHERE:
                frame.diagonals(table.gestures.held, WHITE + DIM)
        if self.hint != THINKING and beat & 3:
            self._paint_hint(frame, beat)

    def _paint_hint(self, frame: Frame, beat: int) -> None:
        if self.hint < SQUARES:
            frame.put(self.hint, PINK)
            if beat & 7 < 3:  # briefly, since they cover two of the ways
                frame.diagonals(self.hint, PINK + DIM)
        else:
            frame.rim(PINK + DIM)  # end the turn

    def _accepts(self, square: int) -> bool:
        if self.match.is_computers_turn():
            return False
        other = self._put_backs[(1 - self.match.known.seat) & 1]
        return not (other.square == square and other.guarded and self._is_fresh(other))

    def _is_fresh(self, put_back: _PutBack) -> bool:
        if put_back.square == NOWHERE:
            return False
        if since(put_back.sounded_at, self._table.ticks()) >= PUT_BACK_MS:
            put_back.square = NOWHERE
        return put_back.square != NOWHERE

    def _press(self, square: int) -> None:
        stand_in = self.view.stand_in(square, self._table.lights())
        if stand_in == NO_EVENT:
            self._submit(square)
        else:
            self._table.presenter.make_way()
            self._table.presenter.tell(stand_in | STAND_IN)

    def _submit(self, command: int) -> None:
        match = self.match
        seat = match.known.seat
        logged = match.log.length
        self._table.presenter.make_way()
        match.submit(command)
        if match.log.length > logged or match.log.overflowed:
            self.hint = THINKING
            if command < SQUARES:
                self._put_backs[seat & 1].square = NOWHERE  # his figure has moved on

    def _see_out(self) -> Iterator[None]:
        """Once the game is over: gives up its save, and prints its record."""
        self._table.saver.end_game()
        yield
        self.record.begin()
        while self.record.advance():
            yield
        self.record.finish()
