"""The current limit, on pictures of any weight."""

import itertools
import random

import pytest

from desktop.sim import Simulator
from engine.media.inks import OFF, PALETTE, WHITE
from engine.table.saves.choices import BRIGHTNESS_LEVELS

# The real keypad, with no game.
KEYPAD_ALONE = {
    "code.py": (
        "def run(",
        """def run():
    from engine.media.inks import PALETTE
    from hardware.settings import Settings
    from hardware.trellis import Trellis

    settings = Settings(board)
    trellis = Trellis(Bus(settings), settings, print, PALETTE)
    trellis.start()
    yield trellis

def _(""",
    )
}


class Keypad:
    def __init__(self, limit_ma):
        self.sim = Simulator(patch=KEYPAD_ALONE, settings=f"LABYRINTH_CURRENT_LIMIT_MA={limit_ma}")
        self.sim.power_on()

    def show(self, inks, brightness=256):
        trellis = self.sim.table
        trellis.show(bytearray(inks).ljust(64, bytes((OFF,))), brightness, 64)
        while trellis.refresh() or trellis.refresh():  # one may go to the boards' set-up
            pass
        return self.sim.lights()


@pytest.mark.parametrize("limit_ma", [50, 150, 250, 500])
def test_a_higher_brightness_is_never_dimmer(limit_ma):
    chance = random.Random(limit_ma)
    keypad = Keypad(limit_ma)
    for lit in range(1, 65, 3):
        inks = [chance.randrange(1, len(PALETTE)) for _ in range(lit)]
        for _ in range(32):
            keypad.show(inks)
        pictures = [keypad.show(inks, brightness) for brightness in (8, 32, 64, 100, 128, 256)]
        levels = [list(itertools.chain(*picture)) for picture in pictures]
        for dimmer, brighter in itertools.pairwise(levels):
            assert all(one <= other for one, other in zip(dimmer, brighter, strict=True))
    assert limit_ma * 0.7 < keypad.sim.peak_milliamps <= limit_ma
    assert keypad.sim.violations == []


@pytest.mark.parametrize("lit", [2, 6, 10, 15])
def test_each_of_the_menus_brightnesses_is_plainly_brighter_than_the_last(lit):
    keypad = Keypad(150)
    levels = [max(keypad.show([WHITE] * lit, level))[0] for level in sorted(BRIGHTNESS_LEVELS)]
    assert all(brighter >= 1.25 * dimmer > 0 for dimmer, brighter in itertools.pairwise(levels))


def test_a_blinking_key_does_not_make_the_others_pump():
    keypad = Keypad(150)
    steady, with_blink = [WHITE] * 12, [WHITE] * 18
    dimmed = set(keypad.show(with_blink)) - {(0, 0, 0)}
    for beat in range(40):
        assert set(keypad.show(steady if beat & 4 else with_blink)) - {(0, 0, 0)} == dimmed
    for _ in range(32):
        lights = keypad.show(steady)
    assert max(lights) > max(dimmed)


def test_after_a_flash_a_sparse_picture_is_at_once_bright_again():
    keypad = Keypad(150)
    before = keypad.show([WHITE] * 2, 128)
    keypad.show([WHITE] * 64, 128)
    assert keypad.show([WHITE] * 2, 128) == before
