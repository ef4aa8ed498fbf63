"""Where the four boards lie, and which way round.

A layout has a byte for each quarter (back left, back right, front left, front right): four times
the board's place among the addresses, plus its quarter turns clockwise. A *key* is 16 times its
board's place, plus its own number on that board.
"""

from __future__ import annotations

AS_DRAWN = bytes((0, 4, 8, 12))


def square_at(quarter: int, turns: int, number: int) -> int:
    """The square of a board's key, when the board lies in this quarter, turned so."""
    row = number >> 2
    column = number & 3
    for _ in range(turns):
        row, column = column, 3 - row
    return (7 - (quarter >> 1) * 4 - row) * 8 + (quarter & 1) * 4 + column


def squares_of_keys(layout: bytes | bytearray) -> bytearray:
    """Each key's square. A layout that doesn't use every board once counts as AS_DRAWN."""
    if sorted(placing >> 2 for placing in layout[:4]) != [0, 1, 2, 3]:
        layout = AS_DRAWN
    squares = bytearray(64)
    for quarter in range(4):
        first_key = (layout[quarter] >> 2) * 16
        for number in range(16):
            squares[first_key + number] = square_at(quarter, layout[quarter] & 3, number)
    return squares
