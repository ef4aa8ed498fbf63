"""The computer Wizard. He knows his dungeon and where the party stands, but never the next die."""

from __future__ import annotations

from engine.events import NEXT, THINKING
from engine.labyrinthine import terms
from engine.labyrinthine.board import FAR, STEPS
from engine.labyrinthine.rules.guards import SEES
from engine.labyrinthine.terms import FIRST_GUARD, FIRST_MONSTER, NO_PIECE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.labyrinthine.rules.guards import Guards


class Wizard:
    """Weighs one guard a slice, then makes the best move of all: a guard, then its square."""

    def __init__(self, guards: Guards) -> None:
        self._guards = guards
        self._known = guards.referee.known
        self._dungeon = guards.referee.dungeon
        self._weighing = FIRST_GUARD
        self._best_worth = 0
        self._best_guard = NO_PIECE
        self._best_square = 0

    def think(self) -> int:
        guards = self._guards
        if self._known.stage != terms.PLAYING:
            return NEXT
        if self._weighing < FIRST_MONSTER:
            if guards.can_move(self._weighing):
                self._weigh(self._weighing)
            self._weighing += 1
            return THINKING
        guard = self._best_guard
        self._weighing = FIRST_GUARD
        self._best_worth = 0
        self._best_guard = NO_PIECE
        if guard == NO_PIECE:
            return NEXT
        return self._best_square if guards.chosen == guard else self._dungeon.at[guard]

    def _weigh(self, guard: int) -> None:
        guards = self._guards
        flood = guards.reach(guard)
        is_dummy = self._dungeon.kinds[guard] == terms.DUMMY
        staying = self._worth(flood.squares[0], is_dummy)
        for place in range(1, flood.count):
            square = flood.squares[place]
            charges = guards.sight[square] & SEES and not is_dummy
            if self._dungeon.occupant[square] == NO_PIECE and (charges or self._known.free_move):
                gain = self._worth(square, is_dummy) - staying
                # Of equal gains, he spends his free move on the guard that is nearest.
                worth = 64 * gain - guards.scent.steps[square] // 2
                if worth > self._best_worth:
                    self._best_worth = worth
                    self._best_guard = guard
                    self._best_square = square

    def _worth(self, square: int, is_dummy: bool) -> int:
        """Best is beside the princess, then the frailest hero. Next is near, but out of sight."""
        known = self._known
        worth = -max(self._guards.scent.steps[square], 2 + is_dummy)
        if not self._guards.sight[square]:
            return worth
        if is_dummy:
            return -FAR
        worth -= 1
        for step in STEPS[self._dungeon.opens[square]]:
            prey = self._dungeon.occupant[square + step]
            if known.quarry() >> prey & 1:
                worth = max(worth, 20 if prey == terms.PRINCESS else 10 - known.health[prey])
        return worth
