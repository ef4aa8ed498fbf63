"""The guide to play, its pictures and the printed card say what the firmware does."""

import re
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from desktop import FIRMWARE_ROOT
from desktop.games import narrator_of
from desktop.games.card import cards
from desktop.games.labyrinth.card import CARD
from desktop.parts import paper
from desktop.parts.paper import keypad
from desktop.pictures import lights, menu
from engine import games
from engine.grid import name_of
from engine.media.entries import PREVIEW

DOCS = FIRMWARE_ROOT / "docs"
GUIDE = (DOCS / "play.md").read_text(encoding="utf-8")


def words_and_colours(svg):
    """Which, unlike the rest of the file, don't vary with reportlab's version."""
    nodes = list(ElementTree.parse(svg).iter())
    words = [node.text.strip() for node in nodes if node.tag.endswith("text")]
    return words, re.findall(r"fill: ([^;]+);", " ".join(node.get("style", "") for node in nodes))


@pytest.mark.parametrize("picture", [menu, lights])
def test_the_committed_pictures_are_current(picture, tmp_path):
    picture.draw(tmp_path)
    assert len(list(tmp_path.iterdir())) == len(cards())
    for fresh in tmp_path.iterdir():
        words, colours = words_and_colours(fresh)
        assert len(words) > 10 and len(colours) > 64
        assert words_and_colours(DOCS / "images" / fresh.name) == (words, colours), (
            "out of date: run `python -m desktop.pictures menu lights`"
        )


def test_the_guide_names_every_key_of_the_menu_and_every_sound():
    rows = " ".join(re.findall(r"^\| ((?:[a-h][1-8],? )+)\|", GUIDE, re.MULTILINE))
    named = set(re.findall(r"[a-h][1-8]", rows))
    assert named == {name_of(entry.square) for entry in CARD.menu() if entry.kind != PREVIEW}
    for cue in CARD.sounds:
        assert f"`{cue}`" in GUIDE


@pytest.mark.parametrize("sheet", ["pieces-a4.pdf", "pieces-letter.pdf"])
def test_each_game_has_one_page_with_its_controls_menu_sounds_and_lights(sheet):
    pages = PdfReader(BytesIO(paper.files()[sheet])).pages
    texts = [" ".join(page.extract_text().split()) for page in pages]
    for card in cards():
        (text,) = [text for text in texts if f"{narrator_of(card.game).TITLE}: how to" in text]
        wanted = [*card.controls.values(), *card.sounds.values()]
        wanted += [entry.label for entry in card.menu()] + [scene.words for scene in card.scenes]
        assert [words for words in wanted if words not in text] == []


def test_the_card_has_every_sound():
    assert [card.game for card in cards()] == list(games.GAMES)
    for card in cards():
        assert set(card.sounds) == set(games.load(card.game).CUES)


def test_no_scene_has_a_move_that_the_game_refuses():
    for card in cards():
        for scene in card.scenes:
            if scene.cue != "illegal":
                with pytest.raises(ValueError, match="never sounds illegal"):
                    card.still(replace(scene, cue="illegal"))


def test_no_two_scenes_look_alike():
    for card in cards():
        assert len({card.still(scene).inks for scene in card.scenes}) == len(card.scenes)


def test_a_scene_that_has_gone_wrong_is_refused():
    scene = CARD.scenes[0]
    with pytest.raises(ValueError, match="never sounds door"):
        CARD.still(replace(scene, cue="door"))
    with pytest.raises(ValueError, match="too long"):
        keypad.lights(replace(CARD, scenes=(replace(scene, words="and on " * 40),)))
