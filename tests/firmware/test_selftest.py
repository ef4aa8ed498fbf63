"""The self-test, as a builder meets it."""

import itertools
import random

import pytest

from desktop.sim.seesaw import RELEASE
from engine.grid import name_of
from tests.support.board import Board
from tests.support.mishaps import (
    ADDRESSES,
    ALL_SQUARES,
    NEXT_PIN,
    SWITCH_PIN,
    assert_plays_on,
    assert_sound,
    duel,
    is_lit,
    logged,
    own_square,
    resume,
    state_of,
    toml,
    use_menu,
)

CORNERS = "a1 h1 h8 a8"
SCRAMBLED = {"addresses": (0x31, 0x2E, 0x2F, 0x30), "rotations": (1, 2, 3, 0)}
SCALE = [523, 587, 659, 698, 784, 880, 988, 1047]


def new_board(**options):
    return Board(pass_us=1500, **options)


def tap(board, squares):
    for square in squares.split() if isinstance(squares, str) else squares:
        board.press(square, 50, then_ms=70)


def five_presses(board, square="c3"):
    tap(board, [square] * 5)


def wait_for(board, words, limit_ms=30_000):
    board.run_until(lambda: words in board.console, limit_ms)


def started(**options):
    board = new_board(**options)
    five_presses(board)
    assert board.screen == "SelfTest"
    return board


def asking_for_keys(**options):
    board = started(**options)
    wait_for(board, "Press the front left corner")
    tap(board, CORNERS)
    wait_for(board, "Press every key")
    return board


def test_a_good_board_passes():
    board = started(settings=toml(mute="on"))
    seen = set()
    while "Lights:" not in board.console:
        board.run(100)
        if len(set(board.lights())) == 1:
            colour = board.colour("a1")
            seen.add(tuple(2 * part > max(colour) for part in colour))
    assert seen >= {(1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 1)}
    began = board.now_ms - 150
    wait_for(board, "Sound:")
    assert [note.hz for note in board.piezo.notes(began)] == SCALE
    tap(board, CORNERS)
    wait_for(board, "Press every key")
    board.tap_button(NEXT_PIN)
    tap(board, ALL_SQUARES)
    wait_for(board, "Self-test done. Faults: 0.", 2000)
    for line in ("all four answer.", "as drawn.", "all 64 answer.", "no key is stuck", "it works"):
        assert line in board.console
    board.run(3500)
    assert board.screen == "Play"
    assert board.peak_milliamps <= 250
    assert_sound(board)


def layouts():
    """Every order once, and every rotation of every quarter many times."""
    chance = random.Random(1)
    for order in itertools.permutations(ADDRESSES):
        yield order, tuple(chance.randrange(4) for _ in range(4))


@pytest.mark.parametrize(("addresses", "rotations"), list(layouts()), ids=str)
def test_a_layout_is_learnt_and_kept(addresses, rotations):
    board = asking_for_keys(addresses=addresses, rotations=rotations)
    quarters = ("back left", "back right", "front left", "front right")
    for quarter, address, turns in zip(quarters, addresses, rotations, strict=True):
        assert f"{quarter}: 0x{address:02X}, turned {turns * 90} degrees" in board.console
    board.run(1200)
    board.power_cycle()
    for square in ("b3", "g1", "e7", "a6"):
        board.play(square)
        assert own_square(board) == square
        assert board.colour(square) == max(board.lights(), key=lambda colour: colour[2])
    assert_sound(board)


def test_a_kept_layout_can_be_learnt_again():
    first = asking_for_keys(**SCRAMBLED)
    first.run(1200)
    board = asking_for_keys(nvm=first.nvm.data)
    assert "Layout: as drawn." in board.console


@pytest.mark.parametrize("square", ["a1", "d4", "e5", "h8", "a4", "h5", "c7", "d1"])
def test_five_presses_of_any_key_begin_it_whatever_the_layout(square):
    board = new_board(**SCRAMBLED)
    five_presses(board, square)
    assert board.screen == "SelfTest"


def test_slow_presses_and_presses_in_a_game_do_not_begin_it():
    board = new_board()
    for _ in range(6):
        board.press("c3", then_ms=700)
    board.start_duel()
    tap(board, ["b2"] * 6)
    assert board.screen == "Play"


