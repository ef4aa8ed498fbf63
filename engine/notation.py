"""Names to games, commands and options, and back. A board never loads this file."""

from __future__ import annotations

from engine import games
from engine.events import FIRST_WORD
from engine.grid import SQUARES, name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from engine.interface import Kit


def kit_named(name: str) -> Kit:
    if name not in games.GAMES:
        raise ValueError(f"There is no game {name!r}. The games are {', '.join(games.GAMES)}.")
    return games.load(name)


def commands_of(kit: Kit) -> dict[str, int]:
    """Every command of a game, by its name."""
    return {name_of_command(kit, command): command for command in range(SQUARES + len(kit.WORDS))}


def name_of_command(kit: Kit, command: int) -> str:
    return name_of(command) if command < FIRST_WORD else kit.WORDS[command - FIRST_WORD]


def options_named(kit: Kit, named: Mapping[str, str]) -> bytes:
    """The options as a log holds them: the defaults, but for those that are named."""
    offered = dict(kit.OPTIONS)
    for name, value in named.items():
        if name not in offered:
            has = f"Its options are {', '.join(offered)}." if offered else "It has none."
            raise ValueError(f"The game {kit.NAME} has no option {name!r}. {has}")
        if value not in offered[name]:
            choices = ", ".join(offered[name])
            raise ValueError(f"In {kit.NAME}, {name} is one of {choices}, not {value!r}.")
    return bytes(values.index(named.get(name, values[0])) for name, values in kit.OPTIONS)


def names_of_options(kit: Kit, options: bytes) -> dict[str, str]:
    """Every option's value. One that is newer than these bytes has its default."""
    return {
        name: values[options[index] if index < len(options) else 0]
        for index, (name, values) in enumerate(kit.OPTIONS)
    }
