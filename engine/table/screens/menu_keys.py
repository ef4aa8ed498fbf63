"""The menu's keys on ranks 5 to 8, which are the same in every game. Any corner leaves."""

from __future__ import annotations

from micropython import const

from engine.media import DARK, GUIDE, LANTERN
from engine.media.entries import ACTION, CHOOSE, TOGGLE, Entry
from engine.media.inks import BLUE, CYAN, GOLD, GREEN, ORANGE, PINK, RED, VIOLET, WHITE
from engine.table.saves.choices import BRIGHTNESS, LIGHTS, MUTE, PACE

# The menu's actions.
NEW_GAME = const(0)
SWITCH_GAME = const(1)  # to the game at the entry's value
HINT = const(2)
LAST_CLUE = const(3)
SET_TABLE = const(4)
PRINT_RECORD = const(5)
SELF_TEST = const(6)

#: Blinks when an action would give up a game that is under way. Any other key keeps the game.
CONFIRM = Entry("d8", "Yes, give up this game", RED, ACTION, NEW_GAME)

TABLE_ENTRIES = (
    Entry("c8", "New game", ORANGE, ACTION, NEW_GAME),
    Entry("e8", "Labyrinth", VIOLET, ACTION, SWITCH_GAME, 0),
    Entry("f8", "Labyrinthine", VIOLET, ACTION, SWITCH_GAME, 1),
    Entry("b7", "Hint", PINK, ACTION, HINT),
    Entry("c7", "Last clue", CYAN, ACTION, LAST_CLUE),
    Entry("d7", "Set the table", BLUE, ACTION, SET_TABLE),
    Entry("f7", "Print record", WHITE, ACTION, PRINT_RECORD),
    Entry("g7", "Self-test", GREEN, ACTION, SELF_TEST),
    Entry("b6", "Lantern lights", GOLD, CHOOSE, LIGHTS, LANTERN),
    Entry("c6", "Guide lights", GOLD, CHOOSE, LIGHTS, GUIDE),
    Entry("d6", "Dark", GOLD, CHOOSE, LIGHTS, DARK),
    Entry("f6", "Original pace", BLUE, CHOOSE, PACE, 0),
    Entry("g6", "Quick pace", BLUE, CHOOSE, PACE, 1),
    Entry("b5", "Brightness 1", WHITE, CHOOSE, BRIGHTNESS, 1),
    Entry("c5", "Brightness 2", WHITE, CHOOSE, BRIGHTNESS, 2),
    Entry("d5", "Brightness 3", WHITE, CHOOSE, BRIGHTNESS, 0),
    Entry("e5", "Brightness 4", WHITE, CHOOSE, BRIGHTNESS, 3),
    Entry("g5", "Mute", RED, TOGGLE, MUTE),
)
