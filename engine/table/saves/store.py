"""The layout of `nvm`: a chain of 16-byte records, appended so that nothing need be erased.

A record is a kind and a number in one byte, 13 bytes of payload, and a 15-bit CRC that runs on from
the record before. Its last byte is never 0xFF, so one that a power cut has torn is passed over.
A seal at the far end is the last thing that a write after an erase puts back: without it, the chain
may stop short, at a game of the past.
"""

from __future__ import annotations

from struct import unpack_from

from micropython import const

from engine.games import GAMES
from engine.log import Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.table.devices import Nvm

RECORD = const(16)
PAYLOAD = const(13)
_MOST_BYTES = const(4096)  # the RP2040's, which is the least of any Feather
_SLOTS = const(6)

# Kinds of record. Each comment gives the meaning of its number.
FORMAT = const(0x10)  # the version of this layout; always the first record
SLOT = const(0x20)  # which slot of choices this replaces
GAME = const(0x30)  # erases so far; the payload is game, rules version, seed (4) and options
ENDED = const(0x40)  # the game is not to be offered again
MOVES = const(0x80)  # how many log entries; a save is the records from FIRST to LAST
FIRST = const(0x10)
LAST = const(0x20)

VERSION = const(1)
_SIGNATURE = b"Labyrinth nvm"
_SEAL = b"End of Labyrinth"
_WORN = "nvm is worn out"
_BLANK = b"\xff" * RECORD


class Store:
    def __init__(self, nvm: Nvm) -> None:
        self._nvm = nvm
        self._size = min(len(nvm), _MOST_BYTES) - RECORD  # up to the seal
        self._record = bytearray(RECORD)
        self._end = 0
        self._crc = 0
        self.slots = [bytearray(_BLANK[:PAYLOAD]) for _ in range(_SLOTS)]
        self.unsaved_slots = 0  # a bit for each
        self.unfinished: Log | None = None  # as found at power-on
        self.erases = 0  # during that game
        self.is_read = False
        try:
            self._load(nvm[0 : self._size + RECORD])
        except MemoryError:  # an ESP32 needs 8 KB for each access
            print("nvm can't be read yet, so the saved game and choices are missing.")

    def read_late(self) -> None:
        """For when the first reading failed. What has been chosen since then wins."""
        chosen = [bytes(slot) for slot in self.slots]
        self._load(self._nvm[0 : self._size + RECORD])
        self.unfinished = None
        for slot, values in enumerate(chosen):
            for index, value in enumerate(values):
                if value != 0xFF:
                    self.put(slot, index, value)

    def is_written(self) -> bool:
        """Whether the choices, which were the last thing to be saved, are really in `nvm`."""
        if self.unsaved_slots:
            return False
        try:
            return bool(self._nvm[self._end - RECORD : self._end] == self._record)
        except MemoryError:
            return True  # an ESP32 checks its own writes

    def put(self, slot: int, index: int, value: int) -> None:
        if self.slots[slot][index] != value:
            self.slots[slot][index] = value
            self.unsaved_slots |= 1 << slot

    def put_all(self, slot: int, value: int) -> None:
        for index in range(PAYLOAD):
            self.put(slot, index, value)

    def capacity(self) -> int:
        """Records that are sure to be free after an erase."""
        return self._size // RECORD - 1 - _SLOTS

    def room(self) -> int:
        return (self._size - self._end) // RECORD

    def is_blank(self) -> bool:
        return not self._end

    # A write that raises leaves the store as it was, so that it can be tried again.

    def sign(self) -> None:
        crc = self._pack(0, FORMAT | VERSION, _SIGNATURE, 0, PAYLOAD)
        self._write(0, self._record)
        self._write(self._size, _SEAL)
        self._crc = crc
        self._end = RECORD

    def append(self, tag: int, source: bytes | bytearray, start: int, count: int) -> None:
        crc = self._pack(self._crc, tag, source, start, count)
        self._write(self._end, self._record)
        self._crc = crc
        self._end += RECORD

    def erase(self) -> None:
        """Starts afresh, in one write that puts the choices back first."""
        image = bytearray(b"\xff") * (self._size + RECORD)
        crc = self._pack(0, FORMAT | VERSION, _SIGNATURE, 0, PAYLOAD)
        image[:RECORD] = self._record
        end = RECORD
        for slot, payload in enumerate(self.slots):
            if min(payload) != 0xFF:
                crc = self._pack(crc, SLOT | slot, payload, 0, PAYLOAD)
                image[end : end + RECORD] = self._record
                end += RECORD
        image[self._size :] = _SEAL
        self._write(0, image)
        if self._nvm[0 : self._size + RECORD] != image:
            raise OSError(_WORN)
        self._crc = crc
        self._end = end
        self.unsaved_slots = 0

    def _write(self, start: int, data: bytes | bytearray) -> None:
        """An RP2040 doesn't check its own writes. A slice would allocate, so one byte is read."""
        end = start + len(data)
        self._nvm[start:end] = data
        if self._nvm[end - 1] != data[-1]:
            raise OSError(_WORN)

    def _pack(self, crc: int, tag: int, source: bytes | bytearray, start: int, count: int) -> int:
        """Fills `_record`, and gives its CRC."""
        record = self._record
        record[0] = tag
        for index in range(PAYLOAD):
            record[1 + index] = source[start + index] if index < count else 0xFF
        crc = _crc(crc, record)
        record[RECORD - 2] = crc & 255
        record[RECORD - 1] = crc >> 8
        return crc

    def _load(self, image: bytearray) -> None:
        self.is_read = True
        heading = None
        entries = bytearray()
        whole = 0  # entries that belong to finished saves
        for start in range(0, self._size, RECORD):
            record = image[start : start + RECORD]
            if record == _BLANK:
                continue
            self._end = start + RECORD
            crc = _crc(self._crc, record)
            sound = crc == record[RECORD - 2] | record[RECORD - 1] << 8
            if not self._crc and not (sound and record[0] == FORMAT | VERSION):
                self._end = self._size  # torn, or another program's: the first save will erase it
                return
            if not sound:
                continue
            self._crc = crc
            kind = record[0] & 0xF0
            number = record[0] & 15
            if kind & MOVES:
                if kind & FIRST:
                    entries[whole:] = b""
                entries.extend(record[1 : 1 + number])
                if kind & LAST:
                    whole = len(entries)
            elif kind == SLOT and number < _SLOTS:
                self.slots[number] = record[1 : 1 + PAYLOAD]
            elif kind in (GAME, ENDED):
                heading = record if kind == GAME else None
                whole = 0
        if self._end and image[self._size :] != _SEAL:
            self._end = self._size
        elif heading is not None and whole and heading[1] < len(GAMES):
            options = bytes(value for value in heading[7 : 1 + PAYLOAD] if value != 0xFF)
            log = Log(GAMES[heading[1]], heading[2], unpack_from("<l", heading, 3)[0], options, 0)
            log.entries = entries
            log.length = log.settled = whole
            self.unfinished = log
            self.erases = heading[0] & 15


def _crc(crc: int, record: bytearray) -> int:
    """CRC-16-CCITT, cut to 15 bits and never 0. `binascii.crc32` would allocate its result."""
    for index in range(RECORD - 2):
        mixed = crc >> 8 ^ record[index]
        mixed ^= mixed >> 4
        crc = (crc << 8 ^ mixed << 12 ^ mixed << 5 ^ mixed) & 0xFFFF
    return crc & 0x7FFF or 1
