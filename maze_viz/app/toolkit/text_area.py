"""Several lines of editable text, with a cursor, a selection, a scroll bar and the clipboard."""

import pygame
from pygame import Rect
from pygame.event import Event
from pygame_gui.elements import UITextEntryBox

from maze_viz.app.toolkit.composition import Composition
from maze_viz.app.toolkit.manager import Manager
from maze_viz.render.canvas import Canvas
from maze_viz.render.scripts import best_face

_INPUT = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class TextArea:
    def __init__(self, text: str, cursor: int) -> None:
        self._text, self._cursor = text, cursor
        self._earlier: list[tuple[str, int]] = []
        self._later: list[tuple[str, int]] = []
        self._manager: Manager | None = None
        self._composition = Composition()
        self._box: UITextEntryBox | None = None

    @property
    def text(self) -> str:
        return str(self._box.get_text()) if self._box else self._text

    def handle(self, event: Event) -> None:
        self._composition.handle(event)
        if self._box and self._manager and event.type in _INPUT:
            before = self._state
            self._manager.ui.process_events(event)
            if self.text != before[0]:
                self._earlier, self._later = [*self._earlier, before], []
            self._focus(self._box)

    def undo(self) -> None:
        self._restore(self._earlier, self._later)

    def redo(self) -> None:
        self._restore(self._later, self._earlier)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        face = best_face(self.text, "mono")
        if not (self._box and self._manager and self._manager.matches(canvas, face) and self._box.rect == rect):
            (self._text, self._cursor), self._manager = self._state, Manager(canvas, face)
            self._box = UITextEntryBox(rect.copy(), manager=self._manager.ui)
            self._show(self._box)
        # The cursor does not blink, so that an idle window need not be drawn.
        self._box.cursor_blink_delay_after_moving_acc = 0.0
        self._box.cursor_has_moved_recently |= not self._box.cursor_on
        self._manager.draw(canvas.surface)
        self._composition.draw(canvas, rect)

    @property
    def _state(self) -> tuple[str, int]:
        return self.text, self._box.edit_position if self._box else self._cursor

    def _restore(self, source: list[tuple[str, int]], target: list[tuple[str, int]]) -> None:
        if source and self._box:
            target.append(self._state)
            self._text, self._cursor = source.pop()
            self._show(self._box)

    def _show(self, box: UITextEntryBox) -> None:
        box.set_text(self._text)
        box.edit_position, box.select_range = self._cursor, [0, 0]
        self._focus(box)

    def _focus(self, box: UITextEntryBox) -> None:
        if not box.is_focused:
            box.focus()
        pygame.key.set_repeat()  # pygame_gui turns it on for the whole program, shortcuts included.
