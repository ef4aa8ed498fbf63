"""The labyrinth, and how its doors swing. The doors' numbers are ours."""

from __future__ import annotations

from micropython import const

from engine.chance import Chance
from engine.grid import EDGE_SLOTS, NOWHERE, SQUARES

SHUTTING_ODDS = const(6)
OPENING_ODDS = const(2)
LONGEST_SHUT = const(3)  # rounds


class Maze:
    """Empty until it is dealt, unless it is given a treasure room, and edges for the rest."""

    def __init__(
        self, treasure_room: int = NOWHERE, walls: bytes = b"", doors: bytes = b""
    ) -> None:
        self.treasure_room = treasure_room
        self.walls = bytearray(EDGE_SLOTS)
        for edge in walls:
            self.walls[edge] = True
        self.doors = bytearray(doors)  # edges
        self.rounds_shut = bytearray(EDGE_SLOTS)  # 0 unless a shut door is there
        #: For each square, the next one on a shortest way to the treasure room.
        self.way = bytearray(SQUARES)

    def swing_doors(self, chance: Chance) -> None:
        """Between rounds, each door may change once."""
        for door in self.doors:
            rounds = self.rounds_shut[door]
            if not rounds:
                self.rounds_shut[door] = chance.one_in(SHUTTING_ODDS)
            elif rounds == LONGEST_SHUT or chance.one_in(OPENING_ODDS):
                self.rounds_shut[door] = 0
            else:
                self.rounds_shut[door] = rounds + 1
