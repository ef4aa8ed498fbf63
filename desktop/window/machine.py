"""The firmware on the simulator, with what the window keeps of it: the log and the record."""

import copy
import re
from collections.abc import Mapping

import click

from desktop.games import narrator_of
from desktop.records.recorder import Recorder
from desktop.window.canvas import ACCENT, MUTED, TEXT
from desktop.window.journal import Journal
from desktop.window.table_view import Heard, Screen, TableView
from desktop.window.wiring import wired
from engine import games
from engine.events import SILENT
from engine.interface import Known
from engine.log import Log
from engine.match import Match
from hardware.settings import PREFIX

_READY = "Labyrinth is ready"
_WARNING = "#ff9d7a"


def game_in(settings: str) -> str:
    """The game that the firmware starts with."""
    sim, _ = wired(settings)
    return TableView(sim).kit.NAME


class Machine:
    """`settings` is a settings.toml, and `chosen` overrides it, by names such as "rival"."""

    def __init__(
        self, settings: str, chosen: Mapping[str, str], seed: int | None, recorder: Recorder
    ) -> None:
        for name, value in chosen.items():
            settings += f'\n{PREFIX}{name.upper()} = "{value}"'
        self.sim, self.pins = wired(settings, seed)
        self.table = TableView(self.sim)
        self.journal = Journal()
        self.clue = ""  # the words of the clue that is being told
        self._recorder = recorder
        self._recorded: Log | None = None
        self._match: Match | None = None
        self._before: Known  # as it was before the latest event
        self._read = 0  # of the console
        self.watch()

    def watch(self) -> None:
        """Keeps up with the firmware. Call it often."""
        self._read_console()
        if not self.sim.running:
            raise click.ClickException("The firmware has stopped. Please report the lines above.")
        self.table.listen(self._hear)
        self._follow_match()
        self._record(self.table.match.log)

    def _follow_match(self) -> None:
        old, match = self._match, self.table.match
        if match is old:
            return
        self._match, self._before = match, copy.deepcopy(match.known)
        if old is None or not _carries_on(match.log, old.log):
            self.journal.say(f"A new game, with seed {match.log.seed}.", ACCENT)

    def _hear(self, heard: Heard) -> None:
        """The words are for the moment before the event, which the firmware has already learnt."""
        self._follow_match()
        kit, plain = self.table.kit, heard.event
        cue = kit.cue_of(plain)
        if heard.is_preview:
            if cue != SILENT:
                self.journal.say(f"That is the sound for \u201c{kit.CUES[cue]}\u201d.")
            return
        if words := narrator_of(kit.NAME).describe(plain, self._before):
            if heard.is_stand_in:
                words += " That was known, so the turn goes on."
            is_clue = cue != SILENT and kit.is_clue(plain)
            self.journal.say(words, TEXT if is_clue else MUTED)
            if cue != SILENT:
                self.clue = words if is_clue else ""
        if not heard.is_stand_in:
            self._before.apply(plain)

    def _record(self, log: Log) -> None:
        """Follows a copy of the log, since a hint makes the firmware replace its own."""
        if not log.length:
            return
        if self._recorded is None or not _carries_on(log, self._recorded):
            self._recorded = Log(log.game, log.rules, log.seed, log.options, len(log.entries))
            self._recorder.follow(games.load(log.game), self._recorded)
        for entry in log.entries[self._recorded.length : log.length]:
            self._recorded.append(entry)
        self._recorded.overflowed = log.overflowed
        self._recorder.catch_up()

    def _read_console(self) -> None:
        """The console goes to the terminal. What is meant for a person goes to the log too."""
        console = self.sim.console
        end = console.rfind("\n") + 1
        lines, self._read = console[self._read : end].splitlines(), end
        for line in lines:
            line = re.sub(r"[^ -~]", "?", line[:300])  # it may quote a file that is no text at all
            if line.startswith("settings.toml"):
                click.echo(line, err=True)
                self.journal.say(line, _WARNING)
            elif not line.startswith(_READY):
                click.echo(line)
                if self.table.showing == Screen.SELF_TEST:
                    self.journal.say(line, TEXT)


def _carries_on(log: Log, earlier: Log) -> bool:
    return (log.game, log.seed) == (earlier.game, earlier.seed) and log.length >= earlier.length
