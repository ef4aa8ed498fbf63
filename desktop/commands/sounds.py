"""`labyrinth sounds`: writes each cue as a WAV."""

from pathlib import Path

import click

from desktop.commands._folders import Folder
from desktop.commands._options import game_option


@click.command("sounds")
@click.argument("folder", metavar="DIR", type=Folder())
@game_option
@click.option(
    "--pace",
    type=click.Choice(["original", "quick"], case_sensitive=False),
    default="original",
    show_default=True,
    help="The quick pace cuts the long tunes to about a second.",
)
def command(folder: Path, game: str, pace: str) -> None:
    """Write each of a game's sounds into DIR, as a WAV named after its cue.

    A file that already has such a name is replaced.
    """
    from desktop import synth
    from engine import games

    kit = games.load(game)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for cue, score in zip(kit.CUES, kit.scores(pace == "quick"), strict=True):
            synth.write_wav(folder / f"{cue}.wav", synth.notes_of(score))
    except OSError as error:
        raise click.ClickException(
            f"Can't write {error.filename or folder}: {error.strerror}."
        ) from error
    click.echo(f"Wrote {len(kit.CUES)} sounds into {folder}: {', '.join(kit.CUES)}.")
