import random

import pytest

from engine.games import GAMES
from engine.table.saves.saver import Saver
from engine.table.saves.store import Store
from tests.support.shelf import Shelf, summary

#: Format 1, as boards in the field hold it: the format, the layout, a game, a turn of 3 commands,
#: the table's choices, and a turn of 15 commands. The seal is at the far end.
GOLDEN = (
    bytes.fromhex(
        """
    11 4c61627972696e7468206e766d 3425
    21 0e0a0602ffffffffffffffffff 055f
    30 000178563412010001ffffffff 8933
    b3 2930b7ffffffffffffffffffff ce0e
    20 ffff03ffffffffffffffffffff ac01
    9d 3e040b121920272e353c020910 d111
    a2 179effffffffffffffffffffff 4a12
    """
    ).ljust(4080, b"\xff")
    + b"End of Labyrinth"
)


def golden_shelf():
    shelf = Shelf()
    for place, placing in enumerate((14, 10, 6, 2)):
        shelf.store.put(1, place, placing)
    shelf.save()
    shelf.begin(seed=0x12345678)
    shelf.play(1, commands=3)
    shelf.store.put(0, 2, 3)
    shelf.save()
    shelf.play(1, commands=15)
    return shelf


def test_format_1_is_written_byte_for_byte():
    assert golden_shelf().flash.data == GOLDEN


def test_format_1_is_read():
    store = Shelf(image=GOLDEN).store
    moves = bytes.fromhex("2930b73e040b121920272e353c020910179e")
    assert summary(store.unfinished) == ("labyrinth", 1, 0x12345678, b"\x01\x00\x01", moves)
    assert store.slots[0] == b"\xff\xff\x03".ljust(13, b"\xff")
    assert store.slots[1] == bytes((14, 10, 6, 2)).ljust(13, b"\xff")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [0, 255, 0x00FFFFFF, (1 << 30) - 1])
@pytest.mark.parametrize("options", [b"", bytes(range(7))])
def test_a_games_heading_is_kept_whole(game, seed, options):
    shelf = Shelf()
    shelf.begin(seed, game, options)
    shelf.play(1)
    assert shelf.offered() == summary(shelf.log)


@pytest.mark.parametrize(
    "image",
    [bytes(4096), random.Random(1).randbytes(4096), b"high score: 12", b"\xff" * 4095 + b"\x00"],
    ids=["zeroed", "noise", "another program's", "one byte"],
)
def test_foreign_nvm_offers_nothing_and_is_left_alone_until_there_is_a_save(image):
    shelf = Shelf(image=image)
    assert shelf.store.unfinished is None
    assert all(slot == b"\xff" * 13 for slot in shelf.store.slots)
    shelf.begin()
    shelf.save()
    assert shelf.flash.writes == 0
    shelf.play(3)
    assert shelf.offered() == summary(shelf.log)
    assert shelf.flash.erases == 1


def test_a_later_format_is_not_misread():
    shelf = Shelf()
    shelf.store.append(0x12, b"Labyrinth nvm", 0, 13)
    shelf.store.append(0x20, b"\x01", 0, 1)
    shelf.flash.data[-16:] = GOLDEN[-16:]
    assert shelf.reread().slots[0] == b"\xff" * 13


def test_no_flipped_bit_makes_up_a_move_or_a_choice():
    whole = Shelf(image=GOLDEN)
    *heading, moves = whole.offered()
    for bit in range(7 * 16 * 8):
        image = bytearray(GOLDEN)
        image[bit // 8] ^= 1 << bit % 8
        store = Shelf(image=image).store
        assert summary(store.unfinished) in (None, (*heading, moves[:3]))
        for slot, right in zip(store.slots, whole.store.slots, strict=True):
            assert slot in (right, b"\xff" * 13)


def test_an_erase_puts_the_choices_back_ahead_of_the_game():
    shelf = golden_shelf()
    shelf.store.erase()
    assert [shelf.flash.data[start] for start in range(0, 64, 16)] == [0x11, 0x20, 0x21, 0xFF]
    assert shelf.reread().slots == shelf.store.slots


def test_only_the_first_4_kb_of_a_larger_nvm_is_used():
    shelf = Shelf("m4", image=b"\xff" * 4096 + b"not ours")
    shelf.begin()
    shelf.play(3)
    shelf.store.erase()
    assert shelf.flash.data[4096:].rstrip(b"\xff") == b"not ours"


def test_checking_that_choices_are_written_reads_one_record():
    """The heap is at its fullest then, with the menu open."""
    reads = []

    class Nvm(bytearray):
        def __getitem__(self, where):
            reads.append(where)
            return super().__getitem__(where)

    nvm = Nvm(b"\xff" * 4096)
    store = Store(nvm)
    store.put(0, 0, 1)
    assert not store.is_written()
    while Saver(store).step(True):
        pass
    del reads[:]
    assert store.is_written()
    assert reads == [slice(16, 32)]
    nvm[20] ^= 1
    assert not store.is_written()
