"""Several lines of editable text, with a cursor, a selection, a scroll bar and the clipboard."""

import pygame
from pygame import Rect
from pygame.event import Event
from pygame_gui.elements import UITextEntryBox

from maze_viz.app.toolkit.manager import Manager
from maze_viz.render.canvas import Canvas

_INPUT = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class TextArea:
    def __init__(self, text: str) -> None:
        self._text = text
        self._manager: Manager | None = None
        self._box: UITextEntryBox | None = None

    @property
    def text(self) -> str:
        return str(self._box.get_text()) if self._box else self._text

    def handle(self, event: Event) -> None:
        if self._box and self._manager and event.type in _INPUT:
            self._manager.ui.process_events(event)
            self._focus(self._box)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        if self._box is None or self._manager is None or not self._manager.matches(canvas) or self._box.rect != rect:
            self._text, self._manager = self.text, Manager(canvas)
            self._box = UITextEntryBox(rect.copy(), manager=self._manager.ui)
            self._box.set_text(self._text)
            self._focus(self._box)
        self._manager.draw(canvas.surface)

    def _focus(self, box: UITextEntryBox) -> None:
        if not box.is_focused:
            box.focus()
        pygame.key.set_repeat()  # pygame_gui turns it on for the whole program, shortcuts included.
