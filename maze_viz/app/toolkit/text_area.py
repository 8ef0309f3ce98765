"""Several lines of editable text, with a cursor, a selection, a scroll bar and the clipboard."""

from contextlib import suppress

import pygame
from pygame import Rect
from pygame.event import Event
from pygame_gui.elements import UITextEntryBox

from maze_viz.app.toolkit.composition import Composition
from maze_viz.app.toolkit.manager import Manager
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.scripts import best_face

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
            first, last = sorted(self._box.select_range)
            if event.type == pygame.TEXTINPUT:
                self._type(self._box, event, *((first, last) if first != last else [before[1]] * 2))
            else:
                self._manager.ui.process_events(event)
                # pygame_gui's layout goes astray when a selection is removed, or lines are parted or joined.
                if self.text != before[0] and (first != last or self.text.count("\n") != before[0].count("\n")):
                    self._text, self._cursor = self._state
                    self._show(self._box)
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

    def _type(self, box: UITextEntryBox, event: Event, first: int, last: int) -> None:
        """pygame_gui fails to type over a selection, and at some wrapped lines. The text is then laid out anew."""
        self._text, self._cursor = self.text[:first] + event.text + self.text[last:], first + len(event.text)
        if first == last:
            with suppress(RuntimeError):
                box.process_event(event)
                return
        self._show(box)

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
