"""Labyrinthine on a desktop, as `desktop.games.Narrator` describes it."""

from desktop.games.labyrinthine.chart import chart
from desktop.games.labyrinthine.manual import (
    COMMAND_HELP,
    INTRODUCTION,
    OPTION_HELP,
    RULES,
    TITLE,
    manual_for,
    refusal,
)
from desktop.games.labyrinthine.state import disclose, look, state
from desktop.games.labyrinthine.words import describe, prompt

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
    "manual_for",
    "prompt",
    "refusal",
    "state",
]
