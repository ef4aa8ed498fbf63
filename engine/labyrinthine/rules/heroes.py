"""The heroes' phase. Each hero in turn moves, tries a door, casts a spell and strikes."""

from __future__ import annotations

from engine.grid import NOWHERE
from engine.labyrinthine import terms
from engine.labyrinthine.board import ENEMIES, FLOORS, STEPS, join
from engine.labyrinthine.terms import ELF, MAGIC_USER, NO_PIECE, PRINCESS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.labyrinthine.rules.referee import Referee


class Heroes:
    """A press tells its first event at once. `follow_up` does the rest, a slice at a time."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._known = referee.known
        self._dungeon = referee.dungeon
        self._path = bytearray(max(terms.SPEED))  # the squares still to be trodden, last first
        self._path_length = 0
        self._unveiling = b""  # the squares of a room that has just been opened
        self._unveiled = 0
        self._lookouts = 0  # how many of the party have yet to look through a way just opened

    def press(self, square: int) -> bool:
        referee = self._referee
        known = self._known
        hero = known.chosen
        offer = known.offers[square]
        piece = known.occupant[square]
        if offer == terms.WALK:
            self._walk(hero, square)
        elif offer == terms.TRY:
            self._try(hero, square)
        elif offer:
            if offer == terms.CAST:
                referee.tell(terms.FIREBALL, hero, square)
            referee.strike(hero, piece)
        elif piece == NO_PIECE:
            if not self._leads(hero):
                return referee.refuse(square, terms.CHOOSE_FIRST)
            why = terms.OUT_OF_REACH if known.steps[hero] else terms.NOTHING_LEFT
            return referee.refuse(square, why)
        elif piece == hero == ELF and known.readied:
            referee.tell(terms.VANISHED, ELF, square)
        elif piece == hero and self._can_cast(hero) and not known.readied:
            referee.tell(terms.READIED, hero, square)
            return True
        else:
            referee.tell(terms.CHOSEN, piece, square)
        if known.readied and not known.over:
            referee.tell(terms.OFFERING, hero, known.at[hero])  # the spell is spent
        return True

    def follow_up(self) -> bool:
        """False once the press has had all its effects, and the next offers are made."""
        known = self._known
        hero = known.chosen
        if self._path_length:
            self._path_length -= 1
            self.tread(hero, self._path[self._path_length])
            if not self._path_length and known.at[hero] == known.entrance:
                self.leave()
        elif self._unveiled < len(self._unveiling):
            self._unveil(self._unveiling[self._unveiled])
            self._unveiled += 1
        elif self._lookouts:
            self._lookouts -= 1
            if self._leads(self._lookouts):
                self._referee.look(known.at[self._lookouts])
        else:
            if self._leads(hero):
                self._free_princess(known.at[hero])
                self._offer(hero, known.at[hero])
            return False
        return True

    def tread(self, hero: int, square: int) -> None:
        self._referee.tell(terms.TROD, hero, square)
        self._referee.look(square)
        self._free_princess(square)

    def leave(self) -> None:
        """Once the princess is free, whoever stops on the entrance is out, and safe."""
        member = self._known.occupant[self._known.entrance]
        if self._known.freed and member <= PRINCESS:
            self._referee.remove(terms.ESCAPED, member)

    def _leads(self, piece: int) -> bool:
        return piece < PRINCESS + self._known.freed and self._known.at[piece] != NOWHERE

    def _can_cast(self, hero: int) -> bool:
        known = self._known
        if hero == ELF:
            return known.spells[ELF] > 0 and not known.invisible
        return hero == MAGIC_USER and known.spells[hero] > 0 and not known.struck >> hero & 1

    def _offer(self, hero: int, square: int) -> None:
        referee = self._referee
        known = self._known
        if known.readied:
            for step in STEPS[known.opens[square] if hero == MAGIC_USER else 0]:
                target = known.first_along(square, step, ENEMIES)
                if target != NO_PIECE:
                    referee.tell(terms.OFFER, hero, known.at[target], terms.CAST)
            return
        referee.tell(terms.OFFERING, hero, square)
        if known.struck >> hero & 1:
            return
        if hero != PRINCESS and not known.tried >> hero & 1:
            for step in STEPS[known.shut(square)]:
                if not self._leads(known.occupant[square + step]):  # a press would choose him
                    referee.tell(terms.OFFER, hero, square + step, terms.TRY)
        flood = referee.flood  # over seen squares only, through friends but not through enemies
        flood.start(square)
        flood.spread(known, known.steps[hero], FLOORS, ENEMIES | (not known.freed) << PRINCESS)
        for place in range(1, flood.count):
            reached = flood.squares[place]
            if known.occupant[reached] == NO_PIECE and not known.offers[reached]:
                referee.tell(terms.OFFER, hero, reached, terms.WALK)
        referee.offer_strikes(hero)

    def _walk(self, hero: int, square: int) -> None:
        origin = self._known.at[hero]
        came_from = self._referee.flood.came_from  # as `_offer` left it
        self._referee.tell(terms.MOVED, hero, origin, square)
        self._dungeon.put(hero, square)
        while square != origin:
            self._path[self._path_length] = square
            self._path_length += 1
            square = came_from[square]

    def _try(self, hero: int, behind: int) -> None:
        """One die against his ability. Ours: it ends his move, and he has one try a phase."""
        referee = self._referee
        dungeon = self._dungeon
        here = dungeon.at[hero]
        die = referee.roll()
        if die < self._known.needed_to_open(hero, here, behind):
            referee.tell(terms.STUCK, hero, behind, die)
            return
        referee.tell(terms.OPENED, hero, behind, die)
        join(dungeon.opens, here, behind)
        if dungeon.tiles[behind] >= terms.FIRST_ROOM:
            self._unveiling = dungeon.rooms[dungeon.tiles[behind] - terms.FIRST_ROOM]
            self._unveiled = 0
        self._lookouts = PRINCESS + 1

    def _unveil(self, square: int) -> None:
        referee = self._referee
        piece = self._dungeon.occupant[square]
        referee.show(square, self._known)
        if PRINCESS <= piece < NO_PIECE:
            referee.turn_up(piece)

    def _free_princess(self, square: int) -> None:
        known = self._known
        for step in STEPS[0 if known.freed else known.opens[square]]:
            if known.occupant[square + step] == PRINCESS:
                self._referee.tell(terms.FREED, PRINCESS, square + step)
                self._referee.look(square + step)  # she sees for the party from now on
