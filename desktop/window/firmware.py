"""The firmware on the simulator, with what the window keeps of it: the log, record and save."""

import re
import sys
from collections.abc import Mapping
from pathlib import Path

from desktop.errors import Failure
from desktop.records.recorder import Recorder
from desktop.window.canvas import TEXT
from desktop.window.commentary import Commentary
from desktop.window.journal import Journal
from desktop.window.recording import Recording
from desktop.window.save_file import SaveFile
from desktop.window.table_view import Screen, TableView
from desktop.window.wiring import lines_for, names_in, wired

_GREETING = re.compile(r"Labyrinth (is ready|\d)")
_DEFAULTS = {"current_limit_ma": "500"}  # there is no 3V pin to spare, and so no need to dim
_NO_FIGURES = {"figures": "off"}  # the window moves them itself
_WARNING = "#ff9d7a"


def game_in(settings: str) -> str:
    """The game that the firmware starts with."""
    sim, _ = wired(settings)
    return TableView(sim).kit.NAME


class Firmware:
    """`settings` is a settings.toml, and `chosen` overrides it, by names such as "rival".

    The board's memory is kept at `save_path`, if there is one, from one run to the next.
    """

    def __init__(
        self,
        settings: str,
        chosen: Mapping[str, str],
        seed: int | None,
        recorder: Recorder,
        save_path: Path | None = None,
    ) -> None:
        settings = "\n".join([lines_for(_DEFAULTS), settings, lines_for({**chosen, **_NO_FIGURES})])
        self.journal = Journal()
        self._save_file = SaveFile(save_path, self.warn)
        self.sim, self.pins = wired(settings, seed, self._save_file.read(names_in(settings)))
        self.table = TableView(self.sim)
        self.commentary = Commentary(self.table, self.journal)
        self._recording = Recording(recorder)
        self._console_read = 0
        self._nvm_writes = 0
        self.watch()

    def step(self) -> None:
        """One pass of its loop."""
        self.sim.step()
        if not self.sim.running or not self.table.has_listener:  # it has just reloaded
            self.watch()

    def watch(self) -> None:
        """Keeps up with the firmware. Call it often."""
        self._read_console()
        if not self.sim.running:
            raise Failure("The firmware has stopped. Please report the lines above.")
        self.commentary.follow()
        if not self.table.is_teaching and not self.table.is_catching_up:
            self._recording.follow(self.table.match.log)
        self._keep_nvm()

    def close(self) -> None:
        """Saves the game to the very step, where a board would wait for the turn's end."""
        if self.sim.running:
            self.table.save_now()
            self._keep_nvm()

    def warn(self, words: str) -> None:
        print(words, file=sys.stderr)
        self.journal.say(words, _WARNING)

    def _keep_nvm(self) -> None:
        if self.sim.nvm.writes != self._nvm_writes:
            self._nvm_writes = self.sim.nvm.writes
            self._save_file.write(bytes(self.sim.nvm.data))

    def _read_console(self) -> None:
        """The console goes to the terminal. What is meant for a person goes to the log too."""
        console = self.sim.console
        end = console.rfind("\n") + 1
        lines, self._console_read = console[self._console_read : end].splitlines(), end
        for line in lines:
            line = re.sub(r"[^ -~]", "?", line[:300])  # it may quote a file that is no text at all
            if line.startswith(("settings.toml", "The saved game")):
                self.warn(line)
            elif not _GREETING.match(line):
                print(line, flush=True)
                if self.table.showing == Screen.SELF_TEST:
                    self.journal.say(line, TEXT)
