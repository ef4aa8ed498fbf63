"""Finds a board's drive among the computer's volumes."""

import os
import re
import shutil
import stat
from pathlib import Path

import psutil

from desktop.install import InstallError
from desktop.install.board import BOOT_OUT, DOWNLOADS, refuse_bootloader

#: Tells a board from a USB stick or card that holds a copy of a board's files.
LARGEST_BOARD_DRIVE = 64 * 1024 * 1024

READ_ONLY_REMEDY = (
    "Eject the drive, then unplug the board and plug it in again. If a boot.py of yours calls "
    "storage.remount, start in safe mode: press Reset, and again while the LED blinks yellow."
)

_LABEL = re.compile(r"CIRCUITPY[ -]?\d*", re.IGNORECASE)  # a second drive's name gets a number
_BOOTLOADER_LABEL = re.compile(r"(RPI-RP2|[A-Z0-9]+BOOT)[ -]?\d*")
_FAT = re.compile(r"v?fat\d*|msdos(fs)?", re.IGNORECASE)


def find_drive(command: str) -> Path:
    """The one CircuitPython drive on this computer. `command` is the one to suggest."""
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
        choices = "".join(f'\n  labyrinth {command} "{drive}"' for drive in drives)
        raise InstallError(
            f"Found {len(drives)} CircuitPython drives. Unplug all but one, or name one:{choices}"
        )
    for path in (Path(volume.mountpoint) for volume in volumes):
        if path in fat or _BOOTLOADER_LABEL.fullmatch(path.name):
            refuse_bootloader(path)
    raise InstallError(
        "Found no CIRCUITPY drive.\n"
        "Plug the Feather in with a USB cable that carries data, and wait for the drive to appear. "
        f"A new Feather needs CircuitPython first, from {DOWNLOADS}. "
        f"If you can see the drive, name it: labyrinth {command} DRIVE"
    )


def refuse_read_only(drive: Path) -> None:
    # On Windows `os.access` says yes to any folder, and only the volume's options tell.
    if not (os.access(drive, os.W_OK) and drive.stat().st_mode & stat.S_IWUSR) or any(
        Path(volume.mountpoint) == drive and {"ro", "readonly"} & set(volume.opts.split(","))
        for volume in psutil.disk_partitions(all=True)
    ):
        raise InstallError(f"{drive} is read-only.\n{READ_ONLY_REMEDY}")


def _looks_like_a_board(path: Path) -> bool:
    """For a drive that was renamed, or that is only a letter, as on Windows."""
    return os.path.isfile(path / BOOT_OUT) and shutil.disk_usage(path).total <= LARGEST_BOARD_DRIVE
