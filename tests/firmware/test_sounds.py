"""Each cue as it leaves the piezo, against figures measured from an original unit."""

from itertools import pairwise

import pytest

from tests.support.family import KEYS, Family

LATE_MS = 5


def run_of(first, last, notes):
    """Pitches whose periods change in equal steps."""
    return [1 / (1 / first + (1 / last - 1 / first) * note / (notes - 1)) for note in range(notes)]


SECONDS = {
    "step": 0.015, "illegal": 0.22, "warrior-1": 0.3, "warrior-2": 0.5, "wall": 0.93, "door": 2.0,
    "wakes": 4.5, "flying": 2.1, "attacks": 2.9, "treasure": 2.0, "winner": 6.5, "defeat": 6.3,
}  # fmt: skip
PITCHES = {
    "step": [650],
    "illegal": [209],
    "warrior-1": [617, 732],
    "warrior-2": [732, 617, 732],
    "wall": [617] * 16,
    "door": [285] * 16,
    "wakes": run_of(32, 209, 16),
    "flying": run_of(757, 265, 12) * 5,
    "attacks": [850, 352] * 4,
    "defeat": run_of(544, 127, 7),
}


def previews(**settings):
    family = Family(pass_us=200, **settings)
    family.play("menu g8")
    notes = {}
    for cue in SECONDS:
        began = family.now_ms
        family.play(KEYS[cue])
        notes[cue] = family.piezo.notes(began)
    family.assert_healthy()
    return notes


@pytest.fixture(scope="module")
def original():
    return previews(pace="original")


@pytest.fixture(scope="module")
def quick():
    return previews(pace="quick")


def pitches(notes):
    return [note.hz for note in notes]


def lengths(notes):
    return [note.ms for note in notes]


def span(notes):
    return notes[-1].at + notes[-1].ms - notes[0].at


@pytest.mark.parametrize("cue", SECONDS)
def test_a_cue_is_as_long_as_the_originals(original, cue):
    slack = 70 if cue == "attacks" else 0  # its measured parts add up to 2.97 s
    assert span(original[cue]) == pytest.approx(SECONDS[cue] * 1000 + slack, abs=LATE_MS)


@pytest.mark.parametrize("cue", PITCHES)
def test_a_cue_has_the_originals_pitches(original, cue):
    assert pitches(original[cue]) == pytest.approx(PITCHES[cue], abs=1)


def test_treasure_zigzags_upward_and_winner_is_made_of_it(original):
    treasure = pitches(original["treasure"])
    assert len(treasure) == 17
    assert (treasure[0], treasure[-1]) == pytest.approx((920, 3000), rel=0.002)
    assert [b > a for a, b in pairwise(treasure[:15])] == [True, False] * 7
    assert treasure[::2] == sorted(treasure[::2])
    assert pitches(original["winner"]) == treasure[-11:] * 4 + treasure


@pytest.mark.parametrize(("cue", "first", "last"), [("wall", 80, 10), ("door", 160, 13)])
def test_wall_and_door_speed_up(original, cue, first, last):
    expected = [first + (last - first) * pulse / 15 for pulse in range(16)]
    assert lengths(original[cue]) == pytest.approx(expected, abs=LATE_MS)


@pytest.mark.parametrize("cue", ["wakes", "flying", "treasure", "winner", "defeat"])
def test_in_a_run_each_note_lasts_the_same_number_of_cycles(original, cue):
    notes = original[cue]
    per_period = span(notes) / sum(1 / note.hz for note in notes)
    expected = [per_period / note.hz for note in notes]
    assert lengths(notes) == pytest.approx(expected, abs=LATE_MS, rel=0.02)  # pitches are whole Hz


def test_an_attack_is_four_cries_with_rests_between(original):
    notes = original["attacks"]
    assert lengths(notes) == pytest.approx([210, 360] * 4, abs=LATE_MS)
    assert [b.at - a.at for a, b in pairwise(notes[::2])] == pytest.approx([800] * 3, abs=LATE_MS)


@pytest.mark.parametrize("cue", SECONDS)
def test_the_quick_pace_cuts_only_the_long_tunes_and_keeps_their_pitches(original, quick, cue):
    assert set(pitches(quick[cue])) == set(pitches(original[cue]))
    if SECONDS[cue] > 1:
        assert 800 <= span(quick[cue]) <= 1300 + LATE_MS
    else:
        assert span(quick[cue]) == pytest.approx(span(original[cue]), abs=LATE_MS)


def test_the_levels_are_one_high_note_and_one_low():
    family = Family()
    family.play("menu g8")
    began = family.now_ms
    assert family.use("Advanced: both") + family.use("Advanced: both") == ["advanced", "beginning"]
    high, low = family.piezo.notes(began)
    assert high.hz >= 2 * low.hz


def test_the_builder_sets_the_length_of_the_tick():
    family = Family(step_ms=60, pass_us=200)
    family.play("b2")
    assert family.piezo.notes()[-1][1:] == (650, pytest.approx(60, abs=LATE_MS))


def test_a_muted_game_is_silent_and_takes_as_long_so_that_its_lights_can_be_read():
    loud, muted = (Family.playing("solo-loss", mute=mute) for mute in ("off", "on"))
    assert muted.piezo.notes() == []
    assert (muted.cues, muted.now_ms) == (loud.cues, pytest.approx(loud.now_ms, rel=0.01))
