"""The screen that offers an unfinished game, beside a new one, at power-on."""

from __future__ import annotations

from engine.log import Log
from engine.media.frame import Frame
from engine.media.inks import DIM, FAINT, ORANGE, WHITE
from engine.table import gestures
from engine.table.voice import CLOSING, OPENING, REFUSAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.interface import View
    from engine.match import Match
    from engine.table.table import Table

# The left of the two keys, nearest the middle first: the first pair with nothing on it is used.
_PLACES = (27, 35, 19, 43, 25, 29, 33, 37, 17, 21, 41, 45, 11, 51, 9, 13, 49, 53, 3, 59)


class Resume:
    """A blinking white key goes on with the game; the orange one beside it starts a new one."""

    def __init__(self, table: Table, saved: Log) -> None:
        self._table = table
        self._match: Match | None = None
        self._view: View | None = None
        self._job = self._replay(saved)
        self.resume_key = _PLACES[0]
        self.new_key = _PLACES[0] + 1
        table.voice.play(OPENING)

    def is_ready(self) -> bool:
        return self._match is not None

    def can_hold(self, square: int) -> bool:
        return False

    def handle(self, gesture: int) -> None:
        table = self._table
        if self._match is None:
            return
        if gesture in (self.resume_key, gestures.NEXT_BUTTON):
            table.adopt(self._match)
            table.inherit_options()
            table.open(table.play)
            table.voice.play(CLOSING)
        elif gesture == self.new_key:
            table.begin()  # the old save stays until the new game has a turn to save
        elif gesture == gestures.FIVE_PRESSES:
            table.open_self_test()
        else:
            table.voice.play(REFUSAL)

    def work(self) -> None:
        if not self._table.voice.playing:
            for _ in self._job:
                break

    def paint(self, frame: Frame, beat: int) -> None:
        if self._view is None:
            frame.put(24 + (beat & 7), WHITE + DIM)
            return
        self._view.paint(frame, beat, False, None)
        frame.put(self.resume_key, WHITE + DIM if beat & 2 else WHITE)
        frame.put(self.new_key, ORANGE)

    def _replay(self, saved: Log) -> Iterator[None]:
        table = self._table
        kit = table.kit
        try:
            understood = sum(
                value < len(option[1]) for value, option in zip(saved.options, kit.OPTIONS)
            )
            if saved.rules > kit.RULES or understood < len(saved.options):
                raise ValueError("it was saved by a newer Labyrinth")
            options = saved.options + bytes(len(kit.OPTIONS) - len(saved.options))
            match = table.new_match(Log(saved.game, saved.rules, saved.seed, options))
            yield from match.replay(saved)
            if match.log.length != saved.length:
                raise ValueError("the game refuses one of its moves")
        except Exception as error:  # or one bad save would stop the board at every power-on
            print("The saved game can't be resumed:", repr(error))
            table.begin()
            return
        if match.known.over:
            table.begin()
            return
        match.log.settled = saved.length  # a switch of level is saved in mid-turn
        table.saver.follow(match.log, resumed=True)  # now: a self-test from here may erase nvm
        self._view = kit.new_view(match)
        self._find_free_keys(self._view)
        self._match = match
        table.repaint()

    def _find_free_keys(self, view: View) -> None:
        frame = Frame()
        view.paint(frame, 0, False, None)
        for key in _PLACES:
            if max(frame.inks[key], frame.inks[key + 1]) <= FAINT:
                self.resume_key = key
                self.new_key = key + 1
                return
