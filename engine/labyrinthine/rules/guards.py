"""The Wizard's phase, but for its melee: his moves, the alarm bell, and the fallen's return."""

from __future__ import annotations

from struct import pack_into

from micropython import const

from engine.grid import NOWHERE, SQUARES
from engine.labyrinthine import terms
from engine.labyrinthine.board import ENEMIES, FAR, FLOORS, HALLS, PARTY, SIDE_OF, STEPS, Flood
from engine.labyrinthine.terms import FIRST_GUARD, FIRST_MONSTER, NO_PIECE, PRINCESS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.labyrinthine.rules.referee import Referee

# Bits of `sight`, for a guard on that square.
SEEN = const(1)
SEES = const(2)  # the invisible elf sees a guard, but is not seen


class Guards:
    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self._known = referee.known
        self._dungeon = referee.dungeon
        self.chosen = NO_PIECE  # the computer's choice is a secret, so Known cannot hold it
        self.moved = 0  # a bit for each piece, like the next
        self._alerted = 0
        self.sight = bytearray(SQUARES)
        self.scent = Flood()  # steps to the nearest of the party
        self.posts = bytearray(self._dungeon.at)  # where each piece began

    def watch(self) -> None:
        """Opens the phase. The party stands still until it ends, and so do its lines of sight."""
        known = self._known
        self.chosen = NO_PIECE
        self.moved = 0
        pack_into("64s", self.sight, 0, b"")
        self.scent.start()
        for member in range(PRINCESS + known.freed):
            square = known.at[member]
            self.scent.add(square)
            for step in STEPS[0 if square == NOWHERE else known.opens[square]]:
                seen = square
                while known.opens[seen] & SIDE_OF[step]:
                    seen += step
                    self.sight[seen] |= SEEN | SEES * (known.quarry() >> member & 1)

    def measure_distances(self) -> None:
        self.scent.spread(self._dungeon, FAR - 1, FLOORS)

    def can_move(self, piece: int) -> bool:
        on_board = FIRST_GUARD <= piece < FIRST_MONSTER and self._dungeon.at[piece] != NOWHERE
        return on_board and not self.moved >> piece & 1

    def reach(self, guard: int) -> Flood:
        """Guards keep to the hallways, and pass each other but not the party."""
        flood = self.referee.flood
        flood.start(self._dungeon.at[guard])
        flood.spread(self._dungeon, terms.GUARD_SPEED, HALLS, PARTY)
        return flood

    # Steps 1 and 2

    def press(self, square: int) -> bool:
        referee = self.referee
        known = self._known
        piece = (known if known.human_wizard else self._dungeon).occupant[square]
        if known.offers[square] == terms.STRIKE:
            referee.aims[self.chosen] = piece
            referee.tell(terms.AIMED, self.chosen, square)
        elif piece != NO_PIECE:
            self.chosen = piece
            if known.human_wizard:
                referee.tell(terms.CHOSEN, piece, square)
                self._offer(piece)
        elif self.can_move(self.chosen):
            return self._send(self.chosen, square)
        else:
            return referee.refuse(square, terms.CHOOSE_FIRST)
        return True

    def _offer(self, piece: int) -> None:
        """The heroes are watching: this shows no dark square, and treats the dummy as a guard."""
        known = self._known
        if ENEMIES >> piece & 1:
            self.referee.offer_strikes(piece)
        if self.can_move(piece):
            flood = self.reach(piece)
            for place in range(1, flood.count):
                square = flood.squares[place]
                offer = terms.CHARGE if self.sight[square] & SEES else terms.WALK * known.free_move
                if offer and known.tiles[square] and known.occupant[square] == NO_PIECE:
                    self.referee.tell(terms.OFFER, piece, square, offer)

    def _send(self, guard: int, goal: int) -> bool:
        flood = self.reach(guard)
        square = NOWHERE
        least = FAR if not self._known.tiles[goal] else 1  # a dark key is only a way to head
        for place in range(1, flood.count):
            reached = flood.squares[place]
            gap = abs((reached & 7) - (goal & 7)) + abs((reached >> 3) - (goal >> 3))
            if gap < least and self._dungeon.occupant[reached] == NO_PIECE:
                square = reached
                least = gap
        if square == NOWHERE:
            return self.referee.refuse(goal, terms.OUT_OF_REACH)
        if self.sight[square] & SEES and self._dungeon.kinds[guard] != terms.DUMMY:
            self._move(terms.CHARGED, guard, square)
        elif self._known.free_move:
            self._move(terms.MARCHED, guard, square)
        else:
            return self.referee.refuse(goal, terms.MUST_SEE)
        return True

    def _shown(self, square: int) -> int:
        """A human Wizard moves his figures in full view. The computer's are lost in the dark."""
        return square if self._known.human_wizard or self._known.tiles[square] else NOWHERE

    def _move(self, how: int, guard: int, square: int) -> None:
        origin = self._shown(self._dungeon.at[guard])
        goal = self._shown(square)
        self.referee.tell(how, NO_PIECE if origin == goal else guard, origin, goal)
        self._dungeon.put(guard, square)
        self.moved |= 1 << guard
        self.chosen = NO_PIECE
        if self.sight[square]:
            self.referee.turn_up(guard)

    # Steps 3 and 4

    def listen(self, guard: int) -> None:
        """The dummy rolls too, or it would give itself away."""
        square = self._dungeon.at[guard]
        if square == NOWHERE or not self._dungeon.doors[square]:
            return
        die = self.referee.roll()
        shown = self._shown(square)
        if die == terms.ALARM_ROLL:
            self._alerted |= 1 << guard
            self.referee.tell(terms.ALARM, NO_PIECE if shown == NOWHERE else guard, shown, die)
        elif shown != NOWHERE:
            self.referee.tell(terms.LISTENED, guard, square, die)

    def answer_alarm(self, guard: int) -> None:
        if not self._alerted >> guard & 1:
            return
        self._alerted ^= 1 << guard
        flood = self.reach(guard)
        scent = self.scent.steps
        best = flood.squares[0]
        for place in range(1, flood.count):
            square = flood.squares[place]
            if scent[square] < scent[best] and self._dungeon.occupant[square] == NO_PIECE:
                best = square
        if best != flood.squares[0]:
            self._move(terms.CHARGED, guard, best)

    def raise_fallen(self) -> None:
        """Ours: one of the lost guards, or the dummy, returns to a post that nobody sees."""
        dungeon = self._dungeon
        kinds = dungeon.kinds
        chance = self.referee.chance
        guard = NO_PIECE
        nearest = FAR
        for fallen in range(FIRST_GUARD, FIRST_MONSTER):
            post = self.posts[fallen]
            is_clear = dungeon.occupant[post] == NO_PIECE and not self.sight[post]
            if dungeon.at[fallen] == NOWHERE and is_clear and self.scent.steps[post] < nearest:
                guard = fallen
                nearest = self.scent.steps[post]
        if guard == NO_PIECE:
            return
        drawn = chance.between(FIRST_GUARD, FIRST_MONSTER - 1)
        while dungeon.at[drawn] != NOWHERE:
            drawn = chance.between(FIRST_GUARD, FIRST_MONSTER - 1)
        kinds[guard], kinds[drawn] = kinds[drawn], kinds[guard]
        dungeon.put(guard, self.posts[guard])
        self.referee.tell(terms.RAISED, guard, self._shown(self.posts[guard]))
