"""Labyrinthine's lights and manners on the keys, from `Known` alone."""

from __future__ import annotations

from engine.events import NO_EVENT, first_of, kind_of, piece_of, second_of
from engine.grid import NOWHERE, SQUARES
from engine.labyrinthine import terms
from engine.labyrinthine.terms import FIRST_GUARD, NO_PIECE, PIECES, PRINCESS
from engine.media.inks import (
    BLUE,
    CYAN,
    DIM,
    FAINT,
    GOLD,
    GREEN,
    OFF,
    ORANGE,
    PINK,
    RED,
    VIOLET,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.interface import Watcher
    from engine.labyrinthine.known import Chart, Known
    from engine.media.frame import Frame

#: The ink of each kind of piece.
KIND_INKS = (CYAN, GOLD, WHITE, BLUE, PINK, RED, RED, RED, RED, RED, VIOLET, VIOLET)


def _palette(flash: int, hall: int, trodden: int) -> bytes:
    """An ink for each offer, and then for each meaning of `Chart.ground`."""
    offers = (OFF, GREEN + DIM, flash or ORANGE, flash or RED, flash or VIOLET, GOLD + DIM)
    ground = (OFF if flash else hall, hall, trodden, ORANGE + DIM, ORANGE, OFF if flash else ORANGE)
    return bytes(offers + ground + (BLUE + DIM, CYAN + DIM, PINK + DIM) * 2)


def _flip(away_from: int) -> int:
    """Turns a place in reading order into a square, counting from the edge that is further off."""
    return 56 if away_from < 32 else 0


# By seat, then by half of the blink. The hallways turn violet in the Wizard's phase.
_PALETTES = tuple(
    (_palette(OFF, hall, trodden), _palette(WHITE, hall, trodden))
    for hall, trodden in ((WHITE + DIM, FAINT), (VIOLET + DIM, VIOLET + DIM))
)

# Cues whose light is a ring round their square.
_RINGS = {
    terms.READIED: VIOLET, terms.FOUND: ORANGE, terms.VANISHED: CYAN,
    terms.FIREBALL: ORANGE, terms.FELL: RED, terms.UNMASKED: VIOLET, terms.ESCAPED: GREEN,
    terms.FREED: PINK, terms.AIMED: RED,
}  # fmt: skip
_SUCCESSES = (terms.HIT, terms.OPENED, terms.ALARM)


class Torchlight:
    def __init__(self, known: Known) -> None:
        self._known = known

    def is_own(self, square: int) -> bool:
        known = self._known
        if known.stage != terms.PLAYING:
            return known.stage > terms.OFFERED and square == known.plan.entrance
        piece = known.occupant[square]
        if known.peeking or known.offers[square]:
            return False
        if known.seat == terms.WIZARD:
            return FIRST_GUARD <= piece < PIECES
        return piece < PRINCESS + known.freed

    def put_back(self, event: int) -> int:
        return NOWHERE

    def stand_in(self, square: int, lights: int) -> int:
        return NO_EVENT

    def paint(self, frame: Frame, beat: int, listening: bool, guide: Watcher | None) -> None:
        known = self._known
        blink = beat >> 1 & 1 if listening else 0
        if known.peeking:
            self._paint_plan(frame, blink)
        elif known.stage == terms.OFFERED:
            frame.put_all(terms.ACCEPT_KEYS, WHITE + DIM * blink)
            frame.put_all(terms.LAY_KEYS, VIOLET + DIM * blink)
        elif known.stage == terms.PLAYING:
            self._paint_chart(frame, known, _PALETTES[known.seat == terms.WIZARD][blink])
            self._paint_pieces(frame, blink)
            if known.just_chosen and known.chosen != NO_PIECE:
                self._paint_status(frame, known.chosen, blink)
            if known.over and beat & 16:
                frame.rim(PINK + DIM if known.winner == terms.HEROES else VIOLET + DIM)

    def _paint_chart(self, frame: Frame, chart: Chart, palette: bytes) -> None:
        inks = frame.inks
        ground = chart.ground
        known = self._known
        offers = known.offers if chart is known or known.stage != terms.PLAYING else ground
        for square in range(SQUARES):
            inks[square] = palette[offers[square] or ground[square]]
        if chart.entrance != NOWHERE:
            inks[chart.entrance] = GREEN

    def _paint_pieces(self, frame: Frame, blink: int) -> None:
        """A piece that has steps left is bright, and the chosen one blinks."""
        known = self._known
        for piece in range(PIECES):
            square = known.at[piece]
            if square != NOWHERE and not known.offers[square]:
                ink = KIND_INKS[known.kinds[piece]]
                if piece == known.chosen:
                    ink += DIM * blink
                elif piece < PRINCESS + known.freed and not known.steps[piece]:
                    ink += DIM
                frame.inks[square] = ink
        if known.invisible and blink:
            frame.put(known.at[terms.ELF], OFF)

    def _paint_status(self, frame: Frame, piece: int, blink: int) -> None:
        known = self._known
        if known.readied:
            frame.diagonals(known.at[piece], VIOLET + DIM * blink)
        self._paint_figures(frame, known.at[piece], known.kinds[piece], known.health[piece])

    def _paint_figures(self, frame: Frame, square: int, kind: int, health: int) -> None:
        """Health in the piece's own colour, then spells, or the attack that tells foes apart."""
        place = self._gauge(frame, square, 0, health, KIND_INKS[kind])
        if kind < PRINCESS:
            place = self._gauge(frame, square, place, self._known.spells[kind], VIOLET)
        elif kind > PRINCESS:
            place = self._gauge(frame, square, place, terms.ATTACK[kind], WHITE)
        self._row(frame, square, place, 0, OFF)

    def _row(self, frame: Frame, away_from: int, place: int, count: int, ink: int) -> int:
        """A gauge with the rest of its rank dark, so that it stands apart from the map."""
        place = self._gauge(frame, away_from, place, count, ink)
        while place & 7:
            if self._is_free(place ^ _flip(away_from)):
                frame.inks[place ^ _flip(away_from)] = OFF
            place += 1
        return place

    def _is_free(self, square: int) -> bool:
        return self._known.occupant[square] == NO_PIECE and not self._known.offers[square]

    def _gauge(self, frame: Frame, away_from: int, place: int, count: int, ink: int) -> int:
        """Lights free keys along the far edge, and gives the next place."""
        flip = _flip(away_from)
        while count and place < SQUARES:
            square = place ^ flip
            place += 1
            if self._is_free(square):
                frame.inks[square] = ink
                count -= 1
        return place

    def _paint_plan(self, frame: Frame, blink: int) -> None:
        """The Wizard's own view. The weaker kinds are dim, and the dummy is violet."""
        known = self._known
        plan = known.plan
        self._paint_chart(frame, plan, _PALETTES[terms.HEROES][blink])
        for piece in range(PIECES):
            kind = plan.kinds[piece]
            weak = kind == terms.GOBLIN or kind == terms.SPIDER
            frame.put(
                plan.at[piece], KIND_INKS[kind] + DIM * (weak or (kind == terms.WRAITH and blink))
            )
        if known.stage == terms.LAYING_ENTRANCE:
            frame.rim(GREEN + DIM)
            frame.put(plan.entrance, GREEN + DIM * blink)
        elif known.stage != terms.PLAYING and blink:
            frame.put(known.marked, WHITE)

    def paint_cue(self, frame: Frame, event: int, beat: int) -> None:
        kind = kind_of(event)
        square = first_of(event)
        if kind == terms.MARCHED or kind == terms.CHARGED:
            self._paint_march(frame, square, second_of(event), beat)
        elif kind == terms.REVEALED:
            seen = second_of(event)
            frame.ring(square, KIND_INKS[seen] + DIM * (beat & 1))
            self._paint_figures(frame, square, seen, terms.HEALTH[seen])
        elif kind in _RINGS:
            frame.ring(square, _RINGS[kind] + DIM * (beat & 1))
        elif terms.OPENED <= kind <= terms.ALARM:
            self._paint_roll(frame, kind, square, second_of(event))
        elif kind == terms.ILLEGAL and square < SQUARES:
            frame.put(square, RED)
        elif kind == terms.ILLEGAL:
            frame.rim(RED + DIM)
        elif kind == terms.TORCHES:
            self._row(frame, 0, 0, square, ORANGE)
        elif kind == terms.STAGE:
            self._row(frame, 0, 0, square - terms.OFFERED, GOLD)  # its number in the laying-out
        elif kind == terms.RAISED:
            self._paint_march(frame, NOWHERE, square, beat)
        elif kind == terms.PHASE:
            frame.rim(VIOLET + DIM if piece_of(event) else WHITE + DIM)
        elif kind == terms.OVER:
            frame.ring(27, VIOLET if piece_of(event) else PINK, 1 + beat % 4)

    def _paint_march(self, frame: Frame, origin: int, goal: int, beat: int) -> None:
        """Round the figure that is to be lifted, and then, blinking, where it goes."""
        if origin == goal:
            frame.rim(FAINT if beat & 2 else VIOLET + DIM)
        elif origin != NOWHERE:
            frame.ring(origin, VIOLET if beat < 3 else VIOLET + DIM)
        frame.put(goal, RED if beat & 1 else WHITE)

    def _paint_roll(self, frame: Frame, kind: int, square: int, dice: int) -> None:
        """A ring for success, or else its corners; a row for each die; and the health left."""
        known = self._known
        is_blow = terms.HIT <= kind <= terms.MISSED
        ink = RED if is_blow else GOLD
        if square == NOWHERE:
            frame.rim(GOLD + DIM)
        elif kind in _SUCCESSES:
            frame.ring(square, ink)
        else:
            frame.diagonals(square, ink)
        place = self._row(frame, square, 0, dice >> 4, WHITE)
        place = self._row(frame, square, place, dice & 15, GOLD)
        if is_blow and known.occupant[square] != NO_PIECE:
            target = known.occupant[square]
            self._row(frame, square, place, known.health[target], KIND_INKS[known.kinds[target]])

    def paint_setting(self, frame: Frame, item: int) -> bool:
        """Walls need no pieces here, since the lights show them, so the items are the figures."""
        known = self._known
        for piece in range(PIECES):
            if known.at[piece] != NOWHERE:
                if not item:
                    ink = KIND_INKS[known.kinds[piece]]
                    frame.ring(known.at[piece], ink + DIM)
                    frame.put(known.at[piece], ink)
                    return True
                item -= 1
        return False
