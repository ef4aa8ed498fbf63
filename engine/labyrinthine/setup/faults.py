"""What is wrong with the rooms that a Wizard has laid. The rules and the hints both ask."""

from __future__ import annotations

from engine.grid import NEIGHBOURS, NOWHERE
from engine.labyrinthine import terms
from engine.labyrinthine.terms import FEWEST_HALLS, FIRST_ROOM, HALL


def fault_in(tiles: bytearray, entrance: int) -> int:
    """The entrance if its hallways are too few, a room that no door could reach, or NOWHERE."""
    reached = [entrance]
    unreached = bytearray(tiles)
    unreached[entrance] = terms.ROCK
    for square in reached:
        for beside in NEIGHBOURS[square]:
            if unreached[beside] == HALL:
                unreached[beside] = terms.ROCK
                reached.append(beside)
    if len(reached) < FEWEST_HALLS:
        return entrance
    reached.pop(0)  # the entrance takes no door
    for square in reached:
        for beside in NEIGHBOURS[square]:
            if unreached[beside] >= FIRST_ROOM:  # `is_room`, in a hot loop
                unreached[beside] = terms.ROCK
                reached.append(beside)
    stranded = max(unreached)
    return list(unreached).index(stranded) if terms.is_room(stranded) else NOWHERE
