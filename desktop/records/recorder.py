"""Writes records: one as text, or one after another into a file as the games go."""

import contextlib
import functools
import io
import os
import sys
from pathlib import Path

from desktop.records import RecordError
from engine.interface import Kit
from engine.log import Log
from engine.record import RecordWriter


def text_of(kit: Kit, log: Log) -> str:
    text = io.StringIO()
    writer = RecordWriter(kit, log, functools.partial(print, file=text))
    writer.begin()
    while writer.advance():
        pass
    writer.finish()
    return text.getvalue()


class Recorder:
    """With no path, it writes nothing. A disk that fails ends the record, never the game."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._file = None
        self._writer: RecordWriter | None = None
        if path is None:
            return
        try:
            self._file = path.open("a", encoding="ascii")
        except OSError as error:
            raise RecordError(f"Can't write the record {path}: {error.strerror}.") from error
        if os.fstat(self._file.fileno()).st_size:
            self._file.close()
            raise RecordError(f"{path} already exists. Name another file, or delete that one.")

    def follow(self, kit: Kit, log: Log) -> None:
        """Ends the last game's record, and begins this one's."""
        self._finish()
        self._writer = RecordWriter(kit, log, self._write)
        self._writer.begin()

    def catch_up(self) -> None:
        while self._writer and self._writer.advance():
            pass

    def close(self) -> None:
        self._finish()
        self._shut_file()

    def _finish(self) -> None:
        self.catch_up()
        if self._writer:
            self._writer.finish()
            self._writer = None

    def _write(self, *words: object, sep: str = " ", end: str = "\n") -> None:
        if self._file is None:
            return
        try:
            print(*words, sep=sep, end=end, file=self._file, flush=True)
        except OSError as error:
            print(f"The record {self._path} stops here: {error.strerror}.", file=sys.stderr)
            self._shut_file()

    def _shut_file(self) -> None:
        if self._file is not None:
            with contextlib.suppress(OSError):  # every write was flushed, and a failure reported
                self._file.close()
            self._file = None
