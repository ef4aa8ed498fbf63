"""The game: its set-up, a human Wizard's peeks, and then its rounds.

Each stage and each way of playing has a module of its own, which is imported only when it is due.
"""

from __future__ import annotations

from engine.events import NEXT
from engine.grid import NOWHERE
from engine.labyrinthine import terms
from engine.labyrinthine.referee import Referee
from engine.slices import Worker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.interface import Emit
    from engine.labyrinthine.rules.guards import Guards
    from engine.labyrinthine.rules.heroes import Heroes
    from engine.labyrinthine.rules.rounds import Rounds
    from engine.labyrinthine.setup.layout import Layout


class Game:
    def __init__(self, seed: int, options: bytes, emit: Emit) -> None:
        self.referee = Referee(seed, options, emit)
        self.dungeon = self.referee.dungeon
        self.known = self.referee.known
        self.turns = 0
        self._worker = Worker()
        self._layout: Layout | None = None
        self._rounds: Rounds | None = None
        # Made now, so that play allocates nothing.
        self._reveal: Iterator[None] | None = self.referee.disclose(self.known, True)

    @property
    def heroes(self) -> Heroes:
        return self._load_rounds().heroes

    @property
    def guards(self) -> Guards:
        return self._load_rounds().guards

    def start(self) -> None:
        self._worker.job = self._deal()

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
            self._worker.job = referee.disclose(known.plan, True)
            return False
        if known.stage == terms.OFFERED:
            return self._answer_offer(command)
        if command > NEXT:
            return referee.refuse(NOWHERE, terms.NOT_NOW)
        rounds = self._load_rounds()
        is_needed = rounds.obey(command)
        if rounds.is_turn_ending():
            self.turns += 1
        return is_needed

    def work(self) -> bool:
        if self._worker.work():
            return True
        if self.known.over and self._reveal is not None:
            self.turns += 1
            self._worker.job = self._reveal
            self._reveal = None
            return True
        return False

    def prepare(self) -> None:
        """Nothing: the deal comes before the first sound."""

    def write_options(self, options: bytearray) -> None:
        """Nothing: no command changes an option."""

    bequeath = write_options

    def begin(self) -> Iterator[int | None]:
        """Lets the heroes into the dungeon as it now stands, however it was made."""
        yield None
        yield from self._load_rounds().enter()

    def _deal(self) -> Iterator[None]:
        referee = self.referee
        known = self.known
        if known.junior:
            from engine.labyrinthine.setup.junior import JuniorDealer

            yield from JuniorDealer(self.dungeon, referee.chance, referee.flood).deal()
        else:
            from engine.labyrinthine.setup.deal import Dealer

            yield from Dealer(self.dungeon, referee.chance, referee.flood, known.classic).deal()
        if known.human_wizard and not known.junior:
            referee.tell(terms.STAGE, 0, terms.OFFERED)
        else:
            self._worker.job = self.begin()

    def _answer_offer(self, command: int) -> bool:
        if command == NEXT or command in terms.ACCEPT_KEYS:
            self.turns += 1
            self._worker.job = self.begin()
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
        self._worker.job = layout.obey(command)
        return True

    def _load_rounds(self) -> Rounds:
        if self._rounds is not None:
            return self._rounds
        if self.known.junior:
            from engine.labyrinthine.rules.junior import JuniorRounds

            self._rounds = JuniorRounds(self.referee, self._worker)
        elif self.known.classic:
            from engine.labyrinthine.rules.classic import ClassicRounds

            self._rounds = ClassicRounds(self.referee, self._worker)
        else:
            from engine.labyrinthine.rules.rounds import Rounds

            self._rounds = Rounds(self.referee, self._worker)
        return self._rounds
