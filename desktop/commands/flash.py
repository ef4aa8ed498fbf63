"""`labyrinth flash`: puts the game on a Feather."""

from pathlib import Path

import click

import desktop


@click.command("flash")
@click.argument("drive", required=False, type=click.Path(path_type=Path))
@click.option("--source", is_flag=True, help="Write .py files, to read or edit on an RP2040.")
def command(drive: Path | None, source: bool) -> None:
    """Put the game on a Feather that has CircuitPython 9 or later.

    Its CIRCUITPY drive is found for you, unless you name it as DRIVE. Your settings.toml is kept,
    and any other file of yours that is in the way moves into labyrinth-backup on the drive. If it
    is interrupted, run it again. It needs no network.
    """
    from desktop.install.flash import flash

    flash(drive, desktop.FIRMWARE_ROOT, source=source)
