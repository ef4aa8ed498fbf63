"""What the rival thinks each thing costs, in thousandths of a lost game. Tuned by self-play."""

from __future__ import annotations

from micropython import const

from engine.events import NOBODY
from engine.grid import NOWHERE, distance, toward
from engine.labyrinth import terms
from engine.labyrinth.deduction.edge_map import SIDE
from engine.labyrinth.rival.routes import FAR, Flood

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.labyrinth.deduction import Deduction
    from engine.labyrinth.known import Known

_LOSS = const(1000)
_WOUND = (350, 500, _LOSS)  # by the wounds that he has
_JUNIOR_WOUND = const(200)  # only time is lost
_TREASURE = const(60)  # a gain, like the next
_FIGHT = const(300)
_AMBUSH = const(150)  # a carrier's step onto the other warrior
_STEP = const(3)  # each one between him and his goal
_IDLING = const(30)  # a turn that finds nothing
_LURE = const(16)  # each square short of three between the dragon and his target
_LAPSE_ODDS = const(3)  # that the easy rival forgets the dragon
# His caution fades over the rounds before the last one, so that every game ends.
_FADING_ROUNDS = const(50)
_LAST_ROUND = const(90)
_LEAST_CAUTION = const(4)

# Odds, in 256.
_OPEN = const(176)
_OPEN_LOOP = const(64)  # between squares that known ways join already: there are few loops
_JUNIOR_OPEN = const(210)  # loop or not
_DOOR_SHUT = const(80)
_UNFOUND_DOOR_SHUT = const(8)


