"""The 1980 game's keys in the menu."""

from __future__ import annotations

from engine.events import pack
from engine.grid import FILES
from engine.labyrinth import terms
from engine.media import inks
from engine.media.entries import COMMAND, OPTION, OPTION_TOGGLE, PREVIEW, Entry

#: The original's six preview keys: what each plays alone, and with Switch.
PREVIEWS = (
    (("flying", terms.FLYING, 0), ("defeat", terms.SLAIN, 0)),
    (("attacks", terms.WOUNDED, 0), ("wakes", terms.WAKES, 0)),
    (("wall", terms.WALL, 0), ("door", terms.DOOR, 0)),
    (("illegal", terms.ILLEGAL, 0), ("step", terms.STEP, 0)),
    (("warrior-1", terms.TURN, 0), ("winner", terms.WON, 0)),
    (("warrior-2", terms.TURN, 1), ("treasure", terms.TREASURE, 0)),
)
_MIDDLE = 27  # where a preview's light is shown


def entries() -> list[Entry]:
    level = terms.LEVEL_OPTION
    rival = terms.RIVAL_OPTION
    found = [
        Entry("b4", "Advanced: both", inks.VIOLET, COMMAND, terms.LEVEL, 3, level),
        Entry("c4", "Advanced: Warrior 1", inks.VIOLET, COMMAND, terms.LEVEL_1, 1, level),
        Entry("d4", "Advanced: Warrior 2", inks.VIOLET, COMMAND, terms.LEVEL_2, 2, level),
        Entry("e4", "Together", inks.ORANGE, OPTION_TOGGLE, terms.TOGETHER_OPTION, 1, first=True),
        Entry("f4", "Junior", inks.GOLD, OPTION_TOGGLE, terms.JUNIOR_OPTION, 1, first=True),
        Entry("g4", "Gentle dragon", inks.PINK, OPTION_TOGGLE, terms.GENTLE_OPTION, 1),
        Entry("b3", "No rival", inks.CYAN, OPTION, rival, 0),
        Entry("c3", "Easy rival", inks.CYAN, OPTION, rival, terms.EASY, first=True),
        Entry("d3", "Hard rival", inks.CYAN, OPTION, rival, terms.HARD),
        Entry("f3", "Take back", inks.WHITE, COMMAND, terms.BACK, first=True),
    ]
    for place, pair in enumerate(PREVIEWS):
        for row, (cue, kind, seat) in enumerate(pair):
            square = FILES[1 + place] + "21"[row]
            found.append(Entry(square, cue, inks.ORANGE, PREVIEW, pack(kind, seat, _MIDDLE)))
    return found
