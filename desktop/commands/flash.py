"""`labyrinth flash`: puts the game on a Feather."""

from pathlib import Path

import click

import desktop
from desktop.commands._folders import Folder, ask_about

WHAT_NEXT = """\
Next: eject the drive, which finishes the writing, and only then press the Feather's Reset button.
The game opens with a tune. If it doesn't, run `labyrinth doctor`.
On a new build, press any one key five times quickly to start the self-test."""


@click.command("flash")
@click.argument("drive", required=False, type=Folder(file_okay=True))
@click.option("--source", is_flag=True, help="Write .py files, which only an RP2040 has room for.")
@click.option("--any-board", is_flag=True, help="Take a board that is not one of the Feathers.")
def command(drive: Path | None, source: bool, any_board: bool) -> None:
    """Put the game on a Feather that has CircuitPython 9 or later.

    Its CIRCUITPY drive is found for you, unless you name it as DRIVE. Your settings.toml is kept,
    and any other file of yours that is in the way moves into labyrinth-backup on the drive. If it
    is interrupted, run it again. It needs no network.
    """
    from desktop.install import report
    from desktop.install.flash import carry_out, plan_flash
    from desktop.install.steps import steps

    plan = plan_flash(drive, desktop.FIRMWARE_ROOT, source=source, any_board=any_board)
    for line in report.backups(plan):
        click.echo(line)
    ask_about(plan.users_folders)
    if plan.has_work:
        with click.progressbar(steps(plan, live=True), label="Copying; leave it plugged in") as bar:
            carry_out(bar, plan.root)
    for line in report.outcome(plan):
        click.echo(line)
    click.echo(WHAT_NEXT)
