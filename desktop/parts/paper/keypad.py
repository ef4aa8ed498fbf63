"""Pictures of the keys: the menu, and the key to the lights. Origins are bottom left."""

from reportlab.graphics.shapes import Circle, Group, String
from reportlab.lib.colors import HexColor
from reportlab.lib.utils import simpleSplit

from desktop.art.portrait import INK, WHITE
from desktop.games.card import Card, Still
from desktop.parts.paper.marks import label, patch, placed
from engine.grid import FILES, RANKS, SQUARES
from engine.media import inks
from engine.table.gestures import CORNERS
from engine.table.screens.menu_keys import CONFIRM

_KEY_WIDTH, _KEY_HEIGHT, _MARGIN = 14.0, 8.2, 3.5
MENU_WIDTH, MENU_HEIGHT = _MARGIN + 8 * _KEY_WIDTH, _MARGIN + 8 * _KEY_HEIGHT

_PITCH = 2.1
_COLUMNS, _SCENE_WIDTH, _SCENE_HEIGHT = 4, 45.0, 19.0
LIGHTS_WIDTH = _COLUMNS * _SCENE_WIDTH
_UNLIT = 44  # the grey of a key with no light


def _colour(ink: int, floor: int) -> str:
    """An LED's light is linear, and a screen's or a printer's is not."""
    levels = (floor + (255 - floor) * (level / 255) ** 0.7 for level in inks.PALETTE[ink])
    return "#" + bytes(map(round, levels)).hex()


def words(x: float, y: float, text: str, size: float, font: str = "Helvetica") -> Group:
    """Words that start at x, standing on y."""
    return placed(String(0, 0, text, fontName=font, fontSize=size, fillColor=HexColor(INK)), x, y)


def _menu_key(name: str, colour: str) -> Group:
    width, height, size = _KEY_WIDTH - 0.7, _KEY_HEIGHT - 0.7, 2.1
    key = Group(patch(width, height, colour, 1.2))
    lines = simpleSplit(name, "Helvetica-Bold", size, width - 0.8)
    for place, line in enumerate(lines):
        above_middle = ((len(lines) - 1) / 2 - place - 0.35) * size * 1.05
        key.add(label(width / 2, height / 2 + above_middle, line, size, INK))
    return key


def menu(card: Card) -> Group:
    keys = dict.fromkeys(range(SQUARES), ("", "#f3f3f3")) | dict.fromkeys(
        CORNERS, ("Leave", "#d8d8d8")
    )
    for entry in (*card.menu(), CONFIRM):
        keys[entry.square] = (entry.label, _colour(entry.ink, 135))
    picture = Group(patch(MENU_WIDTH, MENU_HEIGHT, WHITE))
    for square, (name, colour) in keys.items():
        rank, file = divmod(square, 8)
        left, bottom = _MARGIN + file * _KEY_WIDTH, _MARGIN + rank * _KEY_HEIGHT
        picture.add(placed(_menu_key(name, colour), left, bottom))
    for place in range(8):
        picture.add(label(_MARGIN + (place + 0.47) * _KEY_WIDTH, 0.8, FILES[place], 2.4, INK))
        picture.add(label(1.5, _MARGIN + (place + 0.35) * _KEY_HEIGHT, RANKS[place], 2.4, INK))
    return picture


def _board(still: Still) -> Group:
    gap = 0.4
    board = Group(patch(8 * _PITCH + gap, 8 * _PITCH + gap, "#101014", 0.6))
    for square, ink in enumerate(still.inks):
        rank, file = divmod(square, 8)
        key = patch(_PITCH - gap, _PITCH - gap, _colour(ink, _UNLIT), 0.3)
        key.setProperties({"x": gap + file * _PITCH, "y": gap + rank * _PITCH})
        board.add(key)
        if square in still.figures:
            x, y = ((place + 0.5) * _PITCH + gap / 2 for place in (file, rank))
            board.add(Circle(x, y, 0.68, fillColor=HexColor(INK), strokeColor=None))
            board.add(label(x, y - 0.44, still.figures[square], 1.25, WHITE))
    return board


def lights_height(card: Card) -> float:
    return -(-len(card.scenes) // _COLUMNS) * _SCENE_HEIGHT


def lights(card: Card) -> Group:
    height, left, size = lights_height(card), 8 * _PITCH + 2.6, 2.5
    picture = Group(patch(LIGHTS_WIDTH, height, WHITE))
    for place, scene in enumerate(card.scenes):
        lines = simpleSplit(scene.words, "Helvetica", size, _SCENE_WIDTH - left - 0.5)
        if len(lines) > 5:
            raise ValueError(f"The words of the scene {scene.title!r} are too long for its box.")
        box = Group(
            placed(_board(card.still(scene)), 1, 1),
            words(left, 16, scene.title, 2.7, "Helvetica-Bold"),
            *(words(left, 13 - 2.8 * row, line, size) for row, line in enumerate(lines)),
        )
        row, column = divmod(place, _COLUMNS)
        picture.add(placed(box, column * _SCENE_WIDTH, height - (row + 1) * _SCENE_HEIGHT))
    return picture
