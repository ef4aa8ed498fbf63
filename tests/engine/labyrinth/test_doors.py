"""The two levels, the handicap, and how doors shut and open."""

from functools import cache
from itertools import groupby

import pytest

from tests.engine.labyrinth.games import edge, edges, game_with, new_game, places, play
from tests.engine.labyrinth.odds import assert_odds

DOORS = "c3|c4 d5|e5 f2|f3 b7|c7"
THROUGH, STOPPED = "step", "door"


def at_shut_doors(level, switches=""):
    """What each warrior hears at a shut door."""
    game = game_with(shut="a1|a2 h7|h8", level=level)
    play(game, switches)
    first = play(game, "a2")[0]
    if first == THROUGH:
        play(game, "next")
    return first, play(game, "h7")[0]


def test_a_shut_door_at_advanced_stops_him_and_ends_the_turn():
    game = game_with(shut="a2|a3", level="advanced")
    assert play(game, "a2 a3") == ["step", "door", "warrior-2"]
    assert places(game) == "a2 h8"


def test_an_open_door_is_a_corridor():
    assert play(game_with(doors="a1|a2", level="advanced"), "a2 a1") == ["step", "step"]


def test_the_dragon_flies_over_shut_doors():
    game = game_with("a1", at="d5", dragon="d4", shut="d4|d5", level="advanced")
    assert "attacks" in play(game, "next")


@pytest.mark.parametrize(
    ("level", "switches", "heard"),
    [
        ("beginning", "", (THROUGH, THROUGH)),
        ("advanced", "", (STOPPED, STOPPED)),
        ("beginning", "level", (STOPPED, STOPPED)),
        ("advanced", "level", (THROUGH, THROUGH)),
        ("advanced-1", "", (STOPPED, THROUGH)),
        ("advanced-2", "", (THROUGH, STOPPED)),
        ("beginning", "level-1", (STOPPED, THROUGH)),
        ("beginning", "level-2", (THROUGH, STOPPED)),
        ("advanced", "level-1", (THROUGH, STOPPED)),
        ("advanced-1", "level", (STOPPED, STOPPED)),
    ],
)
def test_shut_doors_stop_only_a_warrior_who_plays_at_advanced(level, switches, heard):
    assert at_shut_doors(level, switches) == heard


def test_the_level_starts_at_beginning_and_can_be_switched_during_set_up():
    game = new_game()
    assert play(game, "level b2 level level") == ["advanced", "step", "beginning", "advanced"]
    assert play(game, "next") == ["warrior-2"]


def test_each_warriors_own_switch_sounds_his_new_level():
    heard = play(game_with(), "level-1 level-2 level-1 level-2")
    assert heard == ["advanced", "advanced", "beginning", "beginning"]


def test_switching_in_mid_turn_costs_no_step():
    game = game_with(wounds=[2], shut="a3|a4", level="advanced")
    assert play(game, "a2 a3 level a4") == ["step", "step", "beginning", "step"]


def test_switching_between_the_players_turns_is_a_handicap():
    game = game_with(shut="a1|a2 h7|h8")
    assert play(game, "a2 next level h7") == ["step", "warrior-2", "advanced", "door", "warrior-1"]


def test_the_level_passes_to_the_next_game_even_when_switched_after_the_end():
    game = game_with("a1", at="a2", carrier=1)
    assert play(game, "a1 level") == ["step", "winner", "advanced"]
    inherited = bytearray(3)
    game.write_options(inherited)
    assert inherited == b"\3\0\0"


def test_ours_the_level_changes_nothing_but_whether_doors_stop_him():
    easy, hard = new_game(9, "beginning"), new_game(9, "advanced")
    for game in easy, hard:
        play(game, "a1 next h8 next" + " next" * 20)
    assert easy.events == hard.events
    assert vars(easy.maze) == vars(hard.maze)
    assert any(easy.maze.rounds_shut)


def test_ours_doors_change_only_between_rounds():
    game = game_with(doors=DOORS, level="advanced")
    for _ in range(50):
        before = bytes(game.maze.rounds_shut)
        play(game, "a2 a1 level level next h7 h8")
        assert game.maze.rounds_shut == before
        play(game, "next")


def test_doors_shut_and_open_unannounced():
    with_doors, without = game_with(doors=DOORS, level="advanced"), game_with(level="advanced")
    for game in with_doors, without:
        play(game, "next " * 40)
    assert with_doors.events == without.events


def test_only_doors_shut():
    game = game_with("a1", doors="c3|c4")
    shut = set()
    for _ in range(100):
        play(game, "next")
        shut.update(place for place, rounds in enumerate(game.maze.rounds_shut) if rounds)
    assert shut == {edge("c3|c4")}


@cache
def spells(shut):
    """The lengths, in rounds, of the doors' spells shut or open in a long game."""
    game = game_with(doors=DOORS)
    history = []
    for _ in range(5000):
        play(game, "next next")
        history.append([bool(game.maze.rounds_shut[door]) for door in edges(DOORS)])
    lengths = []
    for door in zip(*history, strict=True):
        runs = [(state, len(list(rounds))) for state, rounds in groupby(door)]
        lengths += [length for state, length in runs[1:-1] if state == shut]
    return lengths


@pytest.mark.parametrize("rounds", [1, 2, 3])
def test_ours_an_open_door_shuts_with_1_chance_in_6(rounds):
    assert_odds((length == rounds for length in spells(shut=False) if length >= rounds), 1 / 6)


@pytest.mark.parametrize("rounds", [1, 2])
def test_ours_a_shut_door_opens_with_1_chance_in_2(rounds):
    assert_odds((length == rounds for length in spells(shut=True) if length >= rounds), 1 / 2)


def test_ours_a_door_always_opens_after_three_rounds_and_stays_open_for_one():
    assert max(spells(shut=True)) == 3
