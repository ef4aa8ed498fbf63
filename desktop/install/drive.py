"""Finds a board's drive, and checks that the board can run the game."""

import os
import re
import shutil
import stat
from dataclasses import dataclass
from pathlib import Path

import psutil

from desktop.install import InstallError
from desktop.install.folder import locate

OLDEST_CIRCUITPYTHON = 9
DOWNLOADS = "https://circuitpython.org/downloads"
BOOT_OUT = "boot_out.txt"
BOOTLOADER_INFO = "INFO_UF2.TXT"
#: Tells a board from a USB stick or card that holds a copy of a board's files.
LARGEST_BOARD_DRIVE = 64 * 1024 * 1024

READ_ONLY_REMEDY = (
    "Eject the drive, then unplug the board and plug it in again. If a boot.py of yours calls "
    "storage.remount, start in safe mode: press Reset, and again while the LED blinks yellow."
)

_LABEL = re.compile(r"CIRCUITPY[ -]?\d*", re.IGNORECASE)  # a second drive's name gets a number
_FAT = re.compile(r"v?fat\d*|msdos(fs)?", re.IGNORECASE)
_BANNER = re.compile(
    r"CircuitPython (?P<version>\d{1,3}\.\S+) on [^;\n]*;"
    r"(?P<name>.+) with (?P<chip>.+)"
)


@dataclass(frozen=True)
class Board:
    name: str
    version: str

    @property
    def major(self) -> int:
        return int(self.version.partition(".")[0])


def find_drive() -> Path:
    """The one CircuitPython drive on this computer."""
    volumes = psutil.disk_partitions(all=True)
    fat = [Path(volume.mountpoint) for volume in volumes if _FAT.fullmatch(volume.fstype)]
    # By device, since one drive may be mounted in several places.
    found = {
        volume.device: path
        for volume in volumes
        if _LABEL.fullmatch((path := Path(volume.mountpoint)).name)
        or (path in fat and _looks_like_a_board(path))
    }
    drives = sorted(found.values())
    if len(drives) == 1:
        return drives[0]
    if drives:
        choices = "".join(f'\n  labyrinth flash "{drive}"' for drive in drives)
        raise InstallError(
            f"Found {len(drives)} CircuitPython drives. Unplug all but one, or name one:{choices}"
        )
    for path in fat:
        _refuse_bootloader(path)
    raise InstallError(
        "Found no CIRCUITPY drive.\n"
        "Plug the Feather in with a USB cable that carries data, and wait for the drive to appear. "
        f"A new Feather needs CircuitPython first, from {DOWNLOADS}. "
        "If you can see the drive, name it: labyrinth flash DRIVE"
    )


def check_board(drive: Path) -> Board:
    """The board behind `drive`, if the game can be put on it."""
    if not drive.is_dir():
        raise InstallError(
            f"There is no drive at {drive}.\n"
            "Plug the Feather in, and run `labyrinth flash` alone to have its drive found."
        )
    banner = _read_banner(drive)
    board = Board(banner["name"].strip(), banner["version"])
    if "samd21" in banner["chip"].lower():
        raise InstallError(
            f"The {board.name} is an M0 board, which has too little memory for the game.\n"
            "Use a Feather RP2040, M4 Express, nRF52840 or ESP32-S3."
        )
    if board.major < OLDEST_CIRCUITPYTHON:
        raise InstallError(
            f"The {board.name} has CircuitPython {board.version}, and the game needs "
            f"{OLDEST_CIRCUITPYTHON} or later.\nUpdate it from {DOWNLOADS}, then run this again."
        )
    if _is_read_only(drive):
        raise InstallError(f"{drive} is read-only.\n{READ_ONLY_REMEDY}")
    return board


def _looks_like_a_board(path: Path) -> bool:
    """For a drive that was renamed, or that is only a letter, as on Windows."""
    return os.path.isfile(path / BOOT_OUT) and shutil.disk_usage(path).total <= LARGEST_BOARD_DRIVE


def _refuse_bootloader(path: Path) -> None:
    if os.path.isfile(path / BOOTLOADER_INFO):
        raise InstallError(
            f"{path} is a board's bootloader, not its CIRCUITPY drive.\n"
            "Press Reset once. If no CIRCUITPY drive appears, copy CircuitPython's .uf2 file "
            f"from {DOWNLOADS} to the bootloader's drive, then run this again."
        )


def _read_banner(drive: Path) -> re.Match[str]:
    remedy = "Press the Feather's Reset button, which writes that file anew, and run this again."
    boot_out = locate(drive, BOOT_OUT)
    if not boot_out.is_file():
        _refuse_bootloader(drive)
        raise InstallError(
            f"{drive} has no {BOOT_OUT}, so it may not be a CIRCUITPY drive.\n{remedy} "
            "To fill an ordinary folder, use `labyrinth bundle`."
        )
    with boot_out.open(encoding="utf-8", errors="replace") as file:
        banner = _BANNER.search(file.read(1024))  # whatever boot.py printed comes after it
    if not banner:
        raise InstallError(f"{boot_out} names no CircuitPython version and board.\n{remedy}")
    return banner


def _is_read_only(drive: Path) -> bool:
    # On Windows `os.access` says yes to any folder, and only the volume's options tell.
    return not (os.access(drive, os.W_OK) and drive.stat().st_mode & stat.S_IWUSR) or any(
        Path(volume.mountpoint) == drive and {"ro", "readonly"} & set(volume.opts.split(","))
        for volume in psutil.disk_partitions(all=True)
    )
