"""The heroes' phase: moving, sight, doors and panels, and magic."""

import pytest

from engine.labyrinthine import terms
from tests.engine.labyrinthine.games import game_with


def test_the_heroes_move_first():
    assert game_with().known.seat == terms.HEROES


@pytest.mark.parametrize(
    ("hero", "reach"),
    [
        ("elf", "c1 d1 e1 f1"),
        ("dwarf", "c1 d1"),
        ("hobbit", "c1 d1 e1"),
        ("magic_user", "c1 d1 e1"),
    ],
)
def test_a_hero_moves_up_to_his_speed(hero, reach):
    squares = {"elf": "a1", "dwarf": "a2", "hobbit": "a3", "magic_user": "a4"}
    game = game_with(**squares | {hero: "b1"})
    game.play("b1")
    assert {name for name in game.offered(terms.WALK) if name[0] > "b"} == set(reach.split())


def test_a_hero_may_split_his_move_until_his_steps_are_spent():
    game = game_with()
    assert game.play("b1 d1 c1 d1") == []
    assert game.refusal("e1") == terms.NOTHING_LEFT
    assert game.piece_on("d1") == "elf"


def test_steps_come_back_in_the_next_round():
    game = game_with()
    game.play("a1 c1 next c1 e1")
    assert game.piece_on("e1") == "dwarf"


def test_a_hero_passes_through_friends_but_not_walls_or_enemies():
    game = game_with("goblin:d1")
    game.play("a2")
    assert game.offered(terms.WALK) == {"c1", "a4", "a5"}
    game.play("b1")
    assert game.offered(terms.WALK) == {"c1", "a4"}


def test_a_refused_press_changes_nothing_and_is_not_logged():
    game = game_with()
    assert game.refusal("d1") == terms.CHOOSE_FIRST
    assert game.refusal("b1 h8") == terms.OUT_OF_REACH
    assert game.refusal("lay") == terms.NOT_NOW
    assert game.log.length == 1
    assert game.play("c1") == []


def test_only_straight_lines_from_a_hero_are_seen():
    assert game_with().seen() == {f"{file}1" for file in "abcdefgh"} | {"a2", "a3", "a4", "a5"}


def test_a_hero_walks_only_on_seen_squares_and_sees_more_as_he_goes():
    game = game_with()
    game.play("a3")
    assert "b5" not in game.offered(terms.WALK)
    game.play("a5")
    assert "h5" in game.seen()
    assert "b5" in game.offered(terms.WALK)


def test_a_guard_seen_along_a_hallway_is_turned_face_up():
    game = game_with("orc:g5", human=True)
    assert game.piece_on("g5") == "face-down piece"
    assert game.play("a3 a5") == ["enemy"]
    assert game.piece_on("g5") == "orc"


def test_the_dummy_is_taken_off_when_it_is_seen():
    game = game_with("dummy:g5", human=True)
    assert game.play("a3 a5") == ["dummy"]
    assert game.piece_on("g5") is None


@pytest.mark.parametrize(
    ("hero", "door", "panel"),
    [("elf", 3, 5), ("dwarf", 3, 5), ("hobbit", 2, 4), ("magic_user", 4, 6)],
)
def test_a_door_or_panel_takes_one_die_against_the_heros_ability(hero, door, panel):
    for here, behind, least in (("c1", "c2", door), ("f1", "f2", panel)):
        for die, cue in ((least - 1, "stuck"), (least, "opens")):
            assert game_with(**{hero: here}).play(f"{here} {behind}", dice=str(die))[0] == cue


def test_only_a_hero_beside_a_door_may_try_it():
    assert game_with().refusal("b1 c2") == terms.OUT_OF_REACH


def test_a_try_ends_a_heros_move_and_he_has_one_a_phase():
    game = game_with()
    game.play("b1 c1 c2", dice="1")
    assert not any(game.known.offers)
    assert game.play("next c1 c2", dice="6")[-1] == "opens"


