"""Closing the window, and opening it again."""

import random

import pygame
import pytest

from desktop.commands.play import SAVE_NAME
from desktop.window.table_view import Screen
from engine.labyrinth import terms
from engine.media import DARK, GUIDE


@pytest.fixture
def save(app_folder):
    return app_folder / SAVE_NAME


def begin(sitter):
    sitter.play("b2 next next")


def resume(sitter):
    sitter.wait_until(lambda: sitter.table.answers)
    sitter.do("Resume")


@pytest.mark.parametrize("game", ["labyrinth", "labyrinthine"])
def test_a_game_goes_on_from_the_very_step_with_no_need_to_name_it(in_window, game):
    def close_in_mid_turn(sitter):
        for _ in range(4):
            sitter.type(pygame.K_h)
            sitter.do(pygame.K_RETURN)

    first, _ = in_window("play", "--game", game, deeds=close_in_mid_turn)
    second, result = in_window("play", deeds=resume)
    assert (second.commands, second.pieces()) == (first.commands, first.pieces())
    assert len(second.commands) == 4 and result.output == ""
    assert second.log == [f"The game goes on, with seed {first.table.match.log.seed}."]


def test_the_save_is_on_disk_before_the_window_closes(in_window, save):
    def deeds(sitter):
        begin(sitter)
        sitter.wait_until(save.exists)
        assert in_window("play")[0].table.showing == Screen.RESUME

    in_window("play", deeds=deeds)


def test_a_game_that_was_given_up_is_not_offered(in_window):
    in_window("play", deeds=lambda s: (begin(s), s.do(pygame.K_n, pygame.K_RETURN)))
    assert in_window("play")[0].table.showing == Screen.PLAY


def test_the_offer_stands_until_it_is_answered(in_window, save):
    in_window("play", deeds=begin)
    in_window("play")
    assert in_window("play")[0].table.showing == Screen.RESUME


@pytest.mark.parametrize("option", ["--seed", "--record"])
def test_a_seed_or_a_record_starts_afresh_and_leaves_the_save(in_window, save, tmp_path, option):
    in_window("play", deeds=begin)
    before = save.read_bytes()
    value = 0 if option == "--seed" else tmp_path / "record.txt"
    sitter, _ = in_window("play", option, value, deeds=lambda s: s.play("g7 next next"))
    assert sitter.pieces() == {"Warrior 1": "g7"} and save.read_bytes() == before


def test_the_menus_choices_are_kept_but_options_and_settings_beat_them(in_window, settings):
    def choices(sitter):
        return sitter.table.match.log.options[terms.RIVAL_OPTION], sitter.table.lights

    in_window("play", deeds=lambda sitter: sitter.choose("Easy rival", "Dark"))
    assert choices(in_window("play")[0]) == (terms.EASY, DARK)
    assert choices(in_window("play", "--rival", "hard")[0]) == (terms.HARD, DARK)
    file = settings('\ufeff labyrinth_lights = "guide"\r\n# LABYRINTH_RIVAL = "hard"')
    assert choices(in_window("play", *file)[0]) == (terms.EASY, GUIDE)


def test_an_option_means_the_first_game_whichever_was_played_last(in_window):
    in_window("play", "--game", "labyrinthine", deeds=lambda sitter: sitter.play("next"))
    sitter, _ = in_window("play", "--gentle")
    assert sitter.show.title == "Labyrinth" and sitter.known.gentle


@pytest.mark.parametrize(
    "damage",
    [
        lambda image: b"",
        lambda image: image[:100],
        lambda image: image * 2,
        lambda image: random.Random(1).randbytes(len(image)),
    ],
)
def test_a_damaged_file_is_named_and_then_replaced(in_window, save, damage):
    in_window("play", deeds=begin)
    save.write_bytes(damage(save.read_bytes()))
    sitter, result = in_window("play", deeds=begin)
    assert result.stderr == f"The saved game in {save} is damaged, so this one starts afresh.\n"
    assert sitter.known.begun and in_window("play")[0].table.showing == Screen.RESUME


@pytest.mark.parametrize("verb", ["read", "save"])
def test_a_file_that_fails_is_named_once_and_the_game_goes_on(in_window, save, verb):
    if verb == "read":
        save.mkdir(parents=True)
    else:
        save.parent.write_text("a file, where the folder should be")
    sitter, result = in_window("play", deeds=lambda s: s.play("b2 next next next"))
    (said,) = result.stderr.splitlines()
    assert said.startswith(f"Can't {verb}") and str(save) in said and said in sitter.log
    assert result.exit_code == 0 and sitter.known.rounds == 1
