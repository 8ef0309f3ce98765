"""One line of editable text, with a cursor, a selection and the clipboard."""

import pygame
from pygame import Rect
from pygame.event import Event
from pygame_gui.elements import UITextEntryLine

from maze_viz.app.toolkit.composition import Composition
from maze_viz.app.toolkit.manager import Manager
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.scripts import best_face
from maze_viz.text import printable

_INPUT = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class TextBox:
    def __init__(self, text: str) -> None:
        self._text = printable(text)
        self._manager: Manager | None = None
        self._composition = Composition()
        self._line: UITextEntryLine | None = None
        self._pending: list[Event] = []  # Typed before the first frame that shows the box.

    @property
    def text(self) -> str:
        return str(self._line.get_text()) if self._line else self._text

    @text.setter
    def text(self, text: str) -> None:
        self._text, self._line = printable(text), None

    def handle(self, event: Event) -> None:
        self._composition.handle(event)
        if event.type not in _INPUT:
            return
        if self._line is None:
            self._pending.append(event)
            return
        if event.type in (pygame.KEYDOWN, pygame.TEXTINPUT) and not self._line.is_focused:
            self._focus(self._line)
        self._line.process_event(event)

    def draw(self, canvas: Canvas, rect: Rect, focused: bool) -> None:
        face, old = best_face(self.text, "regular"), self._line
        if self._line is None or not (
            self._manager and self._manager.matches(canvas, face) and self._line.rect == rect
        ):
            self._text, self._manager = self.text, Manager(canvas, face)
            self._line = UITextEntryLine(rect.copy(), self._manager.ui)
            self._line.set_text(self._text)
            if old and old.is_focused:  # A new font must not interrupt typing.
                self._focus(self._line)
                self._line.edit_position, self._line.select_range = old.edit_position, old.select_range
        if focused and not self._line.is_focused:
            self._focus(self._line)
        while self._pending:
            self.handle(self._pending.pop(0))
        if self._line.is_focused and not focused:
            self._line.unfocus()
        if focused:
            canvas.box(rect.inflate(2 * canvas.px(2), 2 * canvas.px(2)), "accent", 8)
        self._line.cursor_on = focused  # It does not blink, so that an idle window need not be drawn.
        self._manager.draw(canvas.surface)
        if focused:
            self._composition.draw(canvas, rect)

    def _focus(self, line: UITextEntryLine) -> None:
        """Select all of the text too, so that typing replaces it."""
        line.focus()
        pygame.key.set_repeat()  # pygame_gui turns it on for the whole program, shortcuts included.
        line.edit_position = len(line.get_text())
        line.select_range = [0, line.edit_position]
        line.cursor_has_moved_recently = True
