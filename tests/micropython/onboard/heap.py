"""Runs code.py's loop on a recorded tape, and watches how much of the heap stays in use."""

import gc
import sys

import microcontroller
from onboard import built_ins

MOST_PASSES_UNSEEN = 100
BUILT_IN_ON_A_BOARD = ("adafruit_bus_device.i2c_device", "adafruit_pixelbuf")


def peak(passes, nvm, most_notes):
    """A generator: the garbage is collected at each `yield`, and nowhere else."""
    with open("/inputs.bin", "rb") as file:
        built_ins.inputs.load(file.read())
    built_ins.notes.load(bytes(4 * most_notes))
    built_ins.bus.put = lambda byte: None
    for place, byte in enumerate(nvm):
        microcontroller.nvm[place] = byte
    for name in BUILT_IN_ON_A_BOARD:
        __import__(name)
    yield
    before = gc.mem_alloc()
    import code

    loop = code.run()
    most, loaded, unseen = 0, 0, 0
    for _ in range(passes):
        next(loop)
        unseen += 1
        if len(sys.modules) != loaded or unseen == MOST_PASSES_UNSEEN:
            loaded, unseen = len(sys.modules), 0
            yield
            most = max(most, gc.mem_alloc() - before)
    return {"bytes": most, "notes": built_ins.notes.written()}
