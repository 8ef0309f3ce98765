"""Text that an input method is still composing, as for Chinese or Japanese. pygame_gui does not show it."""

import pygame
from pygame import Rect
from pygame.event import Event

from maze_viz.draw.canvas import BODY, Canvas


class Composition:
    def __init__(self) -> None:
        self.text = ""

    def handle(self, event: Event) -> None:
        if event.type in (pygame.TEXTEDITING, pygame.TEXTINPUT):
            self.text = event.text if event.type == pygame.TEXTEDITING else ""

    def draw(self, canvas: Canvas, box: Rect) -> None:
        """In the lower right corner of the box that has the focus. The method's own list opens beside that."""
        pygame.key.set_text_input_rect(box)
        if self.text:
            plate = Rect(0, 0, canvas.width(self.text, BODY) + canvas.px(12), canvas.px(24))
            plate = plate.move_to(bottomright=box.inflate(-canvas.px(6), -canvas.px(6)).bottomright).clip(box)
            canvas.box(plate, "accent", 5)
            canvas.text(self.text, BODY, "on_accent", plate.center, "centre", plate.width)
