import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop.sim.feathers import FEATHERS
from tests.support.shelf import Shelf, summary

BLANK = b"\xff" * 13


def cut_everywhere(shelf, blank=range(0)):
    """Copies of a shelf, each with the power cut at another byte of what it has yet to save.

    The `blank` bytes are 0xFF, so every cut among them leaves the same image, and few are tried.
    """
    whole = copy.deepcopy(shelf)
    whole.save()
    size = whole.flash.programmed - shelf.flash.programmed
    assert size
    for count in range(size):
        if count in blank and count % 500:
            continue
        cut = copy.deepcopy(shelf)
        cut.flash.cut_power_after(count)
        assert not cut.save()
        cut.power_on()
        cut.count = count
        yield cut


def assert_goes_on_saving(shelf):
    if shelf.store.unfinished:
        shelf.resume()
    else:
        shelf.begin(seed=99)
    shelf.play(1, commands=2)
    assert shelf.offered() == summary(shelf.log)


def nearly_full():
    """A shelf whose next save begins with an erase."""
    shelf = Shelf()
    shelf.store.put(0, 1, 2)
    shelf.store.put(1, 0, 6)
    shelf.begin()
    while shelf.store.room() > 8:
        shelf.play(1, commands=1)
    assert shelf.flash.erases == 0
    return shelf


@pytest.mark.parametrize("commands", [1, 13, 14, 40])
@pytest.mark.parametrize("turns", [0, 3])
def test_a_cut_at_any_byte_of_a_save_leaves_the_turn_before(commands, turns):
    shelf = Shelf()
    shelf.begin()
    shelf.play(turns)
    before = summary(shelf.log)
    shelf.take_turn(commands)
    for cut in cut_everywhere(shelf):
        assert cut.offered() == before
        assert_goes_on_saving(cut)


def test_a_cut_at_any_byte_of_a_change_of_game_leaves_the_old_game_or_none():
    shelf = Shelf()
    shelf.begin(seed=1)
    shelf.play(2)
    old = summary(shelf.log)
    shelf.begin(seed=2)
    shelf.take_turn()
    offers = [cut.offered() for cut in cut_everywhere(shelf)]
    assert offers == [old] * 16 + [None] * 32


def test_a_cut_at_any_byte_of_a_choice_leaves_the_choice_before_and_the_game():
    shelf = Shelf()
    shelf.store.put(0, 1, 1)
    shelf.begin()
    shelf.play(2)
    shelf.store.put(0, 1, 2)
    for cut in cut_everywhere(shelf):
        assert (cut.store.slots[0][1], cut.offered()) == (1, summary(shelf.log))


def test_a_cut_at_any_byte_after_an_erase_starts_clean_and_keeps_the_choices_once_they_are_back():
    shelf = nearly_full()
    shelf.take_turn()
    for cut in cut_everywhere(shelf, blank=range(49, 4080)):
        count = cut.count
        assert cut.offered() is None
        kept = (count >= 32) + (count >= 48)  # they follow the 16 bytes of the format
        assert cut.store.slots[:2] == shelf.store.slots[:kept] + [BLANK] * (2 - kept)
        if count % 5 == 0:
            assert_goes_on_saving(cut)


@pytest.mark.parametrize("feather", FEATHERS)
def test_a_cut_in_the_midst_of_an_erase_starts_clean(feather):
    shelf = Shelf(feather, nearly_full().flash.data)
    shelf.resume()
    shelf.take_turn()
    shelf.flash.cut_power_during_erase()
    assert not shelf.save()
    shelf.power_on()
    assert (shelf.offered(), shelf.store.slots[0]) == (None, BLANK)
    assert_goes_on_saving(shelf)


def test_flash_that_is_rewritten_for_each_save_never_brings_back_an_old_turn_or_game():
    """Such a write, cut short, leaves a sound chain of records that stops in the past."""
    shelf = Shelf("nrf52840")
    for seed in (1, 2):
        shelf.begin(seed)
        shelf.play(3)
    shelf.take_turn()
    assert {cut.offered() for cut in cut_everywhere(shelf, blank=range(200, 4080))} == {None}


def test_a_game_that_has_ended_is_not_offered():
    shelf = Shelf()
    shelf.begin()
    shelf.play(2)
    shelf.saver.end_game()
    shelf.save()
    assert shelf.offered() is None


def test_half_a_turn_is_not_saved():
    shelf = Shelf()
    shelf.begin()
    shelf.play(1)
    writes = shelf.flash.writes
    shelf.log.append(9)
    shelf.save()
    assert shelf.flash.writes == writes


