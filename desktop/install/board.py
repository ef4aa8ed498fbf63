"""Tells from its drive which board this is, and whether it can run the game."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from desktop.install import InstallError, manifest
from desktop.install.contents import SETTINGS
from desktop.install.folder import locate

OLDEST_CIRCUITPYTHON = 9
DOWNLOADS = "https://circuitpython.org/downloads"
BOOT_OUT = "boot_out.txt"
BOOTLOADER_INFO = "INFO_UF2.TXT"
OUR_FEATHERS = "a Feather RP2040, M4 Express, nRF52840 or ESP32-S3"

_BANNER = re.compile(
    r"CircuitPython (?P<version>\d{1,3}\.\S+) on [^;\n]*;(?P<name>.+) with (?P<chip>.+)"
)
_UID = re.compile(r"^UID: *(\w+)", re.MULTILINE)
_OUR_FEATHER = re.compile(r"Adafruit Feather (RP2040|M4|nRF52840|ESP32-?S3)\b", re.IGNORECASE)
_PIN_SETTING = re.compile(r"^[ \t]*LABYRINTH_\w+_PIN[ \t]*=", re.IGNORECASE | re.MULTILINE)
_MODEL = re.compile(r"^Model: *(?:Adafruit )?(.*\S)", re.MULTILINE)

#: The board, and its page at circuitpython.org, by the model that its bootloader names.
_BOOTLOADERS = {
    "Raspberry Pi RP2": ("Feather RP2040", "adafruit_feather_rp2040"),  # as on every RP2040
    "Feather M4 Express": ("Feather M4 Express", "feather_m4_express"),
    "Feather nRF52840 Express": ("Feather nRF52840 Express", "feather_nrf52840_express"),
    "Feather ESP32-S3 No PSRAM": ("Feather ESP32-S3 No PSRAM", "adafruit_feather_esp32s3_nopsram"),
    "Feather ESP32-S3": (
        "Feather ESP32-S3 with 2 MB of PSRAM",
        "adafruit_feather_esp32s3_4mbflash_2mbpsram",
    ),
}


@dataclass(frozen=True)
class Board:
    name: str
    chip: str
    version: str
    #: The same as its USB serial number. Empty if the drive doesn't tell.
    uid: str

    @property
    def major(self) -> int:
        return int(self.version.partition(".")[0])

    @property
    def is_our_feather(self) -> bool:
        return bool(_OUR_FEATHER.match(self.name))

    def __str__(self) -> str:
        return f"{self.name} with CircuitPython {self.version}"


def identify(drive: Path) -> Board:
    if not drive.is_dir():
        raise InstallError(
            f"There is no drive at {drive}.\n"
            "Plug the Feather in, and leave the drive's name out to have it found."
        )
    remedy = "Press the Feather's Reset button, which writes that file anew, and run this again."
    boot_out = locate(drive, BOOT_OUT)
    if not boot_out.is_file():
        refuse_bootloader(drive)
        raise InstallError(
            f"{drive} has no {BOOT_OUT}, so it may not be a CIRCUITPY drive.\n{remedy} "
            "To fill an ordinary folder, use `labyrinth bundle`."
        )
    text = _beginning(boot_out)  # whatever boot.py printed comes later
    banner, uid = _BANNER.search(text), _UID.search(text)
    if not banner:
        raise InstallError(f"{boot_out} names no CircuitPython version and board.\n{remedy}")
    name, chip = banner["name"].strip(), banner["chip"].strip().lower()
    return Board(name, chip, banner["version"], uid[1] if uid else "")


def refuse_unfit(board: Board) -> None:
    if "samd21" in board.chip:
        raise _too_small(board.name)
    if board.major < OLDEST_CIRCUITPYTHON:
        raise InstallError(
            f"The {board.name} has CircuitPython {board.version}, and the game needs "
            f"{OLDEST_CIRCUITPYTHON} or later.\nUpdate it from {DOWNLOADS}, then run this again."
        )


def refuse_stranger(board: Board, drive: Path) -> None:
    """Spares the program of a board that was not built for the game, such as a Macropad."""
    if board.is_our_feather or locate(drive, manifest.NAME).is_file():
        return
    settings = locate(drive, SETTINGS)
    if not (settings.is_file() and _PIN_SETTING.search(settings.read_text("utf-8-sig", "replace"))):
        raise InstallError(
            f"The {board.name} is not {OUR_FEATHERS}, so its program is left as it is.\n"
            f"If you have wired it for the game, name its pins in its {SETTINGS} "
            '(such as LABYRINTH_PIEZO_PIN = "A0"), or run `labyrinth flash --any-board`.'
        )


def refuse_bootloader(drive: Path) -> None:
    if not os.path.isfile(drive / BOOTLOADER_INFO):
        return
    info = _beginning(drive / BOOTLOADER_INFO)
    model = found[1] if (found := _MODEL.search(info)) else "board"
    if "SAMD21" in info:
        raise _too_small(model)
    download = f"Get CircuitPython's .uf2 file for your {model} from {DOWNLOADS}"
    if model in _BOOTLOADERS:
        name, page = _BOOTLOADERS[model]
        download = (
            f"For a {name}, get the .uf2 file of CircuitPython 10 from "
            f"https://circuitpython.org/board/{page}/"
        )
        if "4mbflash" in page:
            download += " (first update the bootloader, if that page says yours is too old)"
    raise InstallError(
        f"{drive} is a board's bootloader, not its CIRCUITPY drive.\n{download} and copy it to "
        f"{drive}. When CIRCUITPY appears, run this again.\n"
        "If the board has CircuitPython already, press Reset once instead."
    )


def _too_small(name: str) -> InstallError:
    return InstallError(
        f"The {name} is an M0 board, which has too little memory for the game.\nUse {OUR_FEATHERS}."
    )


def _beginning(path: Path) -> str:
    with path.open(encoding="utf-8", errors="replace") as file:
        return file.read(1024)
