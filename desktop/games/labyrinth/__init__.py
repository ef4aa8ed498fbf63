"""The 1980 game on a desktop, as `desktop.games.Narrator` describes it."""

from desktop.games.labyrinth.chart import chart
from desktop.games.labyrinth.manual import COMMAND_HELP, INTRODUCTION, OPTION_HELP, RULES, TITLE
from desktop.games.labyrinth.state import disclose, look, state
from desktop.games.labyrinth.words import describe, prompt

__all__ = [
    "COMMAND_HELP",
    "INTRODUCTION",
    "OPTION_HELP",
    "RULES",
    "TITLE",
    "chart",
    "describe",
    "disclose",
    "look",
    "prompt",
    "state",
]
