"""The loop: reads the keys, tells the game, plays its cues, repaints and saves."""

from __future__ import annotations

from micropython import const

from engine import games
from engine.events import NO_EVENT
from engine.grid import NOWHERE
from engine.loading import forget
from engine.log import Log
from engine.match import Match
from engine.media import DARK, GUIDE, LANTERN
from engine.media.frame import BEAT_MS, Frame
from engine.media.inks import ORANGE
from engine.table.gestures import Gestures
from engine.table.presenter import Presenter
from engine.table.saves import choices as chosen
from engine.table.saves.choices import Choices
from engine.table.saves.saver import Saver
from engine.table.saves.store import Store
from engine.table.screens.play import Play
from engine.table.voice import CLICK, TROUBLE, Voice
from engine.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.table.devices import Buttons, Nvm, Piezo, Screen, Settings, Ticks, Trellis

IDLE_MS = const(5 * 60 * 1000)
CHOICES_SETTLE_MS = const(1000)  # a walk through the menu is then one write, not many
ALARM_EVERY_MS = const(10000)
_BOARD_MIDDLES = bytes((9, 10, 17, 18, 13, 14, 21, 22, 41, 42, 49, 50, 45, 46, 53, 54))


class Table:
    play: Play  # kept while another screen is open
    screen: Screen

    def __init__(
        self,
        *,
        settings: Settings,
        trellis: Trellis,
        piezo: Piezo,
        buttons: Buttons,
        nvm: Nvm,
        ticks: Ticks,
        new_seed: Callable[[], int],
        reload: Callable[[], None],
    ) -> None:
        self._step_ms = settings.step_ms
        self._buttons = buttons
        self._new_seed = new_seed
        self._frame = Frame()
        self._beat = 0
        self._beat_at = self._touched_at = ticks()
        self._first = NOWHERE
        self._idle = False
        self._alarmed_at: int | None = None
        self.trellis = trellis
        self.ticks = ticks
        self.reload = reload
        self.touched = False
        self.may_hold = settings.hold_ms > 0
        self.store = Store(nvm)
        self.saver = Saver(self.store)
        self.choices = Choices(chosen.TABLE_CHOICES, settings, self.store, chosen.TABLE_SLOT)
        game = self.choices.values[chosen.GAME]
        self.kit = games.load(games.GAMES[game])
        self.options = Choices(
            self.kit.OPTIONS, settings, self.store, chosen.FIRST_GAME_SLOT + game
        )
        self.voice = Voice(piezo, ticks)
        self.presenter = Presenter(self.kit, self.voice, ticks)
        self.gestures = Gestures(self, settings.hold_ms)
        # Taking a bound method allocates, so these are taken once.
        self._on_key = self.gestures.on_key
        self._on_button = self.gestures.on_button
        self._serve = self.voice.serve
        self._inherited = bytearray(self.options.values)
        self.voice.muted = bool(self.choices.values[chosen.MUTE])
        self.set_pace()
        self._arrange_keys()
        self.adopt(self._fresh_match())

    def _arrange_keys(self) -> None:
        from engine.table.saves.layout import squares_of_keys

        self.trellis.arrange(squares_of_keys(self.store.slots[chosen.LAYOUT_SLOT]))
        forget("engine.table.saves.layout")

    def start(self) -> None:
        """Makes the first sound: a new game's, or the offer of an unfinished one."""
        saved = self.store.unfinished
        self.store.unfinished = None
        if saved is not None and saved.game == self.kit.NAME:
            from engine.table.screens.resume import Resume

            self.open(Resume(self, saved))
        else:
            self.begin()

    def step(self) -> None:
        """One pass: the keys, then at most one slice of anything else, the piezo between."""
        voice = self.voice
        presenter = self.presenter
        self.trellis.poll(self._on_key, self._serve)
        self.gestures.step(self.ticks())
        self._buttons.poll(self._on_button)
        voice.serve()
        now = self.ticks()
        if since(self._beat_at, now) >= BEAT_MS:
            self._next_beat(now)
        if presenter.stale:
            self._paint()
        elif not presenter.step() and not self.trellis.refresh():
            self._work(now)
        voice.serve()

    def _work(self, now: int) -> None:
        if self.play.match.game.work() or not self.presenter.is_idle():
            return
        if not self.voice.playing:
            self.play.match.game.prepare()
            if self.saver.step(since(self._touched_at, now) >= CHOICES_SETTLE_MS):
                return
            if self.trellis.trouble:
                self._see_to_trouble(now)
        self.screen.work()

    def _see_to_trouble(self, now: int) -> None:
        self.trellis.mend()
        due = self._alarmed_at is None or since(self._alarmed_at, now) >= ALARM_EVERY_MS
        if due and self.trellis.trouble and not self._idle:
            self._alarmed_at = now
            self.voice.play(TROUBLE, insist=True)

    # Lights

    def lights(self) -> int:
        lights = self.choices.values[chosen.LIGHTS]
        return LANTERN if lights == DARK and self.kit.NEEDS_LIGHTS else lights

    def repaint(self, first: int = NOWHERE) -> None:
        self.presenter.stale = True
        if first != NOWHERE:
            self._first = first

    def paint_cue(self, frame: Frame) -> None:
        presenter = self.presenter
        if presenter.event != NO_EVENT:
            beats = since(presenter.changed_at, self.ticks()) // BEAT_MS
            self.play.view.paint_cue(frame, presenter.event, beats)

    def _next_beat(self, now: int) -> None:
        self._beat_at = now
        self._beat = (self._beat + 1) & 0xFFFF
        self._idle = self._idle or since(self._touched_at, now) >= IDLE_MS
        self.repaint()

    def _paint(self) -> None:
        frame = self._frame
        self.presenter.stale = False
        frame.clear()
        self.screen.paint(frame, self._beat)
        if self.trellis.trouble and self._beat & 4:
            frame.put_all(_BOARD_MIDDLES, ORANGE)
        brightness = chosen.BRIGHTNESS_LEVELS[self.choices.values[chosen.BRIGHTNESS]]
        self.trellis.show(frame.inks, brightness // 4 if self._idle else brightness, self._first)
        self._first = NOWHERE

    # For the gestures and the screens

    def wake(self) -> None:
        self._touched_at = self.ticks()
        self._idle = False
        self.touched = True

    def is_deaf(self) -> bool:
        """Whether a press is to be dropped. The game's unfinished work may yet pass the turn."""
        while not self.presenter.is_deaf():
            if self.screen is not self.play or not self.play.match.game.work():
                break
        return self.presenter.is_deaf()

    def click(self) -> None:
        if not self.presenter.is_deaf():
            self.presenter.make_way()
            self.voice.play(CLICK)
        self.repaint()

    def set_pace(self) -> None:
        self.presenter.set_pace(bool(self.choices.values[chosen.PACE]), self._step_ms)

    def open(self, screen: Screen) -> None:
        self.screen = screen
        self.gestures.drop_hold()
        self.repaint()
        if screen is self.play:
            forget(
                "engine.table.screens.resume",
                "engine.table.screens.selftest",
                "engine.table.screens.set_table",
            )
            forget("engine.table.screens.menu", "engine." + self.kit.NAME + ".menu")

    def open_menu(self) -> None:
        self.voice.stop()  # the import would hold a note
        from engine.table.screens.menu import Menu

        self.open(Menu(self))

    def open_self_test(self) -> None:
        self.voice.stop()
        from engine.table.screens.selftest import SelfTest

        self.open(SelfTest(self))

    # Matches

    def new_match(self, log: Log, watched: bool = False) -> Match:
        return Match(self.kit, log, watched or self.choices.values[chosen.LIGHTS] == GUIDE)

    def adopt(self, match: Match) -> None:
        self.play = Play(self, match)
        self.presenter.follow(match)
        self.presenter.on_cue_end = self.play.on_cue_end

    def begin(self) -> None:
        """Starts the match that has been adopted."""
        self.saver.follow(self.play.match.log)
        self.presenter.make_way()
        self.presenter.forget_clues()
        self.open(self.play)
        self.play.match.start()

    def new_game(self) -> None:
        self.voice.stop()
        self.saver.end_game()
        self.adopt(self._fresh_match())
        self.begin()

    def inherit_options(self) -> None:
        """Keeps what the game's commands have changed, such as the level, for the next game."""
        values = self.options.values
        inherited = self._inherited
        for place in range(len(values)):
            inherited[place] = values[place]
        self.play.match.game.bequeath(inherited)
        for place in range(len(values)):
            if inherited[place] != values[place]:
                self.options.choose(place, inherited[place])

    def _fresh_match(self) -> Match:
        kit = self.kit
        return self.new_match(
            Log(kit.NAME, kit.RULES, self._new_seed(), bytes(self.options.values))
        )
