from types import SimpleNamespace

from engine.labyrinth import kit
from engine.log import TURN_END, Log
from engine.record import RecordWriter
from tests.engine.labyrinth.games import command, options

HEADING = "labyrinth-record 1 game labyrinth rules 1 seed 7 level beginning rival none gentle off\n"


def add(log, words):
    """A full stop marks the command that ends a turn."""
    for word in words.split():
        log.append(command(word.rstrip(".")) | TURN_END * word.endswith("."))


def writer_for(words, chosen=bytes(3), capacity=20):
    log = Log(kit.NAME, 1, 7, chosen, capacity)
    add(log, words)
    writer = RecordWriter(kit, log, print)
    writer.begin()
    return log, writer


def catch_up(writer):
    while writer.advance():
        pass


def test_a_record_is_a_heading_a_line_for_each_turn_and_an_end(capsys):
    _, writer = writer_for("b2 next next. a1 level-2 h8. next.")
    catch_up(writer)
    writer.finish()
    assert capsys.readouterr().out == HEADING + "b2 next next\na1 level-2 h8\nnext\nend\n"


def test_the_heading_names_the_options(capsys):
    writer_for("", options("advanced-2", "hard", gentle=True))
    assert capsys.readouterr().out.endswith(" seed 7 level advanced-2 rival hard gentle on\n")


def test_it_follows_a_growing_log_one_command_at_a_time(capsys):
    log, writer = writer_for("")
    assert not writer.advance()
    add(log, "b2 next")
    assert writer.advance()
    assert capsys.readouterr().out == HEADING + "b2"
    catch_up(writer)
    writer.finish()
    assert capsys.readouterr().out == " next\nend\n"


def test_beginning_again_writes_the_whole_record_again(capsys):
    _, writer = writer_for("b2 next")
    catch_up(writer)
    capsys.readouterr()
    writer.begin()
    catch_up(writer)
    assert capsys.readouterr().out == HEADING + "b2 next"


def test_a_record_says_when_the_log_was_full(capsys):
    _, writer = writer_for("b2 next next. b3", capacity=2)
    catch_up(writer)
    writer.finish()
    lines = capsys.readouterr().out.splitlines()
    assert lines[1:] == ["b2 next", "# The game went on, but its log was full.", "end"]


def test_a_later_option_is_named_only_when_it_is_used(capsys):
    older_game = SimpleNamespace(OPTIONS=kit.OPTIONS, FIRST_OPTIONS=1)
    RecordWriter(older_game, Log(kit.NAME, 1, 7, options(gentle=True)), print).begin()
    assert capsys.readouterr().out.endswith(" seed 7 level beginning gentle on\n")
