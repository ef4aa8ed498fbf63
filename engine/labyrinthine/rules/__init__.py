"""The course of a game: the set-up, then the heroes' phase and the Wizard's, round after round."""

from __future__ import annotations

from engine.events import NEXT
from engine.grid import NOWHERE
from engine.labyrinthine import terms
from engine.labyrinthine.board import ENEMIES, PARTY
from engine.labyrinthine.rules.guards import Guards
from engine.labyrinthine.rules.heroes import Heroes
from engine.labyrinthine.rules.referee import Referee
from engine.labyrinthine.terms import FIRST_GUARD, FIRST_MONSTER, HEROES, NO_PIECE, PIECES, WIZARD
from engine.loading import forget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.interface import Emit
    from engine.labyrinthine.setup.layout import Layout


class Game:
    """A job is a generator, which yields between slices. One that is used again yields True."""

    def __init__(self, seed: int, options: bytes, emit: Emit) -> None:
        self.referee = Referee(seed, options, emit)
        self.dungeon = self.referee.dungeon
        self.known = self.referee.known
        self.heroes = Heroes(self.referee)
        self.guards = Guards(self.referee)
        self.turns = 0
        self._is_open = bool(options[terms.OPEN_OPTION])
        self._layout: Layout | None = None
        self._job: Iterator[bool | None] | None = None
        # These are made now, so that play allocates nothing.
        self._following_up = self._follow_up()
        self._ending_phases = self._end_phases()
        self._reveal: Iterator[None] | None = self.referee.disclose(self.known, True)

    def start(self) -> None:
        self._job = self._deal()

    def submit(self, command: int) -> bool:
        referee = self.referee
        known = self.known
        if known.over:
            return False
        if self._layout is not None:
            return self._lay(self._layout, command)
        if known.peeking:
            referee.tell(terms.PEEKING, 0, False)
            return False
        if command == terms.PEEK and known.human_wizard:
            referee.tell(terms.PEEKING, 0, True)
            self._job = referee.disclose(known.plan, True)
            return False
        if known.stage == terms.OFFERED:
            return self._answer_offer(command)
        if command > NEXT:
            return referee.refuse(NOWHERE, terms.NOT_NOW)
        if command == NEXT:
            referee.tell(terms.ENDED, known.seat)
            self.turns += 1
            self._job = self._ending_phases
            return True
        if known.seat == WIZARD:
            return self.guards.press(command)
        if not self.heroes.press(command):
            return False
        self._job = self._following_up
        return True

    def work(self) -> bool:
        if self._job is not None:
            for finished in self._job:
                if not finished:
                    return True
                break
            self._job = None
        if self.known.over and self._reveal is not None:
            self.turns += 1
            self._job = self._reveal
            self._reveal = None
        return self._job is not None

    def prepare(self) -> None:
        """Nothing: the deal comes before the first sound."""

    def bequeath(self, options: bytearray) -> None:
        """No command changes an option."""

    # Set-up

    def _deal(self) -> Iterator[None]:
        from engine.labyrinthine.setup.deal import Dealer

        yield from Dealer(self.dungeon, self.referee.chance, self.referee.flood).deal()
        if self.known.human_wizard:
            self.referee.tell(terms.STAGE, 0, terms.OFFERED)
        else:
            yield from self.begin()

    def _answer_offer(self, command: int) -> bool:
        if command == NEXT or command in terms.ACCEPT_KEYS:
            self.turns += 1
            self._job = self.begin()
            return True
        if command == terms.LAY or command in terms.LAY_KEYS:
            from engine.labyrinthine.setup.layout import Layout

            self._layout = Layout(self.referee)
            return self._lay(self._layout, terms.LAY)
        return self.referee.refuse(command, terms.NOT_NOW)

    def _lay(self, layout: Layout, command: int) -> bool:
        if command == NEXT and self.known.stage == terms.LAYING_PIECES:
            self._layout = None
            self.referee.tell(terms.PEEKING, 0, False)
            return self._answer_offer(NEXT)
        self._job = layout.obey(command)
        return True

    def begin(self) -> Iterator[None]:
        """Lets the heroes into the dungeon as it now stands."""
        referee = self.referee
        dungeon = self.dungeon
        known = self.known
        forget("engine.labyrinthine.setup.deal", "engine.labyrinthine.setup.layout")
        self.guards.posts[:] = dungeon.at
        yield
        referee.tell(terms.STAGE, 0, terms.PLAYING)
        referee.tell(terms.ENTRANCE, 0, dungeon.entrance)
        if self._is_open:
            yield from referee.disclose(known, False)
        for piece in range(FIRST_MONSTER):
            if piece < terms.PRINCESS:
                referee.tell(terms.PLACED, piece, dungeon.at[piece], piece)
            elif piece >= FIRST_GUARD and known.human_wizard:
                referee.tell(terms.PLACED, piece, dungeon.at[piece], terms.FACE_DOWN)
        for hero in range(terms.PRINCESS):
            yield
            self.heroes.tread(hero, dungeon.at[hero])
        referee.tell(terms.PHASE, HEROES, 1)

    # Play

    def _follow_up(self) -> Iterator[bool]:
        while True:
            yield self.known.over or not self.heroes.follow_up()

    def _end_phases(self) -> Iterator[bool]:
        """All that follows Next Turn."""
        known = self.known
        guards = self.guards
        while True:
            attackers = PARTY
            if known.seat == WIZARD:
                attackers = ENEMIES
                for guard in range(FIRST_GUARD, FIRST_MONSTER):
                    guards.listen(guard)
                for guard in range(FIRST_GUARD, FIRST_MONSTER):
                    yield False
                    guards.answer_alarm(guard)
            else:
                self.heroes.leave()
            for side in range(2):  # the attack, then the strike back
                for piece in range(PIECES):
                    its_turn = attackers >> piece & 1 != side
                    if its_turn and not known.over and self.referee.melee(piece):
                        yield False
                    self.referee.aims[piece] = NO_PIECE
                yield False
            if known.over:
                yield True
            elif known.seat == WIZARD:
                self._open_round(known.round + 1)
                yield True
            else:
                guards.watch()
                yield False
                self.referee.tell(terms.PHASE, WIZARD, known.round)
                guards.measure_distances()
                yield False
                if known.freed:
                    guards.raise_fallen()
                yield self._has_guards()  # with none to move, his phase plays itself

    def _has_guards(self) -> bool:
        for guard in range(FIRST_GUARD, FIRST_MONSTER):
            if self.dungeon.at[guard] != NOWHERE:
                return True
        return False

    def _open_round(self, number: int) -> None:
        """Ours: the torches last LAST_ROUND rounds, so that every game ends."""
        left = terms.LAST_ROUND + 1 - number
        if not left:
            self.referee.finish(terms.BENIGHTED)
            return
        if left <= terms.WARNING_ROUNDS:
            self.referee.tell(terms.TORCHES, 0, left)
        self.referee.tell(terms.PHASE, HEROES, number)
