"""The self-test screen: boards, LEDs, piezo, the boards' layout and every key, then a report."""

from __future__ import annotations

from micropython import const

from engine.grid import NOWHERE, SQUARES, name_of
from engine.media.frame import Frame
from engine.media.inks import BLUE, DIM, GOLD, GREEN, OFF, RED, WHITE
from engine.slices import Worker
from engine.table import gestures, screens
from engine.table.saves.choices import LAYOUT_SLOT
from engine.table.saves.layout import AS_DRAWN, square_at, squares_of_keys
from engine.table.voice import CLICK, CLOSING, OPENING, REFUSAL, TROUBLE
from engine.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.table.devices import Ticks, Trellis
    from engine.table.gestures import Gestures
    from engine.table.saves.store import Store
    from engine.table.voice import Voice

COLOUR_MS = const(1000)
PATIENCE_MS = const(20000)  # with no press, a dead key or an absent tester is passed over
VERDICT_MS = const(3000)
SCALE = (523, 200, 587, 200, 659, 200, 698, 200, 784, 200, 880, 200, 988, 200, 1047, 400)

_QUARTERS = ("back left", "back right", "front left", "front right")
_ASKED_CORNERS = ((2, 0), (3, 7), (1, 63), (0, 56))  # quarter and square, anticlockwise from a1
_BOARD_CORNERS = (0, 3, 12, 15)


