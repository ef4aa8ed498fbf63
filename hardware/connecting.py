"""Brings the boards up, at the start and after a fault. A healthy table doesn't keep this."""

from __future__ import annotations

import time

from micropython import const
from supervisor import ticks_ms

from engine.loading import forget
from engine.ticks import since
from hardware import discovery
from hardware.bus import BusStuckError
from hardware.seesaw import SET_UP_WRITES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.seesaw import Seesaw
    from hardware.trellis import Trellis

_RESET = b"\x00\x7f\xff"
_RESTART_MS = const(500)  # what Adafruit's driver gives a chip after a reset
_FIRST_TRIES = const(6)


def restart_boards(trellis: Trellis) -> None:
    """Resets them together, to share one wait. The driver goes before the game comes."""
    if trellis.bus.open():
        try:
            for board in _bring_up(trellis):
                board.write(_RESET)  # if this fails, its whole set-up is sent in any case
        except BusStuckError:
            trellis.bus.close()


def start(trellis: Trellis, reset_at: int) -> None:
    time.sleep(max(0, _RESTART_MS - since(reset_at, ticks_ms())) / 1000)
    for _ in range(_FIRST_TRIES - 1):
        _take_on_boards(trellis)
    connect(trellis)


def connect(trellis: Trellis) -> None:
    """Looks for what is missing, and says so when the trouble changes."""
    _take_on_boards(trellis)
    trouble = ""
    if not all(answers for _, answers, _, _ in trellis.health()):
        from hardware.diagnosis import diagnose

        trellis.bus.began_at = ticks_ms()
        try:
            trouble = diagnose(trellis)
        except BusStuckError:
            trellis.drop_bus()
            return
    if trouble != trellis.trouble:
        print(trouble or "All four boards answer.")
    trellis.trouble = trouble


def _take_on_boards(trellis: Trellis) -> None:
    if len(trellis.live) == 4 or not trellis.bus.open():
        return
    try:
        for board in _bring_up(trellis):
            trellis.bus.began_at = ticks_ms()
            _set_up(trellis, board)
    except BusStuckError:
        trellis.drop_bus()


def _bring_up(trellis: Trellis) -> list[Seesaw]:
    """The boards that Adafruit's driver has passed, and that are yet to be set up."""
    boards = trellis.boards
    if not all(board.found for board in boards):
        try:
            for board in _find(trellis):
                if not board.found:
                    _hand_to_driver(trellis, board)
        finally:
            forget("hardware.driver", "adafruit_neotrellis", "adafruit_seesaw")
    return [board for board in boards if board.found and board not in trellis.live]


def _find(trellis: Trellis) -> list[Seesaw]:
    """The boards that answer, and are yet to be set up."""
    bus, boards = trellis.bus, trellis.boards
    bus.began_at = ticks_ms()
    wanted = [board.address for board in boards if board.address and board not in trellis.live]
    if not trellis.any_addresses:
        found = discovery.seesaws(bus, wanted)
    else:
        found = discovery.keypads(bus, wanted)
        known = found + [b.address for b in boards if b.found and b.address not in found]
        if len(known) < 4:
            others = [each for each in discovery.POSSIBLE if each not in known + wanted]
            strays = discovery.keypads(bus, others)
            if strays:
                found += strays
                _seat(trellis, known + strays)
                found += [address for address in known if address not in found]
    return [board for board in boards if board.address in found and board not in trellis.live]


def _seat(trellis: Trellis, addresses: list[int]) -> None:
    """Places go by address, whichever board came first, so that a stored layout stays true."""
    for board, address in zip(trellis.boards, discovery.seating(addresses)):
        if board.address != address:
            board.address = address
            board.found = board.slow = False
            board.errors = 0
            if board in trellis.live:
                trellis.live.remove(board)


def _hand_to_driver(trellis: Trellis, board: Seesaw) -> None:
    try:
        from hardware.driver import bring_up

        trellis.bus.began_at = ticks_ms()
        board.found = bring_up(trellis.bus.i2c, board.address)
    except MemoryError:
        board.found = True  # it has come in mid-game; its id is right, and our set-up is whole
    if not board.found:
        board.count_error()


def _set_up(trellis: Trellis, board: Seesaw) -> None:
    if trellis.pixels.blank(board):
        for _ in range(SET_UP_WRITES):
            board.send_some_set_up()
        board.misses = 0
        board.stale = True
        trellis.live.append(board)
