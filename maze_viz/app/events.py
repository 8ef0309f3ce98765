"""Routing each input event to a dialog, a control, the board or an action."""

import os
import time
from pathlib import Path

import pygame
from pygame.event import Event

from maze_viz.app.actions import ACTIONS, RunAction, action_for
from maze_viz.app.commands import files, lessons, playing, predicting, presenting, puzzles
from maze_viz.app.controls import Hotspot
from maze_viz.app.editing.pointer import LEFT, MIDDLE
from maze_viz.app.forms.dialog import Dialog
from maze_viz.app.keys import has_command, key_label, key_name, with_latin_key
from maze_viz.app.parts import Parts
from maze_viz.app.ui.screen import Screen
from maze_viz.app.wheel import amount_of

REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.04
# Characters are not listed, because SDL repeats typed text itself.
_REPEAT_IN_DIALOGS = pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Events:
    def __init__(self, parts: Parts, screen: Screen, run_action: RunAction) -> None:
        self._parts, self._screen, self._run_action = parts, screen, run_action
        self.mouse = (-1, -1)  # In pixels, which on a HiDPI screen are not the window's units.
        self._dragged_slider: Hotspot | None = None
        self._held: Event | None = None
        self._dialogs_at_key_press: list[Dialog] = []
        self._next_repeat = 0.0
        self._dialogs_at_click: list[Dialog] = []
        self._composing_in: Dialog | None = None

    @property
    def repeating(self) -> bool:
        return self._held is not None

    def handle(self, event: Event) -> None:
        if event.type == pygame.TEXTEDITING and event.text and self._parts.dialogs:
            self._composing_in, self._held = self._parts.dialogs[-1], None
        elif event.type in (pygame.TEXTEDITING, pygame.TEXTINPUT, pygame.WINDOWFOCUSLOST):
            self._composing_in = None
        if event.type == pygame.KEYDOWN:
            if self._composing_in in self._parts.dialogs:  # macOS sends the keys that an input method uses, too.
                return
            event = with_latin_key(event)
            self._held = event if self._repeats(event) else None
            self._dialogs_at_key_press, self._next_repeat = self._parts.dialogs, time.monotonic() + REPEAT_DELAY
        elif event.type == pygame.MOUSEBUTTONDOWN:
            # The second half of a double click must not land on whatever the first half uncovered.
            covering = [dialog for dialog in self._parts.dialogs if dialog.covers_window]
            if getattr(event, "clicks", 1) > 1 and covering != self._dialogs_at_click:
                return
            self._dialogs_at_click = covering
        self._dispatch(event)

    def repeat_held_key(self) -> None:
        """SDL's key repeat is not used, because it would repeat every key, and Space would flip play and pause."""
        if self._held and (
            self._parts.dialogs != self._dialogs_at_key_press or not pygame.key.get_pressed()[self._held.key]
        ):
            self._held = None
        if self._held and time.monotonic() >= self._next_repeat:
            self._next_repeat = time.monotonic() + REPEAT_INTERVAL
            self._parts.key_is_held = True
            try:
                self._dispatch(self._held)
            finally:
                self._parts.key_is_held = False

    def _repeats(self, press: Event) -> bool:
        if self._parts.dialogs:
            return press.key in _REPEAT_IN_DIALOGS
        action = action_for(key_name(press), self._parts.workspace.world)
        return action is not None and action.repeats

    def _dispatch(self, event: Event) -> None:
        parts = self._parts
        if event.type in (*_MOUSE, pygame.KEYDOWN):
            parts.view.mouse_rests = event.type == pygame.KEYDOWN
        if event.type in _MOUSE:
            density = self._screen.density
            self.mouse = round(event.pos[0] * density), round(event.pos[1] * density)
            event = Event(event.type, {**event.dict, "pos": self.mouse})

        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            files.ask_to_quit(parts)
        elif event.type == pygame.DROPFILE:
            self._drop(Path(event.file))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._release(None)
        elif event.type == pygame.WINDOWLEAVE:
            self.mouse = (-1, -1)
        elif parts.dialogs and parts.dialogs[-1].handle(event):
            pass
        elif parts.view.is_blank and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            parts.view.is_blank, self._held = False, None
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(event.button, double=getattr(event, "clicks", 1) % 2 == 0)
        elif event.type == pygame.MOUSEMOTION:
            self._move(any(event.buttons))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == (parts.pointer.button or LEFT):
            self._move(held=True)
            self._release(self.mouse)
        elif event.type == pygame.MOUSEWHEEL:
            self._wheel(amount_of(event))
        elif event.type == pygame.KEYDOWN and not parts.dialogs:
            self._key(key_name(event))

    def _key(self, key: str) -> None:
        parts = self._parts
        if parts.view.is_locked and key in presenting.BLANKING_KEYS:
            parts.view.is_blank = True
        elif predicting.press(parts, key) or not (action := action_for(key, parts.workspace.world)):
            return
        elif parts.view.is_locked and action.edits:
            unlock = key_label(ACTIONS["edit-presenting"].keys[0])
            parts.notices.post(f"Nothing edits in Present until you press {unlock}", "caution")
        else:
            self._run_action(action.name)

    def _drop(self, path: Path) -> None:
        if os.path.isdir(path):  # noqa: PTH112 (unlike pathlib's, it never raises)
            lessons.open_folder(self._parts, path)
        elif path.suffix.lower() in (".py", ".ipynb"):
            puzzles.ask_how_to_run(self._parts, path)
        else:
            files.open_file(self._parts, path)

    def _press(self, button: int, *, double: bool) -> None:
        parts, modifiers = self._parts, pygame.key.get_mods()
        self._screen.catch_up(self.mouse)
        if hotspot := self._screen.hotspot_at(self.mouse):
            if button == LEFT and not parts.pointer.button:
                self._dragged_slider = hotspot if hotspot.slide else None
                hotspot.press(self.mouse)
        elif parts.quiz and button != MIDDLE and not (parts.dialogs or modifiers & pygame.KMOD_SHIFT):
            if button == LEFT and (choice := self._screen.choice_at(self.mouse)):  # No tool draws, but one can pan.
                predicting.act(parts, lambda quiz: quiz.answer(choice))
        elif parts.view.is_locked and button != MIDDLE and not (button == LEFT and modifiers & pygame.KMOD_SHIFT):
            if button == LEFT and not parts.dialogs and (state := self._screen.state_at(self.mouse)):
                presenting.go_to(parts, *state)
        elif not parts.dialogs and (found := self._screen.board_at(self.mouse)):
            pane, projection = found
            if modifiers & pygame.KMOD_ALT and button == LEFT:
                if place := projection.place_at(self.mouse):
                    playing.jump_to_expansion(parts, pane, place)
            else:
                parts.pointer.press(
                    projection,
                    self.mouse,
                    button,
                    ctrl=has_command(modifiers),
                    shift=bool(modifiers & pygame.KMOD_SHIFT),
                    double=double,
                )

    def _move(self, held: bool) -> None:
        if not held:  # The button was released outside the window.
            self._release(None)
        elif self._dragged_slider:
            self._dragged_slider.press(self.mouse)
        else:
            self._parts.pointer.drag(self.mouse)

    def _release(self, point: tuple[int, int] | None) -> None:
        self._dragged_slider = None
        self._parts.pointer.release(point)

    def _wheel(self, notches: float) -> None:
        if self._parts.dialogs:
            return
        self._screen.catch_up(self.mouse)
        if self._screen.sidebar.area.collidepoint(self.mouse):
            self._screen.sidebar.scroll_by(-notches)
        elif found := self._screen.board_at(self.mouse):
            self._parts.pointer.wheel(
                found[1], self.mouse, notches, may_edit=self._parts.quiz is None and not self._parts.view.is_locked
            )
