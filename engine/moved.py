"""Lets a module of release 1.0.0 be imported by its old path. Only CPython loads this file."""

import importlib
import sys
from collections.abc import Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

#: Each old path, and where that module is now.
MOVED = {
    "desktop.parts.paper.art": "desktop.art.portrait",
    "desktop.parts.paper.labyrinth": "desktop.games.labyrinth.pieces",
    "desktop.parts.paper.labyrinthine": "desktop.games.labyrinthine.pieces",
    "desktop.parts.paper.portraits": "desktop.games.labyrinth.portraits",
    "desktop.install.room": "desktop.install.space",
    "desktop.terminal.sitting": "desktop.interpreter",
    "desktop.window.art": "desktop.art.shapes",
    "desktop.window.hands": "desktop.window.key_driver",
    "desktop.window.machine": "desktop.window.firmware",
    "desktop.window.play": "desktop.window.game_window",
    "desktop.window.props": "desktop.art.props",
    "desktop.window.scene": "desktop.art.scene",
    "engine.labyrinth.appraisal": "engine.labyrinth.rival.costs",
    "engine.labyrinth.cases": "engine.labyrinth.deduction.cases",
    "engine.labyrinth.chart": "engine.labyrinth.deduction.edge_map",
    "engine.labyrinth.foresight": "engine.labyrinth.rival.foresight",
    "engine.labyrinth.planner": "engine.labyrinth.rival.planner",
    "engine.labyrinth.routes": "engine.labyrinth.rival.routes",
    "engine.labyrinth.slices": "engine.slices",
    "engine.labyrinthine.deal": "engine.labyrinthine.setup.deal",
    "engine.labyrinthine.foreman": "engine.labyrinthine.setup.layout_hints",
    "engine.labyrinthine.guards": "engine.labyrinthine.rules.guards",
    "engine.labyrinthine.heroes": "engine.labyrinthine.rules.heroes",
    "engine.labyrinthine.layout": "engine.labyrinthine.setup.layout",
    "engine.labyrinthine.party": "engine.labyrinthine.players.party",
    "engine.labyrinthine.wizard": "engine.labyrinthine.players.wizard",
    "engine.table.layout": "engine.table.saves.layout",
    "engine.table.menu": "engine.table.screens.menu",
    "engine.table.menu_keys": "engine.table.screens.menu_keys",
    "engine.table.play": "engine.table.screens.play",
    "engine.table.resume": "engine.table.screens.resume",
    "engine.table.saver": "engine.table.saves.saver",
    "engine.table.selftest": "engine.table.screens.selftest",
    "engine.table.setting": "engine.table.screens.set_table",
    "engine.table.store": "engine.table.saves.store",
}


class _Forwarder(MetaPathFinder, Loader):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(MOVED[module.__name__])


sys.meta_path.append(_Forwarder())
