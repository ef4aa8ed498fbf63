"""The menu screen. A bright key is on, or is an action; a dim one is off."""

from __future__ import annotations

from engine.events import NO_EVENT, THINKING
from engine.log import Log
from engine.media import GUIDE, entries
from engine.media.frame import Frame
from engine.media.inks import DIM, WHITE
from engine.table import gestures
from engine.table.saves.choices import GAME, LIGHTS, MUTE, PACE
from engine.table.screens import menu_keys
from engine.table.voice import CLICK, CLOSING, OPENING, REFUSAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.media.entries import Entry
    from engine.table.table import Table


class Menu:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._job: Iterator[None] | None = None  # presses wait until it is done
        self._picture = Frame()
        self.entries = list(menu_keys.TABLE_ENTRIES) + table.kit.menu_entries()
        self.asking: Entry | None = None  # the action that waits for CONFIRM
        self._draw()
        table.presenter.make_way()
        table.voice.play(OPENING)

    def can_hold(self, square: int) -> bool:
        return False

    def handle(self, gesture: int) -> None:
        if self._job is not None or gesture == gestures.FIVE_PRESSES:
            return
        self._table.presenter.make_way()
        asked = self.asking
        self.asking = None
        if asked is not None and gesture == menu_keys.CONFIRM.square:
            self._give_up_game(asked)
        elif gesture in gestures.CORNERS or gesture in (gestures.MENU, gestures.NEXT_BUTTON):
            self._leave()
        elif asked is not None:
            self._table.voice.play(CLICK)
        else:
            for entry in self.entries:
                if entry.square == gesture:
                    self._use(entry)
        self._draw()

    def work(self) -> None:
        if self._job is not None and not self._table.voice.playing:
            for _ in self._job:
                return
            self._job = None

    def paint(self, frame: Frame, beat: int) -> None:
        if self._job is not None:
            frame.put(24 + (beat & 7), WHITE + DIM)
        elif self._table.presenter.event != NO_EVENT:
            self._table.paint_cue(frame)
        else:
            frame.copy(self._picture.inks)
            if self.asking is not None and beat & 3:
                frame.put(menu_keys.CONFIRM.square, menu_keys.CONFIRM.ink)

    def is_on(self, entry: Entry) -> bool:
        choices = self._table.choices.values
        options = self._table.options.values
        if entry.kind == entries.CHOOSE:
            return choices[entry.subject] == entry.value
        if entry.kind == entries.TOGGLE:
            return bool(choices[entry.subject])
        if entry.kind == entries.OPTION:
            return options[entry.subject] == entry.value
        if entry.kind == entries.OPTION_TOGGLE:
            return options[entry.subject] & entry.value == entry.value
        if entry.option is not None:
            return options[entry.option] & entry.value == entry.value
        if entry.kind == entries.ACTION and entry.subject == menu_keys.SWITCH_GAME:
            return choices[GAME] == entry.value
        return entry.kind != entries.PREVIEW

    def _draw(self) -> None:
        picture = self._picture
        picture.clear()
        for corner in gestures.CORNERS:
            picture.put(corner, WHITE + DIM)
        for entry in self.entries if self.asking is None else (self.asking,):
            picture.put(entry.square, entry.ink if self.is_on(entry) else entry.ink + DIM)

    def _leave(self) -> None:
        self._table.open(self._table.play)
        self._table.voice.play(CLOSING)

    def _use(self, entry: Entry) -> None:
        table = self._table
        if entry.kind == entries.PREVIEW:
            table.presenter.preview(entry.subject)
        elif entry.kind == entries.COMMAND:
            if entry.option is None:
                table.open(table.play)
            table.play.command(entry.subject)
        elif entry.kind == entries.ACTION:
            self._act(entry)
        else:
            self._choose(entry)
            table.voice.play(CLICK)

    def _choose(self, entry: Entry) -> None:
        table = self._table
        place = entry.subject
        if entry.kind == entries.OPTION:
            self._choose_option(place, entry.value)
        elif entry.kind == entries.OPTION_TOGGLE:
            self._choose_option(place, table.options.values[place] ^ entry.value)
        elif entry.kind == entries.TOGGLE:
            table.choices.choose(place, table.choices.values[place] ^ 1)
            table.voice.muted = bool(table.choices.values[MUTE])
        else:
            table.choices.choose(place, entry.value)
            if place == PACE:
                table.set_pace()
            elif place == LIGHTS and entry.value == GUIDE:
                self._job = self._watch()

    def _choose_option(self, place: int, value: int) -> None:
        table = self._table
        log = table.play.match.log
        table.options.choose(place, value)
        if not log.settled and log.options[place] != value:
            table.new_game()  # it has not begun, so it takes the option at once
            table.open(self)

    def _act(self, entry: Entry) -> None:
        table = self._table
        action = entry.subject
        if action == menu_keys.SELF_TEST:
            table.open_self_test()
        elif action == menu_keys.SET_TABLE:
            from engine.table.screens.set_table import Setting

            table.open(Setting(table))
        elif action == menu_keys.LAST_CLUE:
            if not table.presenter.repeat_clues():
                table.voice.play(REFUSAL)
        elif action == menu_keys.HINT:
            table.voice.play(CLICK)
            self._job = self._advise()
        elif action == menu_keys.PRINT_RECORD:
            table.voice.play(CLICK)
            self._job = self._print_record()
        elif action == menu_keys.SWITCH_GAME and self.is_on(entry):
            table.voice.play(CLICK)
        elif table.play.is_under_way():
            self.asking = entry
            table.voice.play(REFUSAL)
        else:
            self._give_up_game(entry)

    def _give_up_game(self, entry: Entry) -> None:
        if entry.subject == menu_keys.NEW_GAME:
            self._table.new_game()
        else:
            self._table.voice.play(CLOSING)
            self._job = self._switch_game(entry.value)

    def _switch_game(self, game: int) -> Iterator[None]:
        """Reloads, so that only one game is ever in memory."""
        table = self._table
        table.saver.give_up()
        table.choices.choose(GAME, game)
        while table.saver.step(True):
            yield
        table.reload()

    def _watch(self) -> Iterator[None]:
        """Plays the log again into a match that is watched, if this one was not."""
        table = self._table
        old = table.play.match
        log = old.log
        if old.watched or old.known.over or log.overflowed:
            return
        match = table.new_match(Log(log.game, log.rules, log.seed, log.options), watched=True)
        yield from match.replay(log)
        match.log.settled = log.settled
        table.adopt(match)
        table.saver.carry_on(match.log)
        table.inherit_options()

    def _advise(self) -> Iterator[None]:
        table = self._table
        yield from self._watch()
        match = table.play.match
        if match.known.over or not match.watched:
            table.voice.play(REFUSAL)
            return
        adviser = table.kit.new_player(match, True)
        command = THINKING
        while command == THINKING:
            yield
            command = adviser.think()
        table.play.hint = command
        self._leave()

    def _print_record(self) -> Iterator[None]:
        record = self._table.play.record
        record.begin()
        while record.advance():
            yield
        record.finish()
