"""The rules that both sides share: sight, combat and the end. "Ours" marks our own decisions."""

from __future__ import annotations

from engine.chance import Chance
from engine.events import pack
from engine.grid import NOWHERE, SQUARES
from engine.labyrinthine import terms
from engine.labyrinthine.board import ENEMIES, SIDE_OF, STEPS, Dungeon, Flood
from engine.labyrinthine.known import Chart, Known
from engine.labyrinthine.terms import FACE_DOWN, FIRST_GUARD, NO_PIECE, PIECES, PRINCESS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.interface import Emit


class Referee:
    """Secrets are in `dungeon`. All that is public, such as health, is in a `Known` of its own."""

    def __init__(self, seed: int, options: bytes, emit: Emit) -> None:
        self._emit = emit
        self.chance = Chance(seed)
        self.dungeon = Dungeon()
        self.known = Known(options)
        self.flood = Flood()
        self.aims = bytearray([NO_PIECE] * PIECES)

    def tell(self, kind: int, piece: int = 0, first: int = 0, second: int = 0) -> None:
        event = pack(kind, piece, first, second)
        self._emit(event)
        self.known.apply(event)

    def refuse(self, square: int, why: int) -> bool:
        """Changes nothing, so it answers that a replay does not need the command."""
        self.tell(terms.ILLEGAL, 0, square, why)
        return False

    def roll(self) -> int:
        return self.chance.between(1, 6)

    # Sight

    def show(self, square: int, chart: Chart) -> None:
        dungeon = self.dungeon
        tile = dungeon.tiles[square]
        opens = dungeon.opens[square]
        doors = dungeon.doors[square]
        if (
            chart.tiles[square] != tile
            or chart.opens[square] != opens
            or chart.doors[square] != doors
        ):
            self.tell(terms.TILE, tile, square, opens | doors << 4)

    def look(self, square: int) -> None:
        """Shows what is seen from a square: its panels, and all along each straight line."""
        dungeon = self.dungeon
        known = self.known
        self.show(square, known)
        found = dungeon.panels[square] & ~known.panels[square]
        if found:
            self.tell(terms.PANELS, 0, square, dungeon.panels[square])
            for step in STEPS[found & ~dungeon.opens[square]]:
                self.tell(terms.FOUND, 0, square + step)
        for step in STEPS[dungeon.opens[square]]:
            side = SIDE_OF[step]
            seen = square
            while dungeon.opens[seen] & side:
                seen += step
                if not known.tiles[seen]:
                    self.show(seen, known)
                if ENEMIES >> dungeon.occupant[seen] & 1:
                    self.turn_up(dungeon.occupant[seen])

    def turn_up(self, piece: int) -> None:
        square = self.dungeon.at[piece]
        kind = self.dungeon.kinds[piece]
        if kind == terms.DUMMY:
            self.remove(terms.UNMASKED, piece)
        elif self.known.kinds[piece] == FACE_DOWN or self.known.at[piece] != square:
            self.tell(terms.REVEALED, piece, square, kind)

    def disclose(self, chart: Chart, face_up: bool) -> Iterator[None]:
        """Tells whatever a chart lacks of the whole dungeon."""
        dungeon = self.dungeon
        self.tell(terms.ENTRANCE, 0, dungeon.entrance)
        for square in range(SQUARES):
            self.show(square, chart)
            if chart.panels[square] != dungeon.panels[square]:
                self.tell(terms.PANELS, 0, square, dungeon.panels[square])
            if square & 3 == 3:
                yield
        for piece in range(PIECES):
            square = dungeon.at[piece]
            kind = dungeon.kinds[piece] if face_up or piece < FIRST_GUARD else FACE_DOWN
            if chart.at[piece] != square or (square != NOWHERE and chart.kinds[piece] != kind):
                self.tell(terms.PLACED, piece, square, kind)
                yield

    # Combat

    def foes_of(self, piece: int) -> int:
        return ENEMIES if piece < FIRST_GUARD else self.known.quarry()

    def offer_strikes(self, piece: int) -> None:
        square = self.known.at[piece]
        for step in STEPS[self.known.opens[square]]:
            if self.foes_of(piece) >> self.known.occupant[square + step] & 1:
                self.tell(terms.OFFER, piece, square + step, terms.STRIKE)

    def melee(self, piece: int) -> bool:
        """Strikes, if it has yet to and a foe is beside it. Ours: the princess, or the weakest."""
        known = self.known
        square = known.at[piece]
        if (
            square == NOWHERE
            or known.struck >> piece & 1
            or (piece == PRINCESS and not known.freed)
        ):
            return False
        target = NO_PIECE
        least = 99
        for step in STEPS[known.opens[square]]:
            foe = known.occupant[square + step]
            if self.foes_of(piece) >> foe & 1:
                toughness = 4 * known.health[foe] + terms.DEFENCE[known.kinds[foe]]
                toughness = 0 if foe == self.aims[piece] else 1 if foe == PRINCESS else toughness
                if toughness < least:
                    target = foe
                    least = toughness
        if target != NO_PIECE:
            self.strike(piece, target)
        return target != NO_PIECE

    def strike(self, piece: int, target: int) -> None:
        known = self.known
        one = self.roll()
        other = self.roll()
        hit = one + other >= known.needed_to_hit(piece, target, known.readied)
        self.tell(terms.HIT if hit else terms.MISSED, piece, known.at[target], one << 4 | other)
        if not known.health[target]:
            self.remove(terms.FELL, target)

    def remove(self, how: int, piece: int) -> None:
        """Takes a piece off the board, which may end the game."""
        known = self.known
        self.tell(how, piece, self.dungeon.at[piece])
        self.dungeon.put(piece, NOWHERE)
        if piece == PRINCESS and how == terms.FELL:
            self.finish(terms.PRINCESS_SLAIN)
            return
        for hero in range(PRINCESS):
            if known.at[hero] != NOWHERE:
                return
        if not known.escaped & ~(1 << PRINCESS):
            self.finish(terms.HEROES_SLAIN)
        elif known.escaped >> PRINCESS:
            self.finish(terms.RESCUED)

    def finish(self, ending: int) -> None:
        self.tell(terms.OVER, terms.HEROES if ending == terms.RESCUED else terms.WIZARD, ending)
