"""The buttons beside the board, and their shortcuts."""

from functools import partial

import pygame
from pygame import FRect

from desktop.games.scenery import scenery_of
from desktop.window.key_driver import KeyDriver, Script
from desktop.window.panels import RIGHT, Button, spread
from desktop.window.table_view import Action, Screen, TableView

#: Each gives a script for the keys, if it needs them.
Control = Button[Script | None]


class Controls:
    def __init__(self, table: TableView, driver: KeyDriver) -> None:
        self.switch = False  # it stays down for one more key, since a mouse has only one finger
        self.reading = False  # the rules are open
        self._table = table
        self._driver = driver

    def buttons(self, shift: bool) -> list[Control]:
        table, driver = self._table, self._driver
        over, switched = table.match.known.over, self.switch or shift
        playing = driver.screen == Screen.PLAY
        free = playing or (table.showing == Screen.MENU and table.asking is None)
        to_move = not over and not table.match.is_computers_turn()
        hint, menu = spread(FRect(RIGHT.x, 176, RIGHT.w, 46), 2)
        new, rules = spread(FRect(RIGHT.x, 230, RIGHT.w, 46), 2)
        to_menu = "Menu" if playing else "Leave"
        new_game = partial(driver.choose, Action.NEW_GAME)
        return [
            self._next_turn(playing, to_move, switched),
            Button(hint, "Hint", "H", driver.hint, [pygame.K_h], free and to_move),
            Button(menu, to_menu, "Esc", driver.toggle_menu, [pygame.K_ESCAPE, pygame.K_m]),
            Button(new, "New game", "N", new_game, [pygame.K_n], free, over and playing),
            Button(rules, "How to play", "R", self._read, [pygame.K_r, pygame.K_F1]),
            *self._side_keys(switched),
        ]

    def _next_turn(self, playing: bool, to_move: bool, switched: bool) -> Control:
        table = self._table
        label, action = "Next Turn", self._driver.next_turn
        ready = not playing or (to_move and not table.is_deaf)
        if switched and playing and "level" in table.kit.WORDS:
            label, action, ready = "Switch level", self._switch_level, True
        elif self._driver.screen == Screen.MENU:
            label, action = "Return to the game", self._driver.toggle_menu
        area = FRect(RIGHT.x, RIGHT.y, RIGHT.w, 60)
        return Button(area, label, "Space", action, [pygame.K_SPACE], ready, lit=True)

    def _side_keys(self, switched: bool) -> list[Control]:
        rows = [spread(FRect(RIGHT.x, y, RIGHT.w - 62, 46), 3) for y in (704, 758)]
        switch = FRect(RIGHT.right - 54, 704, 54, 100)
        buttons: list[Control] = [Button(switch, "Switch", "Shift", self._latch, lit=switched)]
        pairs = zip(rows[0] + rows[1], scenery_of(self._table.kit.NAME).PREVIEWS, strict=False)
        for number, (area, pair) in enumerate(pairs):
            name, event = pair[switched]
            action = partial(self._preview, event)
            buttons.append(Button(area, name, str(number + 1), action, (pygame.K_1 + number,)))
        return buttons

    def _switch_level(self) -> Script:
        self.switch = False
        return self._driver.switch_level()

    def _read(self) -> None:
        self.reading = True

    def _latch(self) -> None:
        self.switch = not self.switch

    def _preview(self, event: int) -> None:
        self.switch = False
        self._table.preview(event)