@pytest.mark.parametrize("key", ["g7", "a1", "new"])
def test_five_presses_begin_it_from_the_offer_of_a_saved_game(key):
    board = duel(pass_us=1500)
    state = state_of(board.game)
    board.power_cycle()
    if key == "new":  # its first press starts a new game, whose tune drops the next two
        tap(board, [name_of(board.table.screen.new_key)] * 5)
    else:
        five_presses(board, key)
    assert board.screen == "SelfTest"
    board.tap_button(SWITCH_PIN)
    if key == "new":
        board.power_cycle()
    resume(board)
    assert state_of(board.game) == state


def test_keys_that_are_not_blinking_corners_teach_no_layout():
    board = started(**SCRAMBLED)
    wait_for(board, "Press the front left corner")
    tap(board, "b2 a1 d4 g2 h1 h8 a8")  # d4 is on the board that has been placed
    wait_for(board, "Press every key")
    assert "front left: 0x2F, turned 270 degrees" in board.console
    assert "front right: 0x30, turned 0 degrees" in board.console


def test_dead_and_stuck_keys_are_named_and_lit_red():
    board = asking_for_keys()
    board.board_at("g2").drop_event = lambda key, edge: key == 10  # g2
    board.board_at("c7").drop_event = lambda key, edge: (key, edge) == (6, RELEASE)  # c7
    tap(board, ALL_SQUARES)
    wait_for(board, "Self-test done. Faults: 2.")
    assert "Keys: FAULT: g2 never answered. Check" in board.console
    assert "Releases: FAULT: c7 stayed down. Check" in board.console
    board.run(500)
    red = [square for square in ALL_SQUARES if board.colour(square)[0]]
    assert red == ["g2", "c7"]


def test_a_key_that_is_down_from_power_on_is_named():
    board = new_board()
    board.down("f3")
    board.power_cycle()
    five_presses(board)
    wait_for(board, "Press the front left corner")
    tap(board, CORNERS)
    wait_for(board, "Press every key")
    tap(board, [square for square in ALL_SQUARES if square != "f3"])
    wait_for(board, "Faults: 1.")
    assert "Keys: FAULT: f3 never answered." in board.console


def test_a_dead_corner_is_named_and_the_keys_are_still_tried():
    board = started()
    wait_for(board, "Press the front left corner")
    tap(board, "a1")
    wait_for(board, "Press every key")
    assert "Layout: FAULT: no corner key answered at h1." in board.console
    assert board.nvm.writes == 0


def test_a_missing_board_is_named_and_the_rest_are_tried():
    board = started(addresses=(0x2E, None, 0x30, 0x31))
    wait_for(board, "Press every key")
    assert "Boards: FAULT: No board answers at 0x2F." in board.console
    tap(board, ALL_SQUARES)
    wait_for(board, "Faults: 2.")
    assert "FAULT: e5 f5 g5 h5 e6 f6 g6 h6 e7 f7 g7 h7 e8 f8 g8 h8 never" in board.console
    assert_sound(board)


def test_left_alone_it_ends_by_itself():
    board = started()
    board.run_until(lambda: board.screen == "Play", 60_000)
    assert "Self-test done." in board.console


def by_corners(board):
    board.play("menu")


def by_switch(board):
    board.tap_button(SWITCH_PIN)


@pytest.mark.parametrize("leave", [five_presses, by_corners, by_switch])
@pytest.mark.parametrize(
    "stage", range(6), ids=["lights", "scale", "corner", "corners", "keys", "verdict"]
)
def test_it_can_be_left_at_any_stage_with_the_game_as_it_was(leave, stage):
    board = duel(pass_us=3000)
    moves = logged(board)
    use_menu(board, "Self-test")
    steps = (
        lambda: wait_for(board, "Lights:"),
        lambda: wait_for(board, "Press the front left corner"),
        lambda: tap(board, "a1 h1"),
        lambda: (tap(board, "h8 a8"), wait_for(board, "Press every key")),
        lambda: wait_for(board, "Self-test done."),
    )
    for step in steps[:stage]:
        step()
    assert board.screen == "SelfTest"
    leave(board)
    board.settle()
    assert (board.screen, logged(board)) == ("Play", moves)
    assert is_lit(board, "b2")
    assert_plays_on(board)


@pytest.mark.parametrize("square", ["a1", "d5", "a5", "d8"])
def test_leaving_by_five_presses_of_a_blinking_key_spoils_no_layout(square):
    board = started()
    wait_for(board, "Press the front left corner")
    tap(board, "a1 h1 h8")
    board.run(700)
    five_presses(board, square)
    assert board.screen == "Play"
    board.run(1500)
    board.power_cycle()
    board.play("b7")
    assert own_square(board) == "b7"
