"""The screens. One is open at a time, and it names the next by one of these numbers."""

from micropython import const

STAY = const(-1)
PLAY = const(0)
MENU = const(1)
RESUME = const(2)
SET_TABLE = const(3)
SELF_TEST = const(4)
