import pygame
import pytest

from desktop.window import display
from desktop.window.game_window import GameWindow
from tests.desktop.support import labyrinth
from tests.desktop.window.sitter import Sitter


@pytest.fixture(autouse=True)
def closed_devices():
    yield
    pygame.mixer.quit()
    pygame.display.quit()


@pytest.fixture
def solo():
    """With seed 7, a wall stands between b2 and b3."""
    sitter = Sitter.playing(seed=7)
    sitter.play("b2 next next")
    return sitter


@pytest.fixture
def in_window(monkeypatch):
    """Runs the command as if SDL's dummy driver were a screen, with somebody at it."""

    def run(*arguments, deeds=lambda sitter: None):
        sitters = []

        def sit(shown):
            sitters.append(Sitter(shown))
            if isinstance(shown.show, GameWindow):
                sitters[0].settle()
            deeds(sitters[0])

        monkeypatch.setattr(display, "is_there", lambda: True)
        monkeypatch.setattr(display.Display, "run", sit)
        result = labyrinth(*arguments)
        return sitters[0] if sitters else None, result

    return run


@pytest.fixture
def settings(tmp_path):
    def write(text):
        path = tmp_path / "settings.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return "--settings", path

    return write
