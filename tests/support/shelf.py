"""A store and its saver on the simulator's flash, without the rest of the firmware."""

from desktop.sim.clock import Clock, PowerCut
from desktop.sim.feathers import FEATHERS
from desktop.sim.nvm import ByteArray, Flash
from engine.log import TURN_END, Log
from engine.table.saves.saver import Saver
from engine.table.saves.store import Store


def summary(log):
    """All that a save must keep of a log, as of its last whole turn."""
    if log is None or not log.settled:
        return None
    return log.game, log.rules, log.seed, log.options, bytes(log.entries[: log.settled])


class Shelf:
    def __init__(self, feather="rp2040", image=b""):
        self.flash = Flash(Clock(), FEATHERS[feather], bytes(image), lambda: None)
        self.log = None
        self.power_on()

    def power_on(self):
        self.store = Store(ByteArray(self.flash, lambda: None))
        self.saver = Saver(self.store)

    def reread(self):
        """The store that a power-on would find now."""
        return Store(ByteArray(self.flash, lambda: None))

    def offered(self):
        return summary(self.reread().unfinished)

    def begin(self, seed=7, game="labyrinth", options=b"\x01\x00\x01", **capacity):
        self.saver.end_game()
        self.log = Log(game, 1, seed, options, **capacity)
        self.saver.follow(self.log)

    def resume(self):
        saved = self.store.unfinished
        self.log = Log(saved.game, saved.rules, saved.seed, saved.options)
        for entry in saved.entries[: saved.length]:
            self.log.append(entry)
        self.saver.follow(self.log, resumed=True)

    def take_turn(self, commands=5):
        for left in range(commands, 0, -1):
            command = (self.log.length * 7 + self.log.seed) % 65
            self.log.append(command | TURN_END if left == 1 else command)

    def save(self):
        """False if the power was cut."""
        try:
            for _ in range(1000):
                if not self.saver.step(True):
                    return True
        except PowerCut:
            return False
        raise AssertionError("the saver never rests")

    def play(self, turns, commands=5):
        for _ in range(turns):
            self.take_turn(commands)
            assert self.save()
