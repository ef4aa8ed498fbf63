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

#: Red, green and blue for each ink, at full brightness, in linear light. Without red-green vision,
#: only lightness and the blue-yellow axis are left, so inks that meet differ in those.
PALETTE = (
    (0, 0, 0), (9, 8, 7),
    (150, 148, 138), (32, 31, 29),
    (0, 78, 255), (0, 10, 48),
    (0, 245, 60), (0, 63, 12),
    (240, 0, 0), (56, 0, 0),
    (255, 200, 0), (28, 20, 0),
    (76, 0, 190), (14, 0, 36),
    (250, 72, 0), (44, 12, 0),
    (0, 178, 238), (0, 36, 54),
    (225, 32, 115), (20, 0, 14),
)  # fmt: skip
