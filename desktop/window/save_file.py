"""The simulated board's `nvm` in a file, so that a game and the menu's choices outlast a window."""

import contextlib
import os
from collections.abc import Callable, Collection
from pathlib import Path

from desktop.sim import FEATHERS
from desktop.sim.nvm import ERASED
from desktop.window.wiring import FEATHER
from engine import games
from engine.table.saves import choices
from engine.table.saves.saver import Saver
from engine.table.saves.store import Store

_SIZE = FEATHERS[FEATHER].nvm_bytes


class SaveFile:
    """With no path, it keeps nothing. A file that fails costs the save, and never the game."""

    def __init__(self, path: Path | None, warn: Callable[[str], None]) -> None:
        self._path = path
        self._warn = warn

    def read(self, named: Collection[str]) -> bytes:
        """The `nvm` to start with. The choices that are `named` are left to the settings."""
        if self._path is None:
            return b""
        try:
            with self._path.open("rb") as file:
                image = file.read(_SIZE + 1)
        except (FileNotFoundError, NotADirectoryError):
            return b""
        except OSError as error:
            self._warn(f"Can't read the saved game in {self._path}: {error.strerror}.")
            self._path = None  # what could not be read is not written over
            return b""
        if len(image) != _SIZE or _is_foreign(kept := Store(bytearray(image))):
            self._warn(f"The saved game in {self._path} is damaged, so this one starts afresh.")
            return b""
        return _rewritten(kept, named)

    def write(self, image: bytes) -> None:
        """All or nothing."""
        if self._path is None:
            return
        draft = self._path.with_suffix(f".{os.getpid()}")
        try:
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(image)
            draft.replace(self._path)
        except OSError as error:
            self._warn(f"Can't save the game in {self._path}: {error.strerror}.")
            self._path = None
            with contextlib.suppress(OSError):
                draft.unlink()


def _is_foreign(store: Store) -> bool:
    """A store that can't be read claims to be full, so that the first save erases it."""
    return not store.room() and store.unfinished is None and set(b"".join(store.slots)) == {0xFF}


def _rewritten(kept: Store, named: Collection[str]) -> bytes:
    """A stored choice beats a setting, so those that are named are left out.

    So is the layout of the keys, which a self-test with stray clicks would scramble for good.
    """
    image = bytearray(ERASED * _SIZE)
    store = Store(image)
    saver = Saver(store)
    if kept.unfinished is not None:
        saver.follow(kept.unfinished)
        kept.put(choices.TABLE_SLOT, choices.GAME, games.GAMES.index(kept.unfinished.game))
    options = {choices.TABLE_SLOT: choices.TABLE_CHOICES}
    for slot, game in enumerate(games.GAMES, choices.FIRST_GAME_SLOT):
        options[slot] = games.load(game).OPTIONS
    for slot in options:
        for index, (name, _) in enumerate(options[slot]):
            if name not in named:
                store.put(slot, index, kept.slots[slot][index])
    while saver.step(True):
        pass
    return bytes(image)
