"""What every dialog has: a card over the window, which takes all input until it is closed."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property

import pygame
from pygame import Rect
from pygame.event import Event

from maze_viz.app.controls import Controls
from maze_viz.app.keys import key_name
from maze_viz.app.wheel import Wheel

PADDING, TITLE_HEIGHT = 22, 52


class Dialog(ABC):
    title = ""
    dims_window = True  # False for a dialog whose changes show at once, so that the board stays visible.
    closes_on_outside_click = True
    covers_window = True  # False for a small box on the board.
    is_open = True

    @cached_property
    def wheel(self) -> Wheel:
        return Wheel()

    @property
    def unapplied_text(self) -> str | None:
        """What was typed here and would be lost with the dialog, if it is more than a field's value."""
        return None

    def close(self) -> None:
        self.is_open = False

    def handle(self, event: Event) -> bool:
        """Returns whether the event was consumed."""
        if event.type == pygame.KEYDOWN and key_name(event) == "Esc":
            self.close()
            return True
        return event.type == pygame.KEYDOWN and self.press(key_name(event))

    def press(self, key: str) -> bool:
        return False

    @abstractmethod
    def draw(self, controls: Controls) -> None: ...

    def card(self, controls: Controls, width: float, height: float, close: Callable[[], None] | None = None) -> Rect:
        """Draw the card for a body of this size, in layout units, and return the room for that body."""
        canvas, px = controls.canvas, controls.canvas.px
        whole = canvas.surface.get_rect()
        card = Rect(
            0,
            0,
            min(px(width + 2 * PADDING), whole.width - px(16)),
            min(px(height + TITLE_HEIGHT + PADDING), whole.height - px(12)),
        )
        card.center = whole.center
        if self.dims_window:
            shade = pygame.Surface(whole.size, depth=32)
            shade.set_alpha(130)
            canvas.surface.blit(shade)
        else:
            card.left = px(8)
        controls.add("outside", whole, self.close if self.closes_on_outside_click else None)
        controls.add("card", card)
        canvas.box(card.inflate(2, 2), "muted" if not self.dims_window else "hover", 13)
        canvas.box(card, "panel", 12)
        controls.heading(self.title, (card.left + px(PADDING), card.top + px(29)))
        corner = Rect(card.right - px(PADDING + 46), card.top + px(16), px(46), px(25))
        controls.button(corner, "Esc", close or self.close, name="close")
        return Rect(
            card.left + px(PADDING),
            card.top + px(TITLE_HEIGHT),
            card.width - 2 * px(PADDING),
            card.height - px(TITLE_HEIGHT + PADDING),
        )