class Costs:
    def __init__(self, known: Known, deduction: Deduction, skill: int) -> None:
        self._known = known
        self._deduction = deduction
        self._cases = deduction.cases
        self._edge_map = deduction.edge_map
        self.hard = skill == terms.HARD
        self._lapses = not (self.hard or known.together)  # a partner's would lose for both
        # The planner fills in these four. `home` is the runner's: the carrier's, to one who chases.
        self.home = Flood(deduction.edge_map)
        self.goal = Flood(deduction.edge_map)
        self.target = self.likeliest_dragon = 0
        self.refresh()  # so that every attribute is there before play begins

    def refresh(self) -> None:
        known = self._known
        me = self.me = known.figures[known.seat]
        other = known.figures[-1 - me.seat]
        self._other_at = NOWHERE if other is me or other.out else other.at
        self.seeking = known.carrier == NOBODY
        self.laden = known.carrier == me.seat
        self.chasing = not (self.seeking or self.laden or known.together)
        self.runner = known.figures[known.carrier] if self.chasing else me
        self.second_home = (other if self.laden and known.together else self.runner).room
        self.flying = known.may_fly()
        self._threats = self._cases.with_threat if self.flying else self._cases.with_dragon
        self.allowance = known.allowance(me)
        self.steps_left = self.allowance - known.steps
        caution = _FADING_ROUNDS
        if self._lapses and not self._whim(me.at) % _LAPSE_ODDS:
            caution = 0
        elif not self.laden:
            caution = max(_LEAST_CAUTION, min(caution, _LAST_ROUND - known.rounds))
        wound = (_JUNIOR_WOUND if known.junior else _WOUND[me.wounds]) * caution // _FADING_ROUNDS
        self.laden_stake = wound if known.gentle else _LOSS * caution // _FADING_ROUNDS
        #: What an attack would cost: half, to one who is about to lose anyway.
        self.stake = self.laden_stake if self.laden else wound >> self.chasing

    def flies_after(self, turns: int) -> bool:
        """Whether the dragon will fly at the end of the round, so many turns from now."""
        return not self._known.junior or turns & 1 != self.flying

    def is_goal(self, square: int) -> bool:
        if self.seeking:
            return self._deduction.rooms[square] > 0
        return square == self.runner.room or square == self.second_home

    def share(self, cost: int, cases: int) -> int:
        """What a cost comes to, if it is paid in so many of the cases."""
        return cost * cases // max(1, self._cases.count)

    def prize_share(self, amount: int, square: int) -> int:
        """An amount, times the chance that a step there finds, steals or delivers the treasure."""
        if self.seeking:
            return self.share(amount, self._cases.with_room[square])
        if self.laden:
            return amount if self.is_goal(square) else 0
        steals = self.hard and self.chasing and not self._deduction.fought
        return amount if steals and square == self._other_at else 0

    def open_odds(self, square: int, beside: int) -> int:
        if not self._edge_map.untried[square] & SIDE[beside - square]:
            return 256
        if self._known.junior:
            return _JUNIOR_OPEN
        joined = (self.home.steps[square] == FAR) == (self.home.steps[beside] == FAR)
        return _OPEN_LOOP if joined and self._known.visited[beside] else _OPEN

    def is_venture(self, square: int, beside: int) -> bool:
        """Whether the press may meet something."""
        if self.open_odds(square, beside) < 256 or (self.laden and beside == self._other_at):
            return True
        return self.prize_share(_LOSS, beside) + self._collision(beside) > 0

    def step(self, square: int, beside: int) -> int:
        """Of a step that is no venture. At Advanced, a shut door may hold him on `square`."""
        if not self._known.levels >> self.me.seat & 1:
            return 1
        door = self._edge_map.doors[square] & SIDE[beside - square]
        return 1 + (self._exposure(square) * (_DOOR_SHUT if door else _UNFOUND_DOOR_SHUT) >> 8)

    def stop(self, square: int) -> int:
        """Of Next Turn there. It grows, unevenly, while nothing is found: so no stand-off lasts."""
        cost = self._exposure(square) + self._remoteness(square)
        if self.chasing:
            return cost
        stalled = min(self._known.rounds - self._deduction.last_find, _LAST_ROUND)
        cost += stalled * stalled // 2 + stalled * self._whim(square) // 32
        if not self.seeking:
            return cost
        if self.hard and self._known.awake:
            bait = self.target if square == self.me.room else square
            cost += _LURE * max(0, 3 - distance(toward(self.likeliest_dragon, bait), self.target))
        return cost + _IDLING

    def venture(self, square: int, beside: int, last_step: bool) -> int:
        opens = self.open_odds(square, beside)
        blocked = self._exposure(square)
        through = self._exposure(beside)
        if not last_step:  # he can step back
            through = min(through, blocked + self._collision(beside))
        through += self._remoteness(beside)
        blocked += self._remoteness(beside if self.seeking else square)
        gain = _TREASURE if self.seeking else _FIGHT
        if self.laden:
            through += _AMBUSH if beside == self._other_at and not self._known.together else 0
        elif opens == _OPEN_LOOP:
            blocked += _IDLING
        may_find = self.seeking and self.flying and self._cases.with_room[beside]
        if may_find and distance(self._cases.dragon_with_room(beside), beside) == 1:
            gain = -self.laden_stake  # finding it ends his turn
        through -= self.prize_share(gain, beside)
        return (opens * through + (256 - opens) * blocked) >> 8

    def _exposure(self, square: int) -> int:
        """Of ending a turn there."""
        cases = 0 if square == self.me.room else self._threats[square]
        return self.share(self.stake, cases)

    def _collision(self, square: int) -> int:
        """Of stepping there."""
        cases = 0 if square == self.me.room else self._cases.with_dragon[square]
        return self.share(self.stake, cases)

    def _remoteness(self, square: int) -> int:
        if not (self.hard or self.laden):  # the easy rival wanders
            return self._whim(square) >> 3
        return _STEP * self.goal.steps[square] * (2 if self.laden else 1)

    def _whim(self, square: int) -> int:
        """0 to 255. It looks like chance, but anyone at the table could work it out."""
        mixed = ((self._known.rounds * 64 + square + 1) & 0x3FFF) * 40503 & 0xFFFF
        return (mixed ^ mixed >> 7) * 5557 >> 8 & 255
