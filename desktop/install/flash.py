"""Puts the firmware on a board: every check first, then the changes."""

import errno
from pathlib import Path

import click

from desktop.install import InstallError, report
from desktop.install.compiler import LOADED_BY, NoCompilerError, compiled
from desktop.install.contents import Contents, collect, refuse_source_folder
from desktop.install.drive import READ_ONLY_REMEDY, Board, check_board, find_drive
from desktop.install.plan import Plan, make_plan
from desktop.install.room import check_room
from desktop.install.steps import Step, steps

RUN_AGAIN = "Run `labyrinth flash` again to finish the job."
WHAT_NEXT = """\
Next: eject the drive and press the Feather's Reset button. The game opens with a tune.
On a new build, press any one key five times quickly to start the self-test."""


def flash(drive: Path | None, firmware_root: Path, *, source: bool) -> None:
    """Installs the firmware on `drive`, or on the one drive found, and says how it goes."""
    sources = collect(firmware_root)
    try:
        drive = (drive or find_drive()).absolute()
        refuse_source_folder(drive, firmware_root)
        board = check_board(drive)
        click.echo(f"Found {board.name} with CircuitPython {board.version} at {drive}")
        contents = sources if source else _best_form(sources, board)
        plan = make_plan(drive, contents, sources)
        check_room(plan)
    except OSError as error:
        raise InstallError(
            f"Can't read the drive: {error}\nNothing was changed. Plug it in again, and retry."
        ) from error
    for line in report.backups(plan):
        click.echo(line)
    if plan.has_work:
        _carry_out(plan)
    for line in report.outcome(plan):
        click.echo(line)
    click.echo(WHAT_NEXT)


def _best_form(sources: Contents, board: Board) -> Contents:
    if board.major in LOADED_BY:
        return compiled_if_possible(sources)
    known = " and ".join(map(str, LOADED_BY))
    click.echo(report.source_instead(f"the compiler is for CircuitPython {known}"))
    return sources


def compiled_if_possible(sources: Contents) -> Contents:
    try:
        return compiled(sources)
    except NoCompilerError as reason:
        click.echo(report.source_instead(str(reason)))
        return sources


def _carry_out(plan: Plan) -> None:
    try:
        with click.progressbar(steps(plan, live=True), label="Copying; leave it plugged in") as bar:
            for step in bar:
                _take(step, plan.root)
    except KeyboardInterrupt:
        raise InstallError(f"Stopped part-way. {RUN_AGAIN}") from None


def _take(step: Step, drive: Path) -> None:
    try:
        step()
    except OSError as error:
        raise InstallError(
            f"Writing to {drive} failed: {error.strerror}.\n{_remedy(error)} {RUN_AGAIN}"
        ) from error


def _remedy(error: OSError) -> str:
    if error.errno == errno.ENOSPC:
        return "Move some files off the drive, and empty the trash."
    if error.errno == errno.EROFS or isinstance(error, PermissionError):
        return f"Close any program that has the drive's files open. {READ_ONLY_REMEDY}"
    return "Check the cable, and that the drive is still there."