def test_a_panel_shows_only_to_a_hero_beside_it():
    game = game_with()
    assert game.play("b1 e1") == []
    assert not any(game.known.panels)
    assert game.play("next e1 h1")[-1] == "panel"  # found in passing


def test_opening_a_room_shows_it_and_turns_its_monster_face_up():
    game = game_with("troll:d3 spider:d4")
    before = game.seen()
    assert game.play("b1 c1 c2", dice="6") == ["opens", "enemy"]
    assert game.seen() - before == {"c2", "d2", "c3", "d3"}
    assert (game.piece_on("d3"), game.piece_on("d4")) == ("troll", None)


def test_an_opened_door_stays_open_to_all():
    game = game_with()
    game.play("b1 c1 c2 a1", dice="6")
    game.play("next a2 c2 c1")
    game.play("d2")
    assert game.piece_on("d2") == "elf"


def test_an_open_dungeon_shows_the_plan_and_the_princess_with_the_enemies_face_down():
    game = game_with("troll:d3 orc:h5", is_open=True)
    assert len(game.seen()) == 64
    assert game.piece_on("e3") == "princess"
    assert game.piece_on("d3") == game.piece_on("h5") == "face-down piece"


def test_nobody_strikes_the_invisible_elf_for_the_round():
    game = game_with("orc:c1")
    assert game.play("b1 b1 b1") == ["spell", "vanish"]
    assert game.play("next next", dice="11 1 11") == ["miss", "wizard", "listens", "miss", "heroes"]
    assert game.play("next", dice="11 66")[:2] == ["miss", "hit"]


def test_the_elf_has_five_turns_of_invisibility():
    game = game_with()
    casts = [game.play("b1 b1 b1 b1 b1 next").count("vanish") for _ in range(7)]
    assert casts == [1, 1, 1, 1, 1, 0, 0]


def test_a_spell_that_is_only_readied_costs_nothing():
    game = game_with()
    game.play("b1 b1 a3 a3 next")
    assert list(game.known.spells) == [5, 0, 0, 3]


def test_away_puts_a_readied_spell_away_and_is_refused_with_none():
    game = game_with()
    game.play("b1")
    walks = game.offered(terms.WALK)
    assert game.play("b1 away away") == ["spell", "illegal"]
    assert walks and game.offered(terms.WALK) == walks
    assert list(game.known.spells) == [5, 0, 0, 3]


def test_a_fireball_flies_past_friends_to_the_first_enemy_in_line():
    game = game_with("goblin:e1 orc:g1 goblin:c5", magic_user="a1", dwarf="a5")
    game.play("a1 a1")
    assert game.offered(terms.CAST) == {"e1"}
    assert game.play("e1", dice="22") == ["fireball", "hit", "falls"]


def test_a_fireball_slays_a_monster_outright():
    game = game_with("wraith:c3", magic_user="c1")
    assert game.play("c1 c2 c1 c3", dice="6 33")[-2:] == ["hit", "falls"]


def test_a_fireball_draws_no_strike_back_and_is_the_magic_users_blow():
    game = game_with("orc:e1", magic_user="d1")
    game.play("d1 d1 e1", dice="11")
    assert not any(game.known.offers)
    assert game.play("d1 next", dice="") == ["wizard"]


def test_the_magic_user_has_three_fireballs():
    game = game_with("orc:h1", magic_user="d1")
    for _ in range(3):
        assert game.play("d1 d1 h1 next next", dice="11")[1] == "fireball"
    assert game.play("d1 d1") == []


def test_a_round_that_begins_as_one_of_the_last_two_did_is_a_standstill():
    game = game_with()
    standstills = []
    for moves in ("b1 c1", "c1 b1", "b1 d1", ""):
        game.play(f"{moves} next")
        standstills.append(game.known.standstill)
    assert standstills == [False, True, False, True]
