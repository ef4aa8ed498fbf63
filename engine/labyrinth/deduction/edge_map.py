"""The edges found so far, arranged by square so that routes are quick to search."""

from __future__ import annotations

from engine.grid import NEIGHBOURS, SQUARES
from engine.labyrinth import terms

#: A square's sides are a mask of four bits. These give the bit for a move, and a mask's moves.
SIDE = {8: 1, 1: 2, -8: 4, -1: 8}
MOVES = tuple(tuple(move for move in (8, 1, -8, -1) if mask & SIDE[move]) for mask in range(16))


class EdgeMap:
    def __init__(self) -> None:
        self.passable = bytearray(SQUARES)  # found open, or a door
        self.doors = bytearray(SQUARES)
        self.untried = bytearray(SQUARES)
        for square in range(SQUARES):
            for beside in NEIGHBOURS[square]:
                self.untried[square] |= SIDE[beside - square]

    def mark(self, one: int, other: int, kind: int) -> bool:
        """Notes a STEP, WALL or DOOR between two squares, and says whether it was untried."""
        untried = self.untried[one] & SIDE[other - one]
        self._mark_side(one, SIDE[other - one], kind)
        self._mark_side(other, SIDE[one - other], kind)
        return untried > 0

    def most_ways_in(self, square: int) -> int:
        return len(MOVES[self.passable[square] | self.untried[square]])

    def _mark_side(self, square: int, side: int, kind: int) -> None:
        self.untried[square] &= ~side
        if kind != terms.WALL:
            self.passable[square] |= side
        if kind == terms.DOOR:
            self.doors[square] |= side
