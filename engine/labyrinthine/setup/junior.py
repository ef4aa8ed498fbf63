"""The junior game's deal: three rooms with a door each, and only the hallways that lead to them."""

from __future__ import annotations

from micropython import const

from engine.grid import NEIGHBOURS, SQUARES
from engine.labyrinthine import terms
from engine.labyrinthine.setup.deal import GUARDS_KEEP_OFF, Dealer
from engine.labyrinthine.terms import HALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


ROOMS = const(3)


class JuniorDealer(Dealer):
    marching_order = (terms.NO_PIECE, terms.DWARF, terms.ELF)
    guards = (terms.GOBLIN, terms.GOBLIN, terms.DUMMY)
    monsters = (terms.SPIDER, terms.SPIDER, terms.TROLL)

    def deal(self) -> Iterator[None]:
        dungeon = self._dungeon
        while len(dungeon.rooms) < ROOMS:
            yield from self.lay_rooms(ROOMS)
        for square in range(SQUARES):  # each panel becomes a door
            dungeon.doors[square] |= dungeon.panels[square]
            dungeon.panels[square] = 0
        yield from self.fill_hallways()
        yield from self._fill_dead_ends()
        yield from self.open_tiles()
        yield from self.furnish()

    def _fill_dead_ends(self) -> Iterator[None]:
        tiles = self._dungeon.tiles
        halls = list(tiles).count(HALL)
        for start in range(SQUARES):
            if not start & 7:
                yield
            square = start
            while halls > terms.FEWEST_HALLS and self.is_spare(square):
                ways_on = [beside for beside in NEIGHBOURS[square] if tiles[beside] == HALL]
                if len(ways_on) > 1:
                    break
                tiles[square] = terms.ROCK
                halls -= 1
                square = ways_on[0]

    def _nearness(self, square: int) -> int:
        """Worst is a hero's own rank or file: the game is to open with every guard face down."""
        for hero in terms.JUNIOR_HEROES:
            start = self._dungeon.at[hero]
            if square & 7 == start & 7 or square >> 3 == start >> 3:
                return GUARDS_KEEP_OFF
        return super()._nearness(square)
