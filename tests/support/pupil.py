"""Somebody who takes a lesson on the simulated board."""

from engine.grid import NOWHERE, name_of
from engine.table import screens
from engine.table.screens import lesson
from tests.support.board import Board
from tests.support.mishaps import NEXT_PIN, toml


class Pupil(Board):
    """Keywords are settings. `topics` lists those that have been taught."""

    def __init__(self, seed=1, pass_us=8000, **settings):
        super().__init__(seed, pass_us=pass_us, settings=toml(**{"pace": "quick"} | settings))
        self.topics = []
        self.run_until(lambda: not self.game.work())
        self.settle()

    @property
    def lesson(self):
        assert self.table.showing == screens.LESSON
        return self.table.screen

    def begin_lesson(self):
        self.play("menu")
        self.play(self.menu_key("Lesson"))

    def awaited(self):
        """Waits until a press is wanted, and gives it as `play` takes it, or None at the end."""
        table, screen = self.table, self.lesson

        def wants_figure():
            return table.presenter.is_idle() and table.current.awaits_hands()

        self.run_until(
            lambda: wants_figure() or screen.is_due() or screen.stage != lesson.TEACHING, 30_000
        )
        if wants_figure():
            return name_of(table.current.hands.figures.key())
        if screen.stage != lesson.TEACHING:
            return None
        if self.topics[-1:] != [screen.step.topic]:
            self.topics.append(screen.step.topic)
        if screen.step.key == NOWHERE:
            return "any"
        return name_of(screen.step.key) + ":hold" * screen.step.hold

    def follow(self, room="b2", until=None, button=False):
        """Does what is asked, up to a topic or to the end."""
        while (move := self.awaited()) and not (until and until in self.topics):
            hands = self.table.current.hands
            if hands is not None and move.startswith(self._last_move):
                self.run_until(lambda: not hands.are_settling(self.table._ticks()))  # noqa: B023
            self._last_move = move[:2]
            if button and move.endswith("hold"):
                self.tap_button(NEXT_PIN)
            else:
                self.play(room if move == "any" else move)

    _last_move = "none"

    def wait_for_game(self):
        self.run_until(lambda: self.table.showing != screens.LESSON, 60_000)
        self.settle()