def test_a_hundred_games_of_forty_turns_take_few_erases_and_none_in_play():
    shelf = Shelf()
    for seed in range(100):
        shelf.begin(seed)
        shelf.play(1)
        erases = shelf.flash.erases
        shelf.play(39)
        assert shelf.flash.erases == erases
    assert shelf.flash.erases == 33


@pytest.mark.parametrize("feather", ["m4", "nrf52840", "esp32s3"])
def test_the_other_feathers_erase_once_a_record(feather):
    shelf = Shelf(feather)
    shelf.store.erase()
    erases = shelf.flash.erases
    shelf.begin()
    shelf.play(40)
    shelf.saver.end_game()
    shelf.save()
    assert shelf.flash.erases - erases == 42


@pytest.mark.parametrize(("commands", "kept_turns"), [(1, 678), (5, 487), (13, 236), (30, 102)])
@pytest.mark.parametrize("power_cycles", [False, True])
def test_a_game_that_outgrows_nvm_is_dropped_after_two_erases(commands, kept_turns, power_cycles):
    shelf = Shelf()
    shelf.store.put(0, 1, 2)
    shelf.begin()
    turns = 0
    while True:
        shelf.play(1, commands)
        if shelf.store.room() < 12 or shelf.log.overflowed or turns % 50 == 0:
            offered = shelf.offered()
            if offered is None:
                break
            assert offered == summary(shelf.log)
            if power_cycles:
                shelf.power_on()
                shelf.resume()
        turns += 1
        assert turns < 1000
    assert turns == kept_turns
    shelf.play(20, commands)
    assert shelf.offered() is None
    assert shelf.flash.erases <= 2
    assert shelf.reread().slots[0][1] == 2
    shelf.begin(seed=8)
    shelf.play(1)
    assert shelf.offered() == summary(shelf.log)


def test_a_game_that_outgrows_its_log_is_dropped():
    shelf = Shelf()
    shelf.begin(capacity=12)
    shelf.play(2)
    assert shelf.offered()
    shelf.play(1)
    assert shelf.offered() is None


def test_endless_choices_erase_twice_a_game_and_never_cost_the_game():
    shelf = Shelf()
    shelf.begin()
    shelf.play(5)
    for count in range(900):
        shelf.store.put(0, 1, count % 3)
        shelf.save()
    assert shelf.flash.erases == 2
    assert shelf.offered() == summary(shelf.log)
    shelf.begin(seed=8)
    shelf.save()
    assert shelf.reread().slots[0][1] == 899 % 3


ACTS = st.lists(
    st.tuples(
        st.sampled_from(["turn"] * 4 + ["many turns", "choice", "new game", "end"]),
        st.integers(1, 30),
        st.none() | st.integers(0, 50) | st.integers(0, 4500),
    ),
    min_size=5,
    max_size=30,
)


@settings(max_examples=120)
@given(st.sampled_from(["rp2040"] * 5 + ["m4"]), ACTS)
def test_whatever_is_saved_and_wherever_it_is_cut_nothing_wrong_is_offered(feather, acts):
    shelf = Shelf(feather)
    shelf.begin()
    chosen = {0xFF}
    for seed, (act, size, cut_at) in enumerate(acts):
        before, choice, erases = shelf.offered(), shelf.reread().slots[0][0], shelf.flash.erases
        if act == "turn":
            shelf.take_turn(size)
        elif act == "many turns":
            for _ in range(size if feather == "rp2040" else 1):
                shelf.take_turn(40)
        elif act == "choice":
            shelf.store.put(0, 0, size)
            chosen.add(size)
        else:
            shelf.begin(seed)
            if act == "new game":
                shelf.take_turn(size)
        now = None if shelf.log.overflowed else summary(shelf.log)
        shelf.flash.cut_power_after(10**9 if cut_at is None else cut_at)
        if shelf.save():
            assert shelf.offered() == now or (shelf.offered() is None and shelf.log.length > 1000)
            continue
        shelf.power_on()
        if shelf.flash.erases > erases:
            assert shelf.offered() is None
            assert shelf.store.slots[0][0] in chosen
        else:
            assert shelf.offered() in ((before,) if act in ("turn", "choice") else (before, None))
            assert shelf.store.slots[0][0] == choice
        if shelf.store.unfinished:
            shelf.resume()
        else:
            shelf.begin(seed + 100)