class SelfTest:
    """Two corners together, Switch, or five quick presses of one key leave it at any point."""

    def __init__(
        self, trellis: Trellis, store: Store, hands: Gestures, voice: Voice, ticks: Ticks
    ) -> None:
        self._trellis = trellis
        self._store = store
        self._hands = hands
        self._voice = voice
        self._ticks = ticks
        self._picture = Frame()
        self._blinking = b""
        self._pressed = NOWHERE
        self._squares = squares_of_keys(self._store.slots[LAYOUT_SLOT])
        self._answered = bytearray(SQUARES)
        self._asking_keys = False
        self._button_seen = False
        self._faults = 0
        self._worker = Worker(self._run())

    def open(self) -> None:
        pass

    def can_hold(self, square: int) -> bool:
        return False

    def handle(self, gesture: int) -> int:
        if gesture in (gestures.MENU, gestures.FIVE_PRESSES):
            print("Self-test left before its end.")
            return self._leave()
        if gesture == gestures.NEXT_BUTTON:
            self._button_seen = True
            self._voice.play(CLICK, insist=True)
        elif gesture < SQUARES:
            self._pressed = gesture
            if self._asking_keys:
                self._answered[gesture] = True
                self._picture.put(gesture, BLUE + DIM)
            return self.work()  # at once: the next press may come before a repaint has ended
        return screens.STAY

    def work(self) -> int:
        return screens.STAY if self._worker.work() else self._leave()

    def paint(self, frame: Frame, beat: int) -> None:
        frame.copy(self._picture.inks)
        if beat & 3:
            frame.put_all(self._blinking, WHITE)

    def _leave(self) -> int:
        self._voice.play(CLOSING)
        return screens.PLAY

    def _run(self) -> Iterator[None]:
        print("Self-test. To leave, press any one key five times quickly.")
        self._check("Boards", self._trellis.trouble, "all four answer.")
        self._voice.play(OPENING, insist=True)
        for ink in (RED, GREEN, BLUE, WHITE):
            self._fill(ink)
            yield from self._pause(COLOUR_MS)
        print("Lights: all 64 should have shown red, green, blue and white.")
        print("  If a board went dark from one key on, look at that LED and the one before it.")
        self._fill(OFF)
        self._voice.play(SCALE, insist=True)
        while self._voice.playing:
            yield
        print("Sound: a scale should have played. If not, check the piezo's pin and its ground.")
        if self._trellis.trouble:
            print("Layout: it is learnt only when all four boards answer.")
        else:
            yield from self._learn_layout()
        yield from self._ask_for_keys()
        print("Next Turn button:", "it works." if self._button_seen else "not pressed.")
        print(f"Self-test done. Faults: {self._faults}.")
        self._voice.play(TROUBLE if self._faults else OPENING, insist=True)
        yield from self._pause(VERDICT_MS)

    def _learn_layout(self) -> Iterator[None]:
        """Each corner of the whole is on another board, and tells its place and its turn."""
        layout = bytearray(4)
        free = [0, 1, 2, 3]
        for quarter, corner in _ASKED_CORNERS:
            print(f"Press the {_QUARTERS[quarter]} corner, {name_of(corner)}.")
            self._blinking = bytes(
                self._squares[board * 16 + number] for board in free for number in _BOARD_CORNERS
            )
            while True:
                yield from self._await_press()
                if self._pressed == NOWHERE:
                    self._check("Layout", f"no corner key answered at {name_of(corner)}.", "")
                    return
                if self._pressed in list(self._blinking):
                    break
                self._voice.play(REFUSAL, insist=True)
            self._voice.play(CLICK, insist=True)
            board, number = divmod(list(self._squares).index(self._pressed), 16)
            turns = [square_at(quarter, turns, number) for turns in range(4)].index(corner)
            layout[quarter] = board * 4 + turns
            free.remove(board)
            self._picture.put_all(bytes(self._squares[board * 16 : board * 16 + 16]), GOLD + DIM)
        last = self._pressed
        while self._pressed == last:  # it may be the first of the five presses that leave
            self._pressed = NOWHERE
            yield from self._pause(gestures.QUICK_PRESS_MS)
        for quarter in range(4):
            self._store.put(LAYOUT_SLOT, quarter, layout[quarter])
        self._squares = squares_of_keys(layout)
        self._trellis.arrange(self._squares)
        print("Layout: as drawn." if layout == AS_DRAWN else "Layout: learnt and kept.")
        for quarter in range(4):
            board, turns = divmod(layout[quarter], 4)
            address = self._trellis.addresses[board]
            print(f"  {_QUARTERS[quarter]}: 0x{address:02X}, turned {turns * 90} degrees")

    def _ask_for_keys(self) -> Iterator[None]:
        print("Press every key. One blinks, from a1 along each rank; any order will do.")
        self._fill(WHITE + DIM)
        self._asking_keys = True
        wanted = list(range(SQUARES))
        while wanted:
            self._blinking = bytes(wanted[:1])
            yield from self._await_press()
            if self._pressed == NOWHERE:
                break
            self._voice.play(CLICK, insist=True)
            wanted = [square for square in wanted if not self._answered[square]]
        self._asking_keys = False
        self._blinking = b""
        yield from self._pause(COLOUR_MS)
        stuck = [square for square in range(SQUARES) if self._hands.down[square]]
        dead = _naming(wanted, "never answered. Check that the pad is flat, clean and not pinched.")
        self._check("Keys", dead, "all 64 answer.")
        held = _naming(stuck, "stayed down. Check that nothing rests or rubs on them.")
        self._check("Releases", held, "no key is stuck.")
        self._fill(BLUE + DIM)
        self._picture.put_all(bytes(wanted + stuck), RED)

    def _check(self, subject: str, fault: str, well: str) -> None:
        self._faults += bool(fault)
        print(f"{subject}: FAULT: {fault}" if fault else f"{subject}: {well}")

    def _fill(self, ink: int) -> None:
        self._picture.copy(bytes((ink,)) * SQUARES)

    def _pause(self, ms: int) -> Iterator[None]:
        began = self._ticks()
        while since(began, self._ticks()) < ms:
            yield

    def _await_press(self) -> Iterator[None]:
        self._pressed = NOWHERE
        for _ in self._pause(PATIENCE_MS):
            if self._pressed != NOWHERE:
                return
            yield


def _naming(squares: list[int], fault: str) -> str:
    return " ".join(name_of(square) for square in squares) + " " + fault if squares else ""
