"""Labyrinthine through code.py: keys in, cues and lights out."""

from desktop.games.labyrinthine import state
from engine.events import NEXT, THINKING
from engine.grid import name_of
from engine.labyrinthine import kit, terms
from engine.labyrinthine.players.party import Party
from tests.engine.labyrinthine.games import Playing
from tests.engine.labyrinthine.test_layout import ROOMS, WAYS
from tests.support.board import Board

WON_SEED = 4
SETTINGS = 'LABYRINTH_GAME = "labyrinthine"\nLABYRINTH_PACE = "quick"\n'


def switched_on(seed):
    board = Board(seed, settings=SETTINGS)
    board.run_until(lambda: board.known.round or board.known.stage == terms.OFFERED)
    board.settle()
    return board


def follow_hints(board, rounds=terms.LAST_ROUND):
    adviser = Party(board.known)
    while not board.known.over and board.known.round <= rounds:
        command = adviser.think()
        if command == NEXT:
            own = [at for at in range(64) if board.table.current.view.is_own(at)]
            board.play(name_of(own[-1]) + ":hold")
        elif command != THINKING:
            assert "illegal" not in board.play(name_of(command))


def on_the_desktop(log):
    game = Playing(log.seed, *log.options)
    list(game.replay(log))
    return game


def test_a_whole_game_is_won_on_the_keys_and_sounds_as_on_the_desktop():
    board = switched_on(WON_SEED)
    del board.cues[:]
    follow_hints(board)
    assert board.known.ending == terms.RESCUED
    desktop = on_the_desktop(board.match.log)
    cues = [kit.CUES[cue] for cue in map(kit.cue_of, desktop.events) if cue >= 0]
    assert board.cues == cues[cues.index("heroes") + 1 :]
    assert board.boots == 1
    board.play("d4:hold")
    assert not board.known.over


def test_a_game_resumes_after_a_power_cut():
    board = switched_on(WON_SEED)
    follow_hints(board, rounds=3)
    before = state(board.game)
    board.play(name_of(board.known.at[terms.ELF]))  # a phase that is not over is not kept
    board.power_cycle()
    board.run_until(lambda: board.table.screen.is_ready(), 60_000)
    board.play(name_of(board.table.screen.resume_key))
    assert (board.screen, state(board.game)) == ("Play", before)
    follow_hints(board, rounds=4)
    assert board.known.round == 5


def test_a_human_wizard_lays_out_plays_and_peeks_on_the_keys_alone():
    board = switched_on(1)
    board.play("menu c4")
    if board.screen != "Play":
        board.play("menu")
    assert board.known.stage == terms.OFFERED
    heard = board.play(f"f4 d1 d1:hold {ROOMS} d1:hold {WAYS} d1:hold d1:hold")
    assert "illegal" not in heard
    assert heard[-1] == "heroes"
    assert board.play("d1:hold")[-1] == "wizard"
    princess = name_of(board.game.dungeon.at[terms.PRINCESS])
    assert not any(board.colour(princess))
    board.play("menu b3")
    assert any(board.colour(princess))
    board.play("e5")
    assert not any(board.colour(princess))
    assert board.play(name_of(board.known.at[terms.FIRST_GUARD]) + ":hold")[-1] == "heroes"


def test_a_hint_lights_a_hero_and_leaves_no_code_loaded():
    board = switched_on(WON_SEED)
    board.play("menu b7")
    board.run_until(lambda: board.table.current.hint != THINKING)
    assert board.known.occupant[board.table.current.hint] < terms.PRINCESS
    assert not {"engine.labyrinthine.players.party", "engine.labyrinthine.setup.deal"} & set(
        board.modules
    )


def test_a_hint_in_the_laying_out_lights_a_key_and_leaves_no_code_loaded():
    board = switched_on(1)
    board.play("menu c4")
    if board.screen != "Play":
        board.play("menu")
    board.play("f4 d1 d1:hold a8 menu b7")
    board.run_until(lambda: board.table.current.hint != THINKING)
    assert name_of(board.table.current.hint) in ("a7", "b8")
    assert "engine.labyrinthine.setup.layout_hints" not in board.modules
