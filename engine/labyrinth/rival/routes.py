"""Searches over the map, each of which advances one square at a time."""

from __future__ import annotations

from micropython import const

from engine.grid import NOWHERE, SQUARES
from engine.labyrinth.deduction.edge_map import MOVES, EdgeMap

FAR = const(255)
EMPTY = const(0x3FFFFFFF)
_UNTRIED_STEPS = const(5)  # what an untried edge counts for: one in three ends the turn


class Shortlist:
    """Keeps the smallest few of the numbers that it is offered."""

    def __init__(self, length: int) -> None:
        self._kept = [EMPTY] * length
        self._bar = EMPTY

    def clear(self) -> None:
        for index in range(len(self._kept)):
            self._kept[index] = self._bar = EMPTY

    def offer(self, number: int) -> None:
        if number < self._bar:
            self._kept[self._kept.index(self._bar)] = number
            self._bar = max(self._kept)

    def take(self) -> int:
        """Gives up the smallest, or EMPTY."""
        number = min(self._kept)
        self._kept[self._kept.index(number)] = self._bar = EMPTY
        return number


class Flood:
    """Counts the steps from its sources to each square."""

    def __init__(self, edge_map: EdgeMap) -> None:
        self._edge_map = edge_map
        self.steps = bytearray(SQUARES)
        self._queue = bytearray(SQUARES)  # a ring, which holds a square at most once
        self._queued = bytearray(SQUARES)
        self._head = self._tail = 0

    def clear(self) -> None:
        self._head = self._tail = 0
        for square in range(SQUARES):
            self.steps[square] = FAR
            self._queued[square] = False

    def reach(self, square: int, steps: int) -> None:
        self.steps[square] = steps
        if not self._queued[square]:
            self._queued[square] = True
            self._queue[self._tail & 63] = square
            self._tail += 1

    def take(self) -> int:
        """The next square that it has reached, or NOWHERE."""
        if self._head == self._tail:
            return NOWHERE
        square = self._queue[self._head & 63]
        self._head += 1
        self._queued[square] = False
        return square

    def spread(self, square: int, sides: int, cost: int = 1) -> None:
        further = self.steps[square] + cost
        for move in MOVES[sides]:
            if further < self.steps[square + move]:
                self.reach(square + move, further)

    def advance(self, exploring: bool) -> bool:
        """Spreads from the next square, by untried edges too if it is `exploring`."""
        square = self.take()
        if square != NOWHERE:
            self.spread(square, self._edge_map.passable[square])
            if exploring:
                self.spread(square, self._edge_map.untried[square], _UNTRIED_STEPS)
        return square != NOWHERE

    def downhill(self, square: int) -> int:
        """The next square toward a source by a passable edge, or NOWHERE."""
        for move in MOVES[self._edge_map.passable[square]]:
            if self.steps[square + move] == self.steps[square] - 1:
                return square + move
        return NOWHERE
