"""A surface with a theme and a scale, and the few things that are drawn everywhere."""

import copy
import itertools
import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache, partial
from typing import Any, Self

import pygame
from pygame import Rect, Surface, Vector2

from maze_viz.draw.fonts import Fonts, Style
from maze_viz.draw.paths import beside
from maze_viz.draw.theme import Colour, Theme

TITLE = Style(21, "bold")
BODY = Style(15)
STRONG = Style(15, "bold")
SMALL = Style(13.5)
HEADING = Style(11.5, "bold")
MONO = Style(13.5, "mono")
KEY = Style(12, "mono")
LINE = 1.3  # The height of a line, against the size of its type.
_READABLE = 8.8  # From the back of a room.
_MOST_PICTURES = 24
_ANCHORS = {"left": "midleft", "right": "midright", "centre": "center"}
_UNBROKEN = re.compile(r"\(\d+, \d+\)( \{[^{}]{0,40}\})?|\([\d.]+ [<>] [\d.]+\)|\b[\d_]+(( /)? [\d_]+\b){1,24}")
LONGEST_TEXT = 600  # Characters; no box shows more.


Point = Sequence[float] | Vector2


class Canvas:
    """All that is exported draws only through its methods, so that `vector.VectorCanvas` can stand in for it."""

    keeps_pixels = True

    def __init__(
        self,
        surface: Surface,
        theme: Theme,
        scale: float,
        fonts: Fonts,
        *,
        is_figure: bool = False,
        is_slide: bool = False,
    ) -> None:
        """A slide is an export or Present: it has nothing that only serves editing. A figure is for print."""
        self.is_slide, self.size = is_slide, surface.size
        # In pixels. Rather than go below it, a slide's board shows less.
        self.readable_type = _READABLE * scale if is_slide else 0
        self.has_sheets = not is_figure  # Whether graphs and trees lie on a light ground of their own.
        self.surface, self.theme, self.scale, self.fonts, self.is_figure = surface, theme, scale, fonts, is_figure

    def scaled(self, scale: float) -> Self:
        """It draws in the same place."""
        twin = copy.copy(self)
        twin.scale = scale
        return twin

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def width(self, text: str, style: Style) -> int:
        return self.fonts.width(text, style.face, round(style.size * self.scale))

    def text(
        self, text: str, style: Style, role: str, at: tuple[int, int], align: str = "left", room: int | None = None
    ) -> Rect:
        """One line, with its middle at the height of `at`. It is cut short if there is too little room."""
        if room is not None:
            text = self.cut(text, style, room)
        pixels, colour = self.px(style.size), self.theme[role]
        image = self.fonts.render(text, style.face, pixels, colour)
        place = image.get_rect(**{_ANCHORS[align]: at})
        if self.keeps_pixels:
            self.surface.blit(image, place)
        else:
            self.glyphs(text, style.face, pixels, colour, place.topleft)
        return place

    def text_in(self, text: str, face: str, pixels: int, role: str, rect: Rect) -> None:
        """With its ink in the middle of a box, whatever the height of its letters."""
        ink = self.ink_of(text, face, pixels)
        corner = rect.left + (rect.width - ink.width + 1) // 2, rect.top + (rect.height - ink.height + 1) // 2
        self.glyphs(text, face, pixels, self.theme[role], (corner[0] - ink.left, corner[1] - ink.top))

    def ink_of(self, text: str, face: str, pixels: int) -> Rect:
        return Rect(self.fonts.ink(text, face, pixels))

    def glyphs(self, text: str, face: str, pixels: int, colour: Colour, topleft: Point) -> None:
        self.surface.blit(self.fonts.render(text, face, pixels, colour), topleft)

    def fill(self, rect: Rect, colour: Colour) -> None:
        pygame.draw.rect(self.surface, colour, rect)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        pygame.draw.aacircle(self.surface, colour, centre, radius)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        pygame.draw.polygon(self.surface, colour, points)
        pygame.draw.aalines(self.surface, colour, True, points)

    def polyline(self, points: Sequence[Point], colour: Colour, width: int) -> None:
        """Quick, with no smoothing."""
        pygame.draw.lines(self.surface, colour, False, points, width)

    def curve(self, points: Sequence[Point], colour: Colour, width: int) -> None:
        """A smooth line through points."""
        if len(points) == 2 or width < 2:
            for start, end in itertools.pairwise(points):
                pygame.draw.aaline(self.surface, colour, start, end, max(1, width))
            return
        # Many short, thick lines would leave notches, so a curve gets a smooth outline.
        path = list(map(Vector2, points))
        outline = [*beside(path, (width - 1) / 2), *reversed(beside(path, (1 - width) / 2))]
        pygame.draw.lines(self.surface, colour, False, path, width - 1)
        pygame.draw.aalines(self.surface, colour, True, outline)

    def picture(self, image: Surface, topleft: tuple[int, int]) -> None:
        self.surface.blit(image, topleft)

    def stamp(self, placed: Iterable[tuple["Stamp", Point]]) -> None:
        """Each with its top left corner."""
        self.surface.fblits([(stamp.image, place) for stamp, place in placed])

    def cut(self, text: str, style: Style, room: int) -> str:
        text = text[:LONGEST_TEXT]
        if self.width(text, style) <= room:
            return text
        low, high = 0, len(text)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self.width(text[:middle] + "…", style) <= room else (low, middle)
        return text[:low].rstrip() + "…"

    def fitted(self, text: str, style: Style, room: int, least: float = 0.72) -> Style:
        """The style, made smaller if need be so that the text fits."""
        if self.width(text[:LONGEST_TEXT], style) <= room:
            return style
        size = style.size
        while size > style.size * least and self.width(text[:LONGEST_TEXT], Style(size, style.face)) > room:
            size -= 0.5
        return Style(size, style.face)

    def wrap(self, text: str, style: Style, room: int) -> list[str]:
        text = text[:LONGEST_TEXT]
        if self.width(text, style) <= room:
            return [text]
        lines, used, space = [""], 0, self.width(" ", style)
        for word in self._words(text, style, room):
            width = self.width(word, style) + 1
            if lines[-1] and used + space + width > room:
                lines.append("")
            used = used + space + width if lines[-1] else width
            lines[-1] += f" {word}" if lines[-1] else word
        return lines

    def paragraph(self, text: str, style: Style, role: str, box: Rect) -> None:
        """Wrapped text in the middle of a box's height, made smaller if it would not fit."""
        for shrink in (1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52):
            smaller = Style(style.size * shrink, style.face)
            pitch = self.px(smaller.size * LINE)
            lines = self.wrap(text, smaller, box.width)
            most = max(1, box.height // pitch)
            if len(lines) <= most:
                break
        lines[most - 1 :] = [" ".join(lines[most - 1 :])] if len(lines) >= most else []
        top = box.centery - pitch * (len(lines) - 1) // 2
        for index, line in enumerate(lines):
            self.text(line, smaller, role, (box.left, top + index * pitch), room=box.width + 2)

    def box(self, rect: Rect, colour: str | Colour, radius: float = 7) -> None:
        """A rounded rectangle with smooth corners."""
        colour = self.theme[colour] if isinstance(colour, str) else colour
        corner = max(0, min(self.px(radius), rect.width // 2, rect.height // 2))
        disc = _disc(corner, colour)
        for right in (0, 1):
            for lower in (0, 1):
                place = (rect.right - corner if right else rect.left, rect.bottom - corner if lower else rect.top)
                self.surface.blit(disc, place, (right * corner, lower * corner, corner, corner))
        for top in (rect.top, rect.bottom - corner):
            pygame.draw.rect(self.surface, colour, (rect.left + corner, top, rect.width - 2 * corner, corner))
        pygame.draw.rect(self.surface, colour, rect.inflate(0, -2 * corner))

    def remembering(self, draw: Callable[["Canvas", Any, Rect], None], what: Hashable) -> Callable[[Rect], None]:
        """`draw`, for a picture that seldom changes: its pixels are kept for the next time."""

        def draw_or_copy(area: Rect) -> None:
            key, pictures = (draw, what, self.theme, self.scale, self.is_slide, area.size), self.fonts.kept("pictures")
            margin = self.px(8)  # A letter may reach a little beyond its line.
            if len(pictures) >= _MOST_PICTURES:
                pictures.clear()
            if key not in pictures:
                size, inner = area.inflate(2 * margin, 2 * margin).size, area.move_to(topleft=(margin, margin))
                pictures[key] = Stamp(self, size, lambda own, _: draw(own, what, inner))
            self.stamp([(pictures[key], area.move(-margin, -margin).topleft)])

        return draw_or_copy if self.keeps_pixels else partial(draw, self, what)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        outer = self.surface.get_clip()
        self.surface.set_clip(outer.clip(rect))
        try:
            yield
        finally:
            self.surface.set_clip(outer)

    def _words(self, text: str, style: Style, room: int) -> Iterator[str]:
        """A cell's coordinates stay together, and a word that is too long, such as a path, is split."""
        for word in _tied(text).split(" "):
            while len(word) > 1 and self.width(word, style) > room:
                head = self.cut(word, style, room)[:-1] or word[0]
                yield head
                word = word[len(head) :]
            yield word


class Stamp:
    """A small picture that is drawn once and used many times. `draw` gets a canvas and the box to fill."""

    def __init__(
        self,
        like: Canvas | Theme,
        size: tuple[int, int],
        draw: Callable[[Canvas, Rect], None],
        smoothed: Colour | None = None,
    ) -> None:
        """With only a theme it can have no text. One that is `smoothed` is drawn larger, and fades to that colour."""
        self._like, self.size, self.draw, self._smoothed = like, size, draw, smoothed
        self.scale = like.scale if isinstance(like, Canvas) else 1.0

    @cached_property
    def image(self) -> Surface:
        theme, fonts = (self._like.theme, self._like.fonts) if isinstance(self._like, Canvas) else (self._like, Fonts())

        def paint(surface: Surface, times: int) -> None:
            is_slide = isinstance(self._like, Canvas) and self._like.is_slide
            self.draw(Canvas(surface, theme, self.scale * times, fonts, is_slide=is_slide), surface.get_rect())

        if self._smoothed:
            return smooth(self.size, self._smoothed, paint)
        paint(image := Surface(self.size, pygame.SRCALPHA), 1)
        return image


def _tied(text: str) -> str:
    """With no-break spaces inside each '(3, 4)', '(3, 4) {a, c}', '(3 < 6)' and '1 2 / 3 _'."""
    return _UNBROKEN.sub(lambda found: found[0].replace(" ", "\u00a0"), text)


def smooth(size: tuple[int, int], colour: Colour, paint: Callable[[Surface, int], object]) -> Surface:
    """Draw at a multiple of the size, which `paint` is told, and scale down for smooth edges."""
    times = 4 if max(size) < 200 else 2
    large = Surface((size[0] * times, size[1] * times), pygame.SRCALPHA)
    large.fill((*colour, 0))
    paint(large, times)
    return pygame.transform.smoothscale(large, size)


@lru_cache(256)
def _disc(radius: int, colour: Colour) -> Surface:
    return smooth(
        (2 * radius, 2 * radius), colour, lambda large, _: pygame.draw.ellipse(large, colour, large.get_rect())
    )
