"""`labyrinth bundle`: writes what belongs on the board into a folder."""

from pathlib import Path

import click

import desktop


@click.command("bundle")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--compiled", is_flag=True, help="Write .mpy files, for CircuitPython 9 and 10.")
def command(folder: Path, compiled: bool) -> None:
    """Write what belongs on the board into the folder DIR.

    That is the firmware, its drivers and an example settings.toml. Run it again to bring DIR up to
    date. Your settings.toml is kept, and any other file of yours that is in the way moves into
    DIR/labyrinth-backup.
    """
    from desktop.install import InstallError, report
    from desktop.install.contents import collect, refuse_source_folder
    from desktop.install.flash import compiled_if_possible
    from desktop.install.plan import make_plan
    from desktop.install.steps import steps

    refuse_source_folder(folder, desktop.FIRMWARE_ROOT)
    sources = collect(desktop.FIRMWARE_ROOT)
    contents = compiled_if_possible(sources) if compiled else sources
    try:
        folder.mkdir(parents=True, exist_ok=True)
        plan = make_plan(folder, contents, sources)
        for line in report.backups(plan):
            click.echo(line)
        for step in steps(plan, live=False):
            step()
    except OSError as error:
        raise InstallError(f"Can't write the bundle into {folder}: {error}") from error
    for line in report.outcome(plan):
        click.echo(line)
    click.echo(f"Next: copy what is in {folder} to a CIRCUITPY drive, or use `labyrinth flash`.")
