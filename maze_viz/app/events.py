"""Sending each input event to whatever it is meant for."""

import time
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

from maze_viz.app import commands
from maze_viz.app.actions import BY_KEY
from maze_viz.app.dialogs.dialog import Dialog
from maze_viz.app.keys import has_command, key_name
from maze_viz.app.pointer import LEFT
from maze_viz.app.ui.controls import Hotspot

if TYPE_CHECKING:
    from maze_viz.app.application import App

REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.04
# Typed text repeats by itself.
_REPEAT_IN_DIALOGS = pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Events:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.mouse = (-1, -1)  # In pixels, which on a HiDPI screen are not the window's units.
        self._sliding: Hotspot | None = None
        self._held: Event | None = None
        self._held_in: list[Dialog] = []
        self._next_repeat = 0.0
        self._clicked_in: list[Dialog] = []

    @property
    def repeating(self) -> bool:
        return self._held is not None

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._held = event if self._repeats(event) else None
            self._held_in, self._next_repeat = self.app.dialogs, time.monotonic() + REPEAT_DELAY
        elif event.type == pygame.MOUSEBUTTONDOWN:
            # The second half of a double click must not land on whatever the first half uncovered.
            if getattr(event, "clicks", 1) > 1 and self.app.dialogs != self._clicked_in:
                return
            self._clicked_in = self.app.dialogs
        self._send(event)

    def repeat_held_key(self) -> None:
        """SDL's own repeat would also toggle play and pause for as long as Space is down."""
        if self._held and (self.app.dialogs != self._held_in or not pygame.key.get_pressed()[self._held.key]):
            self._held = None
        if self._held and time.monotonic() >= self._next_repeat:
            self._next_repeat = time.monotonic() + REPEAT_INTERVAL
            self._send(self._held)

    def _repeats(self, press: Event) -> bool:
        if self.app.dialogs:
            return press.key in _REPEAT_IN_DIALOGS
        action = BY_KEY.get(key_name(press))
        return action is not None and action.repeats

    def _send(self, event: Event) -> None:
        app = self.app
        if event.type in _MOUSE:
            density = app.screen.density
            self.mouse = round(event.pos[0] * density), round(event.pos[1] * density)
            event = Event(event.type, {**event.dict, "pos": self.mouse})

        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            app.ask_to_quit()
        elif event.type == pygame.DROPFILE:
            path = Path(event.file)
            (app.plugins.load if path.suffix.lower() == ".py" else app.filing.open)(path)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._release(None)
        elif event.type == pygame.WINDOWLEAVE:
            self.mouse = (-1, -1)
        elif app.dialogs and app.dialogs[-1].handle(event):
            pass
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(event.button)
        elif event.type == pygame.MOUSEMOTION:
            self._move(any(event.buttons))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == (app.pointer.button or LEFT):
            self._move(held=True)
            self._release(self.mouse)
        elif event.type == pygame.MOUSEWHEEL:
            self._wheel(event.y)
        elif event.type == pygame.KEYDOWN and not app.dialogs and (action := BY_KEY.get(key_name(event))):
            app.do(action.name)

    def _press(self, button: int) -> None:
        app, modifiers = self.app, pygame.key.get_mods()
        if hotspot := app.screen.hotspot_at(self.mouse):
            if button == LEFT and not app.pointer.button:
                self._sliding = hotspot if hotspot.slide else None
                hotspot.press(self.mouse)
        elif not app.dialogs and (found := app.screen.board_at(self.mouse)):
            pane, projection = found
            if modifiers & pygame.KMOD_ALT and button == LEFT:
                if cell := projection.cell_at(self.mouse):
                    commands.jump_to_expansion(app, pane, cell)
            else:
                app.pointer.press(
                    projection,
                    self.mouse,
                    button,
                    ctrl=has_command(modifiers),
                    shift=bool(modifiers & pygame.KMOD_SHIFT),
                )

    def _move(self, held: bool) -> None:
        if not held:  # The button came up where we could not see it.
            self._release(None)
        elif self._sliding:
            self._sliding.press(self.mouse)
        else:
            self.app.pointer.drag(self.mouse)

    def _release(self, point: tuple[int, int] | None) -> None:
        self._sliding = None
        self.app.pointer.release(point)

    def _wheel(self, notches: int) -> None:
        app = self.app
        if app.dialogs:
            return
        if app.screen.sidebar.area.collidepoint(self.mouse):
            app.screen.sidebar.scroll_by(-notches)
        elif found := app.screen.board_at(self.mouse):
            app.pointer.wheel(found[1], self.mouse, notches)
