"""Works the simulated keys and buttons as a careful person would: one thing at a time.

However quick a click is, the contact lasts for the chip's scan, and is no bounce of the last.
"""

from collections import deque
from collections.abc import Callable, Iterator

from desktop.window.machine import Machine
from desktop.window.table_view import LONGEST_HOLD_MS, Action, Screen
from desktop.window.wiring import NEXT_TURN, SWITCH
from engine.grid import NOWHERE, name_of

CONTACT_MS = 45  # the chip scans every 10 ms, and `keypad` the buttons every 20
APART_MS = 60  # the firmware takes a press within 35 ms of a release for a bounce
_GLANCE_MS = 5
_PATIENCE_MS = 4000  # with a menu that is working out a hint
_MOST_WAITING = 16
_TRIES = 3

#: Yields how long to wait, in simulated ms.
Errand = Iterator[float]


class Hands:
    def __init__(self, machine: Machine) -> None:
        self.pressed = self._last = NOWHERE
        self.passing_through = False  # the menu is open only on the way to one of its actions
        self._machine = machine
        self._sim = machine.sim
        self._table = machine.table
        self._errands: deque[Errand] = deque()
        self._due = 0.0
        self._grip: object = None  # the press that the player has yet to let go of
        self._menu_errand: Errand | None = None

    @property
    def busy(self) -> bool:
        return bool(self._errands)

    def run(self, ms: float) -> None:
        """Runs the simulator until this time, doing the errands on the way."""
        sim = self._sim
        while sim.now_ms < ms:
            if self._errands and sim.now_ms >= self._due:
                wait = next(self._errands[0], None)
                if wait is None:
                    self._errands.popleft()
                self._due = sim.now_ms + (wait or 0)
            sim.step()
            if not sim.running or not self._table.has_listener:  # it has just reloaded
                self._machine.watch()

    def press(self, square: Callable[[], int]) -> None:
        """Holds a key down until `let_go`. Which key is asked when its turn comes."""
        grip = self._grip = object()
        self._add(self._press(square, lambda: self._grip is grip))

    def let_go(self) -> None:
        self._grip = None

    def tap(self, square: Callable[[], int]) -> None:
        self.let_go()
        self._add(self._press(square))

    def next_turn(self) -> None:
        self.let_go()
        self._add(self._next_turn())

    def switch_level(self) -> None:
        self.let_go()
        self._add(self._push(SWITCH, NEXT_TURN))

    def toggle_menu(self) -> None:
        self._add_for_menu(self._change_screen())

    def choose(self, action: Action) -> None:
        """Opens the menu, and presses the key for one of its actions."""
        self._add_for_menu(self._choose(action))

    def _add(self, errand: Errand) -> None:
        # A press that was meant for the game must not land in the menu.
        if self._menu_errand not in self._errands and len(self._errands) < _MOST_WAITING:
            self._errands.append(errand)

    def _add_for_menu(self, errand: Errand) -> None:
        self.let_go()
        if self._menu_errand not in self._errands:
            self._menu_errand = errand
            self._errands.append(errand)

    def _press(self, which: Callable[[], int], held: Callable[[], bool] = lambda: False) -> Errand:
        square = which()
        if square == NOWHERE:
            return
        self.pressed = self._last = square
        self._sim.down(name_of(square))
        yield CONTACT_MS
        while held():
            yield _GLANCE_MS
        self._sim.up(name_of(square))
        self.pressed = NOWHERE
        yield APART_MS

    def _push(self, *buttons: str) -> Errand:
        pins = [pin for pin in map(self._machine.pins.get, buttons) if pin]
        if len(pins) < len(buttons):
            self._machine.journal.say("The settings leave that button out. Use the menu.")
            return
        for pin in pins:
            self._sim.button_down(pin)
            yield CONTACT_MS
        for pin in reversed(pins):
            self._sim.button_up(pin)
        yield APART_MS

    def _next_turn(self) -> Errand:
        """The button or, on a board without one, the hold."""
        table = self._table
        if NEXT_TURN in self._machine.pins:
            yield from self._push(NEXT_TURN)
        elif not table.match.known.over:
            own = table.holdable()
            own.sort(key=lambda square: square != self._last)  # in set-up, the room just picked
            began = self._sim.now_ms
            yield from self._press(
                lambda: own[0] if own else NOWHERE,
                lambda: not table.is_armed and self._sim.now_ms < began + LONGEST_HOLD_MS,
            )

    def _change_screen(self) -> Errand:
        """A tune may begin just as the corners go down, and then they are not heard."""
        screen = self._table.showing
        for _ in range(_TRIES):
            if self._table.showing == screen:
                yield from self._two_corners()

    def _two_corners(self) -> Errand:
        while self._table.is_deaf:
            yield _GLANCE_MS
        for corner in ("a1", "h8"):
            self._sim.down(corner)
            yield CONTACT_MS
        self._sim.up("a1")
        self._sim.up("h8")
        yield APART_MS

    def _choose(self, action: Action) -> Errand:
        table = self._table
        self.passing_through = table.showing == Screen.PLAY
        if table.showing != Screen.MENU:
            yield from self._change_screen()
        if key := table.menu_key(action):
            yield from self._press(lambda: key.square)
        for _ in range(_PATIENCE_MS // _GLANCE_MS):
            if table.showing == Screen.MENU and not table.asking:
                yield _GLANCE_MS
        self.passing_through = False
