"""The colours that a key can show. A frame holds ink numbers, so a repaint moves 64 bytes."""

from micropython import const

OFF = const(0)
FAINT = const(1)
# Each colour is followed by its dim twin: `ink + DIM`.
DIM = const(1)
WHITE = const(2)
BLUE = const(4)
GREEN = const(6)
RED = const(8)
GOLD = const(10)
VIOLET = const(12)
ORANGE = const(14)
CYAN = const(16)
PINK = const(18)

#: Red, green and blue for each ink, at full brightness.
PALETTE = (
    (0, 0, 0), (9, 8, 7),
    (150, 140, 120), (42, 39, 33),
    (0, 70, 255), (0, 14, 56),
    (0, 220, 50), (0, 46, 9),
    (255, 0, 0), (56, 0, 0),
    (255, 170, 0), (56, 36, 0),
    (150, 0, 255), (32, 0, 56),
    (255, 60, 0), (56, 13, 0),
    (0, 190, 190), (0, 40, 40),
    (255, 50, 110), (56, 10, 24),
)  # fmt: skip
