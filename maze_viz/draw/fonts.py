"""Text as surfaces."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, NamedTuple

import pygame

from maze_viz.draw.scripts import font_path, runs_by_face
from maze_viz.draw.theme import Colour
from maze_viz.text import printable


class Style(NamedTuple):
    size: float  # In layout units, which are pixels in a window of 1440×900.
    face: str = "regular"


class Fonts:
    """One per thread: a font may not be used by two at once."""

    def __init__(self) -> None:
        pygame.font.init()
        self.font = lru_cache(128)(_open)
        self.render = lru_cache(3000)(self._render)
        self.width = lru_cache(3000)(self._width)
        self.ink = lru_cache(500)(
            lambda text, face, pixels: self.render(text, face, pixels, (0, 0, 0)).get_bounding_rect()
        )
        self.kept: Callable[[Hashable], dict[Any, Any]] = lru_cache(8)(lambda purpose: {})  # A store for each purpose.

    def _pieces(self, text: str, face: str, pixels: int) -> list[tuple[pygame.Font, str]]:
        return [(self.font(own, pixels), piece) for own, piece in runs_by_face(printable(text), face)]

    def _width(self, text: str, face: str, pixels: int) -> int:
        if text.isascii():
            return self.font(face, pixels).size(printable(text))[0]
        return sum(font.size(piece)[0] for font, piece in self._pieces(text, face, pixels))

    def _render(self, text: str, face: str, pixels: int, colour: Colour) -> pygame.Surface:
        main = self.font(face, pixels)
        if text.strip() and text.isascii():
            return main.render(printable(text), True, colour)
        pieces = [(font, piece) for font, piece in self._pieces(text, face, pixels) if font.size(piece)[0]]
        if len(pieces) == 1 and pieces[0][0] is main:
            return main.render(pieces[0][1], True, colour)
        surface = pygame.Surface((self.width(text, face, pixels), main.get_height()), pygame.SRCALPHA)
        x = 0
        for font, piece in pieces:
            surface.blit(font.render(piece, True, colour), (x, main.get_ascent() - font.get_ascent()))
            x += font.size(piece)[0]
        return surface


def _open(face: str, pixels: int) -> pygame.Font:
    return pygame.Font(font_path(face), max(1, pixels))
