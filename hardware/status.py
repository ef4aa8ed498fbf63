"""The answer to a `?` that is typed on the console. It is loaded only for that.

`labyrinth doctor` reads these lines. Each is a comment to the reader of a game's record, so an
answer may come in the middle of one.
"""

from __future__ import annotations

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.trellis import Trellis


def print_status(trellis: Trellis, version: str, game: str, start_up_ms: int, polls: int) -> None:
    gc.collect()
    print("\n# labyrinth-status")
    print("# version:", version)
    print("# game:", game)
    print("# start-up:", start_up_ms, "ms")
    print("# free heap:", gc.mem_free(), "bytes")  # type: ignore[attr-defined]
    print("# bus clock:", trellis.bus.hz, "Hz")
    print("# current limit:", trellis.pixels.limit_ma, "mA")
    print("# polls:", polls)
    print("# read delay:", trellis.keys.delay_us, "us")
    for address, answers, errors, delay_us in trellis.health():
        name = f"0x{address:02X}"
        if address:
            print(f"# board {name}:", "found," if answers else "missing,", errors, "bus errors")
        if delay_us:
            print(f"# fault: {name} is slow, so presses are late. Check the voltage at VIN.")
    if trellis.trouble:
        print("# fault:", trellis.trouble)
    print("# end of status")
