import pytest

from engine.grid import NOWHERE, name_of
from tests.engine.labyrinth.games import game_with, new_game, places, play, square
from tests.engine.labyrinth.watching import marked, staged


def test_the_labyrinth_has_twenty_walls():
    for seed in range(20):
        game = new_game(seed, junior=True)
        play(game, "c3 next next")
        assert sum(game.maze.walls) == 20


def test_the_dragon_is_hidden_until_it_wakes_and_is_then_seen_on_its_treasure():
    game = game_with("a1", treasure="f1", junior=True)
    assert play(game, "b1 next") == ["step", "warrior-1"]
    assert game.known.dragon == game.known.treasure_room == NOWHERE
    assert play(game, "c1 next") == ["step", "wakes", "warrior-1"]
    assert game.known.dragon == game.known.treasure_room == square("f1")


def test_it_flies_every_second_round_and_the_players_know_which():
    game = game_with("a1", treasure="h8", at="e5", junior=True)
    rounds = []
    for words in ("next", "e4 e3 next", "next", "next", "next"):
        foretold = game.known.may_fly()
        assert ("flying" in play(game, words)) == foretold
        rounds.append(name_of(game.known.dragon))
    assert rounds == ["h8", "g7", "g7", "f6", "f6"]


def test_it_is_safe_to_stop_beside_it_only_while_it_rests():
    game = game_with("a1", dragon="e1", at="c1", junior=True)
    assert play(game, "next next") == ["flying", "warrior-1", "warrior-1"]
    assert play(game, "next") == ["flying", "warrior-1", "attacks", "warrior-1"]


def test_walking_in_on_it_shows_the_treasure_room():
    game = game_with("a1", treasure="d1", junior=True)
    assert "attacks" in play(game, "b1 c1 d1")
    assert game.known.treasure_room == square("d1")


def test_an_attack_only_sends_him_home_however_often():
    game = game_with("a1", treasure="d1", junior=True)
    for _ in range(5):
        assert play(game, "b1 c1 d1")[3:5] == ["warrior-1", "attacks"]
        assert places(game) == "a1"
        assert game.allowance(game.mover) == game.known.allowance(game.known.figures[0]) == 8


@pytest.mark.parametrize("rooms", ["a1", "a1 h1"])
def test_a_dropped_treasure_goes_back_to_its_room(rooms):
    game = game_with(rooms, treasure="d4", dragon="d6", at="d5", carrier=1, junior=True)
    assert play(game, "d6")[:3] == ["step", "warrior-1", "attacks"]
    assert game.carrier is None and not game.over
    play(game, "next" if " " in rooms else "")
    assert "treasure" in play(game, "a2 a3 a4 b4 c4 d4")


def test_the_guide_warns_of_a_flight_only_in_a_round_that_has_one():
    match = staged("a1", "f1", junior=True)
    assert not marked(match.watcher.danger)
    match.play("b1 c1 next")
    assert marked(match.watcher.rooms) == {"f1"}
    assert marked(match.watcher.danger) == {"e1", "f1", "g1", "e2", "f2", "g2"}
    match.play("next")
    assert marked(match.watcher.danger) == {"e1"}
