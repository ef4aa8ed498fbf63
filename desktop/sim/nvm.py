"""`microcontroller.nvm`: flash that erases as a whole, and that a power cut can catch at work."""

import random
from collections.abc import Callable
from typing import Any, Literal

from desktop.sim.clock import Clock, PowerCut
from desktop.sim.feathers import Feather

ERASED = b"\xff"
WRITE_US = 400
BYTE_US = 3


class Flash:
    """The memory itself, which outlasts every boot.

    Faults are staged through the attributes set first in `__init__`, and the `cut_power` methods.
    """

    def __init__(
        self, clock: Clock, feather: Feather, preset: bytes, power_off: Callable[[], None]
    ) -> None:
        if len(preset) > feather.nvm_bytes:
            raise ValueError(f"the {feather.name} has only {feather.nvm_bytes} bytes of nvm")
        # An ESP32-S3 allocates 8 KB for each read or write. So many of the next find no room.
        self.memory_errors: float = 0
        # Worn out, it "refuses" a write with RuntimeError, or "forgets" it and reports nothing.
        self.worn: Literal["refuses", "forgets"] | None = None

        self.data = bytearray(preset.ljust(feather.nvm_bytes, ERASED))
        self.write_times: list[float] = []
        self.erase_times: list[float] = []
        self.programmed = 0  # bytes, counting those put back after an erase
        self._clock = clock
        self._feather = feather
        self._power_off = power_off
        self._cut_at_byte: int | None = None
        self._cut_in_erase = False

    @property
    def writes(self) -> int:
        return len(self.write_times)

    @property
    def erases(self) -> int:
        return len(self.erase_times)

    def cut_power_after(self, n_bytes: int) -> None:
        """Lets so many more bytes be programmed, and cuts the power before the next."""
        self._cut_at_byte = self.programmed + n_bytes

    def cut_power_during_erase(self) -> None:
        self._cut_in_erase = True

    def allocate(self) -> None:
        if self.memory_errors > 0:
            self.memory_errors -= 1
            raise MemoryError(f"memory allocation failed, allocating {len(self.data)} bytes")

    def write(self, start: int, values: bytes) -> None:
        self.allocate()
        self.write_times.append(self._clock.ms)
        if self.worn:
            self._clock.advance(WRITE_US)
            if self.worn == "refuses":
                raise RuntimeError("Unable to write to nvm.")
            return
        end = start + len(values)
        blank = not self.data[start:end].strip(ERASED)
        if not (blank and self._feather.appends_without_erase):
            image = bytes(self.data[:start] + values + self.data[end:])
            self._erase()
            start, values = 0, image.rstrip(ERASED)
        self._clock.advance(WRITE_US)
        for index, value in enumerate(values, start):
            if self.programmed == self._cut_at_byte:
                self._cut_at_byte = None
                self._cut_power()
            self._clock.advance(BYTE_US)
            self.data[index] = value
            self.programmed += 1

    def _cut_power(self) -> None:
        self._power_off()
        raise PowerCut

    def _erase(self) -> None:
        self.erase_times.append(self._clock.ms)
        size = len(self.data)
        # Half-way through an erase, some bits have risen and others have not.
        risen = random.Random(self.erases).getrandbits(size * 8)
        self.data[:] = (int.from_bytes(self.data) | risen).to_bytes(size)
        if self._cut_in_erase:
            self._cut_in_erase = False
            self._cut_power()
        self._clock.advance(self._feather.erase_us)
        self.data[:] = ERASED * size


class ByteArray:
    """The firmware's view of the flash: indexes and plain slices, and no buffer protocol."""

    __slots__ = ("_check_power", "_flash")

    def __init__(self, flash: Flash, check_power: Callable[[], None]) -> None:
        self._flash = flash
        self._check_power = check_power

    def __len__(self) -> int:
        return len(self._flash.data)

    def __getitem__(self, index: int | slice) -> int | bytearray:
        if isinstance(index, slice):
            self._span(index)
        self._flash.allocate()
        return self._flash.data[index]

    def __setitem__(self, index: int | slice, value: Any) -> None:
        self._check_power()
        if not isinstance(index, slice):
            self._flash.write(range(len(self))[index], bytes((value,)))
            return
        span = self._span(index)
        values = bytes(memoryview(value))
        if len(values) != len(span):
            raise ValueError("Slice and value different lengths.")
        self._flash.write(span.start, values)

    def _span(self, index: slice) -> range:
        if index.step not in (None, 1):
            raise NotImplementedError("only slices with step=1 (aka None) are supported")
        return range(len(self))[index]
