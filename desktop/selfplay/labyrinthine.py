"""Self-play of Labyrinthine: a party, which knows only what heroes see, against the Wizard."""

from functools import partial

from desktop.selfplay import Lineup, Outcome
from engine.events import THINKING
from engine.labyrinthine import kit, terms
from engine.labyrinthine.known import Known
from engine.labyrinthine.players.party import BLOW, STEP, Party
from engine.log import Log
from engine.match import Match

LENGTH_UNIT = "rounds"
SIDES = ("heroes", "wizard")


class SpellLess(Party):
    """As sensible in every other way."""

    def can_cast(self, hero: int) -> bool:
        return False


class Charging(SpellLess):
    """Runs for the same goals, and at any enemy in reach, with no thought of wounds or escort."""

    def worth(self, member: int, square: int) -> int:
        attacks = member != terms.PRINCESS and bool(self.foes_beside(square))
        return STEP * (BLOW * attacks - self.to_goal.steps[square])


def play_match(party: type[Party], seed: int, options: bytes) -> Match:
    match = Match(kit, Log(kit.NAME, kit.RULES, seed, options))
    known = match.known
    assert isinstance(known, Known)
    players = (party(known), kit.new_player(match, False))
    match.start()
    while match.game.work() or not known.over:
        for _ in match.finish_work():
            pass
        if not known.over and (command := players[known.seat].think()) != THINKING:
            match.submit(command)
    return match


def _play(party: type[Party], seed: int, options: bytes) -> list[Outcome]:
    known = play_match(party, seed, options).known
    assert isinstance(known, Known)
    return [Outcome(SIDES[known.winner], known.round)]


LINEUPS = {
    "sensible": Lineup("a sensible party against the Wizard", SIDES, partial(_play, Party)),
    "charging": Lineup("a party that only charges", SIDES, partial(_play, Charging)),
    "spell-less": Lineup("a sensible party that casts no spells", SIDES, partial(_play, SpellLess)),
}
