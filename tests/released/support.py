"""What release 1.0.0 wrote, and its objects, made by the calls that it offered."""

import json
from pathlib import Path

from desktop.session import Session
from desktop.sim import Note, Simulator
from engine.chance import Chance
from engine.record import RecordWriter
from engine.table.entries import ACTION, Entry
from engine.table.frame import Frame
from engine.table.presenter import Presenter

#: Release 1.0.0 made each of these files. They are never made again.
DATA = Path(__file__).parent / "data"


def stored(name):
    return json.loads((DATA / f"{name}.json").read_text())


def specimens():
    """An object of each offered class, since some members exist only on an object."""
    first = Session("labyrinth", 7, bytes(3))
    second = Session("labyrinthine", 7, b"\1\0")
    second.start()
    sim = Simulator()
    return {
        "desktop.session:Session": first,
        "desktop.session:Told": first.start()[0],
        "desktop.sim:Note": Note(*[0] * len(Note._fields)),
        "desktop.sim:Simulator": sim,
        "desktop.sim:Simulator.boards": sim.board_at("a1"),
        "desktop.sim:Simulator.bus": sim.bus,
        "desktop.sim:Simulator.nvm": sim.nvm,
        "desktop.sim:Simulator.piezo": sim.piezo,
        "engine.chance:Chance": Chance(7),
        "engine.labyrinth.known:Figure": first.match.known.figures[0],
        "engine.labyrinth.known:Known": first.match.known,
        "engine.labyrinth.rules:Game": first.match.game,
        "engine.labyrinth.rules:Warrior": first.match.game.warriors[0],
        "engine.labyrinthine.known:Chart": second.match.known.plan,
        "engine.labyrinthine.known:Known": second.match.known,
        "engine.labyrinthine.rules:Game": second.match.game,
        "engine.log:Log": first.log,
        "engine.match:Match": first.match,
        "engine.record:RecordWriter": RecordWriter(first.kit, first.log, print),
        "engine.table.entries:Entry": Entry("b2", "A key", 0, ACTION, 0),
        "engine.table.frame:Frame": Frame(),
        "engine.table.presenter:Presenter": Presenter(first.kit, None, lambda: 0),
    }
