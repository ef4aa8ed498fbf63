"""`labyrinth play` in the window."""

import dataclasses
import functools

import pygame
from pygame import FRect, Vector2

from desktop.art.scene import Advice, Scene
from desktop.art.shapes import Art
from desktop.games import narrator_of
from desktop.games.scenery import Scenery, scenery_of
from desktop.window import lights, panels
from desktop.window.advice import advice_for, labels_for
from desktop.window.board import SLAB, Board, square_at
from desktop.window.canvas import Canvas
from desktop.window.hands import Hands
from desktop.window.machine import Machine
from desktop.window.panels import RIGHT, Button, spread
from desktop.window.speaker import Speaker
from desktop.window.table_view import CONFIRM, Action, Screen
from engine.events import THINKING
from engine.grid import NOWHERE, SQUARES
from engine.media import DARK, GUIDE

_ARROWS = {
    pygame.K_UP: (0, 1),
    pygame.K_DOWN: (0, -1),
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
}
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_SHIFT = (pygame.K_LSHIFT, pygame.K_RSHIFT)
_AWAY = Vector2(-1, -1)
_LOG = FRect(RIGHT.x, 284, RIGHT.w, 386)
_CONTROLS = (
    "Click a key to press it, or use the arrows and Enter. Space is Next Turn. As on the real "
    "board, so is holding your own figure until it clicks."
)


