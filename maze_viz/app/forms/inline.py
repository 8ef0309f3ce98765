"""A box in which to type one name or number, right where it stands on the board."""

from collections.abc import Callable

import pygame
from pygame import Rect
from pygame.event import Event

from maze_viz.app.controls import Controls
from maze_viz.app.forms.dialog import Dialog
from maze_viz.app.forms.fields import Text
from maze_viz.draw.canvas import SMALL
from maze_viz.errors import MazeError
from maze_viz.text import sentence

_WIDTH, _HEIGHT = 132, 30


class InlineEditor(Dialog):
    """Enter, or a click elsewhere, applies the text. If `apply` raises MazeError, the box stays open and shows it."""

    covers_window = False

    def __init__(
        self, title: str, text: str, at: tuple[int, int], apply: Callable[[str], None], go_on: Callable[[], None] | None
    ) -> None:
        """Tab applies the text too, and then calls `go_on`."""
        self.title, self.field, self.error = title, Text(title, text), ""
        self._at, self._apply, self._go_on = at, apply, go_on
        self._rect = Rect(at, (0, 0))

    def handle(self, event: Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and not self._rect.collidepoint(event.pos):
            return not self._submit()  # The click then goes on to whatever it was meant for.
        if super().handle(event):
            return True
        if event.type in (pygame.TEXTINPUT, pygame.KEYDOWN):
            self.error = ""
        self.field.handle(event)
        return False

    def press(self, key: str) -> bool:
        if key in ("Enter", "Tab") and self._submit() and key == "Tab" and self._go_on:
            self._go_on()
        return key in ("Enter", "Tab")

    def draw(self, controls: Controls) -> None:
        canvas, px = controls.canvas, controls.canvas.px
        words = sentence(self.error) or self.title + " · Tab for the next" * bool(self._go_on)
        width = max(px(_WIDTH), min(px(560), canvas.width(words, SMALL)))
        card = Rect(0, 0, width + px(20), px(_HEIGHT + 38)).move_to(centerx=self._at[0], bottom=self._at[1] + px(23))
        card.clamp_ip(canvas.surface.get_rect())
        canvas.box(card, "panel", 9)
        canvas.text(words, SMALL, "bad" if self.error else "text", (card.centerx, card.top + px(15)), "centre", width)
        self._rect = Rect(0, 0, px(_WIDTH), px(_HEIGHT)).move_to(midbottom=(card.centerx, card.bottom - px(8)))
        self.field.draw(controls, self._rect, True, lambda: None)

    def _submit(self) -> bool:
        try:
            self._apply(self.field.text)
        except MazeError as error:
            self.error = str(error)
            return False
        self.close()
        return True
