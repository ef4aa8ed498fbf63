"""Puts what the board plays into words, for the log."""

import copy

from desktop.games import narrator_of
from desktop.window.canvas import ACCENT, MUTED, TEXT
from desktop.window.journal import Journal
from desktop.window.recording import carries_on
from desktop.window.table_view import Screen, TableView, Why
from engine.events import SILENT
from engine.interface import Known
from engine.match import Match


class Commentary:
    _before: Known  # as it was before the latest event

    def __init__(self, table: TableView, journal: Journal) -> None:
        self.clue = ""  # the words of the clue that is being told
        self._table = table
        self._journal = journal
        self._match: Match | None = None

    def follow(self) -> None:
        """Keeps up with reloads and new games."""
        if not self._table.has_listener:
            self._table.listen(self._hear)
        old, match = self._match, self._table.match
        if match is old or self._table.showing == Screen.RESUME:
            return
        self._match, self._before = match, copy.deepcopy(match.known)
        if old is None or not carries_on(match.log, old.log):
            game = "The game goes on" if match.log.length else "A new game"
            self._journal.say(f"{game}, with seed {match.log.seed}.", ACCENT)

    def _hear(self, event: int, why: Why) -> None:
        self.follow()
        kit = self._table.kit
        if why == Why.REMINDER:
            self._journal.say("That turn had already ended. To pass, press Next Turn again.", TEXT)
        elif why != Why.SAMPLE:
            self._tell(event, why)
        elif (cue := kit.cue_of(event)) != SILENT:
            self._journal.say(f"That is the sound for \u201c{kit.CUES[cue]}\u201d.")

    def _tell(self, event: int, why: Why) -> None:
        """The words are for the moment before the event, which the firmware has already learnt."""
        kit = self._table.kit
        if words := narrator_of(kit.NAME).describe(event, self._before):
            sounds = kit.cue_of(event) != SILENT
            is_clue = sounds and kit.is_clue(event)
            if why == Why.STAND_IN and is_clue:
                words += " That was known, so the turn goes on."
            self._journal.say(words, TEXT if is_clue else MUTED)
            if sounds:
                self.clue = words if is_clue else ""
        if why == Why.HAPPENED:
            self._before.apply(event)
