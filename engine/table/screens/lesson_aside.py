"""The match in hand, set aside for a lesson. Only its log is kept, as the heap may not hold two."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.log import Log
    from engine.table.current import Current
    from engine.table.presenter import Presenter
    from engine.table.saves.saver import Saver


class Aside:
    """The saver goes on following that log, so a power cut finds the game and never the lesson."""

    def __init__(self, current: Current, presenter: Presenter, saver: Saver) -> None:
        self._current = current
        self._presenter = presenter
        self._saver = saver
        self._log = log = current.match.log
        self._hint = current.hint
        self._left_to_computer = current.left_to_computer
        self._was_over = current.match.known.over
        self.is_under_way = current.is_under_way()
        if self.is_under_way:
            log.settled = log.length  # the steps of this turn too
        while self._was_over and current.ending.work():
            pass

    def lend_table(self, log: Log) -> None:
        """Takes up a match for the lesson's empty log, and starts it."""
        current = self._current
        current.teaching = True
        self._presenter.keeps_clues = False
        self._take_up(log)
        self._presenter.follow(current.match)
        current.match.start()

    def end_lesson(self) -> None:
        self._current.teaching = False
        self._presenter.keeps_clues = True

    def bring_back(self) -> Iterator[None]:
        """Drops the lesson's match at once, and gives the job that plays the old one again."""
        self.end_lesson()
        self._take_up(self._log.afresh())
        return self._replay()

    def _take_up(self, log: Log) -> None:
        self._presenter.drop_all()
        self._current.take_up(log)

    def _replay(self) -> Iterator[None]:
        current = self._current
        match = current.match
        yield from match.replay(self._log)
        match.log.settled = self._log.settled
        self._presenter.follow(match)
        self._saver.carry_on(match.log)
        current.hint = self._hint
        current.left_to_computer = self._left_to_computer
        if self._was_over:
            current.ending.job = None  # its record has been printed