class Play:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.table = machine.table
        self.hands = Hands(machine)
        self.speaker = Speaker(machine.sim.piezo)
        self.board = Board()
        self.cursor = 27
        self.switch = False  # it stays down for one more key, since a mouse has only one finger
        self.reading = False  # the rules are open
        self._shift = False
        self._by_keyboard = False
        self._pointer = _AWAY
        self._now = machine.sim.now_ms
        self._beckoned = NOWHERE
        if self.speaker.fault:
            machine.journal.say("There is no sound device, so the game is silent.")
        self._look(0)

    @property
    def scenery(self) -> Scenery:
        return scenery_of(self.table.kit.NAME)

    @property
    def title(self) -> str:
        return narrator_of(self.table.kit.NAME).TITLE

    @property
    def emblem(self) -> Art:
        return self.scenery.EMBLEM

    def advance(self, ms: float) -> None:
        self._now += ms
        self.hands.run(self._now)
        self._now = max(self._now, self.machine.sim.now_ms - 10)  # a reload takes a while
        self.machine.watch()
        self.speaker.follow(self._now)
        self._lead_cursor()
        self._look(ms)

    def _look(self, ms: float) -> None:
        if not self._is_in_passing():
            self.scene = self._scene()
            self._colours = [lights.seen(led) for led in self.machine.sim.lights()]
        self.board.advance(self.scene, self._colours, ms)

    def _is_in_passing(self) -> bool:
        """A hint or a new game goes by way of the menu, which need not flash up."""
        return self.hands.passing_through and self.table.showing == Screen.MENU

    # Input

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.MOUSEMOTION:
                self._pointer, self._by_keyboard = event.pos, False
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pointer, self._by_keyboard = event.pos, False
                self._click()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.hands.let_go()
            case pygame.KEYDOWN | pygame.KEYUP if event.key in _SHIFT:
                self._shift = event.type == pygame.KEYDOWN
            case pygame.KEYDOWN:
                self._type(event.key)
            case pygame.KEYUP if event.key in _ENTER:
                self.hands.let_go()
            case pygame.MOUSEWHEEL:
                self.machine.journal.scroll(event.y)
            case pygame.WINDOWLEAVE:
                self._pointer = _AWAY
            case pygame.WINDOWFOCUSLOST:
                self._shift = False
                self.hands.let_go()

    def _click(self) -> None:
        square = square_at(self._pointer)
        if self.reading:
            self.reading = False
        elif button := panels.button_at(self.buttons(), self._pointer):
            button.action()
        elif square != NOWHERE:
            self.cursor = square
            self.hands.press(lambda: square)

    def _type(self, key: int) -> None:
        if self.reading:
            self.reading = False
        elif key in _ARROWS:
            self._by_keyboard = True
            self._arrow(*_ARROWS[key])
        elif key in _ENTER:
            self._enter()
        elif button := panels.button_with(self.buttons(), key):
            button.action()

    def _arrow(self, across: int, along: int) -> None:
        if self._walker() != NOWHERE:
            self.hands.tap(lambda: _beside(self._walker(), across, along))
        elif (beside := _beside(self.cursor, across, along)) != NOWHERE:
            self.cursor = beside

    def _enter(self) -> None:
        """The first one only shows the cursor, so that no key is pressed unseen."""
        square = self.cursor
        if self._walker() != NOWHERE:
            hint = self.table.hint
            self.hands.press(lambda: hint if 0 <= hint < SQUARES else self._walker())
        elif self._by_keyboard:
            self.hands.press(lambda: square)
        self._by_keyboard = True

    def _walker(self) -> int:
        if self.table.showing != Screen.PLAY:
            return NOWHERE
        return self.scenery.walker(self.table.match.known)

    def _lead_cursor(self) -> None:
        """Moves it onto a key that has just begun to ask for a press."""
        table, wanted = self.table, NOWHERE
        if self._is_asking():
            wanted = CONFIRM.square
        elif self.table.showing == Screen.PLAY and THINKING < table.hint < SQUARES:
            wanted = table.hint
        if wanted not in (self._beckoned, NOWHERE):
            self.cursor, self._by_keyboard = wanted, True
        self._beckoned = wanted

    # Buttons

    def buttons(self) -> list[Button]:
        table = self.table
        over = table.match.known.over
        playing = table.showing == Screen.PLAY or self._is_in_passing()
        free = playing or (table.showing == Screen.MENU and not self._is_asking())
        to_move = not over and not table.match.is_computers_turn()
        hint, menu = spread(FRect(RIGHT.x, 176, RIGHT.w, 46), 2)
        new, rules = spread(FRect(RIGHT.x, 230, RIGHT.w, 46), 2)
        to_menu = "Menu" if playing else "Back"
        return [
            self._next_turn_button(playing, to_move),
            Button(hint, "Hint", "H", self._hint, [pygame.K_h], free and to_move),
            Button(menu, to_menu, "Esc", self.hands.toggle_menu, [pygame.K_ESCAPE, pygame.K_m]),
            Button(new, "New game", "N", self._new_game, [pygame.K_n], free, over and playing),
            Button(rules, "How to play", "R", self._read, [pygame.K_r, pygame.K_F1]),
            *self._side_keys(self.switch or self._shift),
        ]

    def _next_turn_button(self, playing: bool, to_move: bool) -> Button:
        table = self.table
        label, action = "Next Turn", self.hands.next_turn
        ready = not playing or (to_move and not table.is_deaf)
        if (self.switch or self._shift) and playing and "level" in table.kit.WORDS:
            label, action, ready = "Switch level", self._level, True
        elif table.showing == Screen.MENU and not playing:
            label, action = "Back to the game", self.hands.toggle_menu
        area = FRect(RIGHT.x, RIGHT.y, RIGHT.w, 60)
        return Button(area, label, "Space", action, [pygame.K_SPACE], ready, lit=True)

    def _side_keys(self, switched: bool) -> list[Button]:
        rows = [spread(FRect(RIGHT.x, y, RIGHT.w - 62, 46), 3) for y in (704, 758)]
        switch = FRect(RIGHT.right - 54, 704, 54, 100)
        buttons = [Button(switch, "Switch", "Shift", self._latch, lit=switched)]
        pairs = zip(rows[0] + rows[1], self.scenery.PREVIEWS, strict=False)
        for number, (area, pair) in enumerate(pairs):
            name, event = pair[switched]
            action = functools.partial(self._preview, event)
            buttons.append(Button(area, name, str(number + 1), action, (pygame.K_1 + number,)))
        return buttons

    def _level(self) -> None:
        self.switch = False
        self.hands.switch_level()

    def _hint(self) -> None:
        self.hands.choose(Action.HINT)

    def _new_game(self) -> None:
        self.hands.choose(Action.NEW_GAME)

    def _read(self) -> None:
        self.reading = True

    def _latch(self) -> None:
        self.switch = not self.switch

    def _preview(self, event: int) -> None:
        self.switch = False
        self.table.preview(event)

    def _is_asking(self) -> bool:
        return self.table.asking is not None

    # Drawing

    def advice(self) -> Advice:
        if self.reading:
            return Advice("How to play", "Click, or press any key, to go back to the game.")
        if self.switch:
            return Advice(
                "Switch is down",
                "Next Turn and the sound keys now do what they say. Click Switch again to lift it.",
            )
        if self._is_in_passing():
            return Advice("One moment\u2026", "")
        pointed = self.cursor if self._by_keyboard else square_at(self._pointer)
        return advice_for(self.machine, self.scenery, pointed)

    def draw(self, canvas: Canvas) -> None:
        panels.draw_advice(canvas, self.advice())
        panels.draw_company(canvas, self.title, self.scene)
        panels.draw_roll(canvas, self.scene.roll)
        panels.draw_buttons(canvas, self.buttons(), self._pointer)
        self.machine.journal.draw(canvas, _LOG, "What you heard")
        panels.draw_caption(canvas, "Learn the sounds", (RIGHT.x + 4, 690))
        if self.reading:
            panels.draw_page(canvas, SLAB, self.title, f"{self.scenery.RULES}\n{_CONTROLS}")
        elif self._by_keyboard:
            cursor = self.cursor if self._walker() == NOWHERE else NOWHERE
            self.board.draw(canvas, self.hands.pressed, cursor=cursor)
        else:
            self.board.draw(canvas, self.hands.pressed, hover=square_at(self._pointer))

    def _scene(self) -> Scene:
        table = self.table
        mode = table.lights
        scene = self.scenery.scene(table.match.known, mode == GUIDE)
        if table.showing not in (Screen.PLAY, Screen.SET_TABLE):
            return Scene(scene.subtitle, labels=labels_for(table), cards=scene.cards)
        return dataclasses.replace(scene, legend=()) if mode == DARK else scene


def _beside(square: int, across: int, along: int) -> int:
    file, rank = (square & 7) + across, (square >> 3) + along
    return rank * 8 + file if square < SQUARES and 0 <= file < 8 and 0 <= rank < 8 else NOWHERE
