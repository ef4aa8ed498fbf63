"""The `labyrinth` command: simulator, window, terminal and tools. Never copied to a board."""

from pathlib import Path

from desktop.namesakes import reach_firmware

_PACKAGE = Path(__file__).resolve().parent
_INSTALLED = _PACKAGE / "firmware"

#: The folder that holds code.py, engine/ and hardware/: inside a wheel, or the checkout's root.
FIRMWARE_ROOT = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent

reach_firmware(FIRMWARE_ROOT)
