"""Reads what a builder sets in settings.toml. A bad line costs only its own setting.

`os.getenv` is not used: it reads values differently before and after CircuitPython 10.2, and it
can't tell of a misspelt name.
"""

from __future__ import annotations

from hardware import PinError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

PREFIX = "LABYRINTH_"
PINS = {"PIEZO_PIN": "D5", "NEXT_PIN": "D6", "SWITCH_PIN": "D9", "SDA_PIN": "SDA", "SCL_PIN": "SCL"}
ADDRESSES = (0x2E, 0x2F, 0x30, 0x31)  # the build guide's, which are tried first
#: The default, the least and the most.
NUMBERS = {
    "BUS_HZ": (100000, 10000, 400000),
    "READ_DELAY_US": (500, 500, 8000),
    "CURRENT_LIMIT_MA": (150, 50, 2000),  # what the Feather's 3V pin can spare
    "STEP_MS": (15, 5, 200),
    "HOLD_MS": (600, 300, 2000),
}
DEFAULTS: dict[str, object] = {key: NUMBERS[key][0] for key in NUMBERS}
DEFAULTS.update(PINS)
DEFAULTS["ADDRESSES"] = ADDRESSES

#: Of every game, though only those of the one being played are asked for.
GAME_OPTIONS = ("LEVEL", "RIVAL", "GENTLE", "WIZARD", "OPEN", "JUNIOR", "TOGETHER", "CLASSIC")

NO_PIN = "NONE"
_BUTTONS = ("NEXT_PIN", "SWITCH_PIN")
_QUOTES = ('""', "''", "\u201c\u201d")  # some editors curl them
_SYNONYMS = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}


class Settings:
    def __init__(self, board: object, path: str = "/settings.toml") -> None:
        self._board = board
        self._unread = _read(path)
        self._pins = self._read_pins()
        given = self._read_addresses()
        self.addresses = given or ADDRESSES
        self.any_addresses = not given
        self.bus_hz = self._number("BUS_HZ")
        self.read_delay_us = self._number("READ_DELAY_US")
        self.current_limit_ma = self._number("CURRENT_LIMIT_MA")
        self.step_ms = self._number("STEP_MS")
        self.hold_ms = 0
        off = self._unread.get(PREFIX + "HOLD_MS") in ("0", "off", "false")
        if off and self.has_pin("NEXT_PIN"):
            self._take("HOLD_MS")
        else:
            self.hold_ms = self._number("HOLD_MS")

    def pin(self, key: str) -> Pin:
        if not self.has_pin(key):
            raise PinError(self._no_such_pin(key))
        pin: Pin = getattr(self._board, self._pins[key])
        return pin

    def has_pin(self, key: str) -> bool:
        return hasattr(self._board, self._pins[key])

    def _no_such_pin(self, key: str) -> str:
        return (
            f"This board has no pin {self._pins[key]}."
            f" Name another as {PREFIX}{key} in settings.toml."
        )

    def refuse_pins(self, reason: str) -> None:
        """Goes back to the default pins: all of them, or they might clash."""
        if self._pins == PINS:
            raise PinError(f"A default pin {reason}. Name others in settings.toml.")
        for key in PINS:
            if self._pins[key] != PINS[key]:
                _complain(key, reason)
        self._pins = dict(PINS)

    def choice(self, name: str, values: tuple[str, ...]) -> int:
        text = self._take(name.upper())
        if text is None:
            return 0
        if text not in values:
            text = _SYNONYMS.get(text, text)
        if text in values:
            return values.index(text)
        _complain(name.upper(), "must be one of " + ", ".join(sorted(values)))
        return 0

    def name_the_unused(self) -> None:
        for key in _BUTTONS:
            if self._pins[key] != NO_PIN and not self.has_pin(key):
                print(self._no_such_pin(key), "Playing without that button.")
        for key in GAME_OPTIONS:
            self._take(key)
        for key in self._unread:
            if not key.startswith("CIRCUITPY_"):
                print(f"settings.toml: {key} is not a setting. Is it misspelt?")

    def _take(self, key: str) -> str | None:
        return self._unread.pop(PREFIX + key, None)

    def _number(self, key: str) -> int:
        default, least, most = NUMBERS[key]
        text = self._take(key)
        if text is None:
            return default
        number = _whole_number(text)
        if least <= number <= most:
            return number
        _complain(key, f"must be a whole number from {least} to {most}")
        return default

    def _read_addresses(self) -> tuple[int, ...]:
        text = self._take("ADDRESSES")
        if text is None or text == "any":
            return ()
        found = tuple(_whole_number(word) for word in text.strip("[]").replace(",", " ").split())
        if len(found) == len(set(found)) == 4 and min(found) >= 0x2E and max(found) <= 0x4D:
            return found
        _complain("ADDRESSES", "must be any, or four different addresses from 0x2E to 0x4D")
        return ()

    def _read_pins(self) -> dict[str, str]:
        self._pins = dict(PINS)
        for key in PINS:
            name = (self._take(key) or "").upper()
            if name.isdigit():  # a Feather is printed with "5" for D5
                name = "D" + name
            exists = hasattr(self._board, name) and not callable(getattr(self._board, name))
            if exists or (name == NO_PIN and key in _BUTTONS):
                self._pins[key] = name
            elif name:
                _complain(key, "names no pin of this board")
        used = [self.pin(key) for key in PINS if self.has_pin(key)]
        if any(used.count(pin) > 1 for pin in used):
            self.refuse_pins("is among pins that clash")
        return self._pins


def _complain(key: str, reason: str) -> None:
    print(f"settings.toml: {PREFIX}{key} {reason}. Using its default.")


def _whole_number(text: str) -> int:
    """-1 if it is none."""
    try:
        return int(text.replace("_", ""), 16 if text.startswith("0x") else 10)
    except ValueError:
        return -1


def _read(path: str) -> dict[str, str]:
    """Names in upper case, and their values in lower case, out of their quotes."""
    values = {}
    try:
        with open(path, encoding="utf-8") as file:
            for line in file:
                name, _, value = line.split("#")[0].lstrip("\ufeff").partition("=")
                value = value.strip()
                if len(value) > 1 and value[0] + value[-1] in _QUOTES:
                    value = value[1:-1].strip()
                if name.strip():
                    values[name.strip().upper()] = value.lower() or "?"
    except OSError:
        pass  # there need be no file
    except UnicodeError:
        print("settings.toml is not saved as UTF-8. Using the defaults for the rest of it.")
    return values
