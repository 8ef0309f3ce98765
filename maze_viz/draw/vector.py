"""A second canvas, which keeps shapes and text instead of pixels, for SVG and PDF."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from maze_viz.draw.canvas import Canvas, Point, Stamp
from maze_viz.draw.fonts import Fonts
from maze_viz.draw.theme import Colour, Theme
from maze_viz.text import printable


class Box(NamedTuple):
    rect: Rect
    colour: Colour
    radius: float


class Disc(NamedTuple):
    centre: Vector2
    radius: float
    colour: Colour


class Line(NamedTuple):
    points: list[Vector2]
    colour: Colour
    width: float  # 0 for a filled polygon.


class Words(NamedTuple):
    text: str
    face: str
    size: float
    colour: Colour
    middle: Vector2  # Of the baseline.
    width: float


class Bitmap(NamedTuple):
    """For cells that are too many to keep as shapes."""

    image: Surface
    rect: Rect


Shape = Box | Disc | Line | Words | Bitmap


@dataclass
class Drawing:
    shapes: list[Shape]  # The lowest first.
    bounds: Rect | None = None
    ground: Colour | None = None  # None is clear.
    scale: float = 1  # Its pixels for one of the page's.


class VectorCanvas(Canvas):
    keeps_pixels = False

    def __init__(self, theme: Theme, scale: float, fonts: Fonts, slide: tuple[int, int] | None = None) -> None:
        """It draws a figure, unless it is given the size of a slide."""
        super().__init__(Surface((1, 1)), theme, scale, fonts, is_figure=not slide, is_slide=bool(slide))
        self.size = slide or self.size
        self.drawing = Drawing([])
        self._origin = 0, 0  # Of the stamp that is being drawn.

    def box(self, rect: Rect, colour: str | Colour, radius: float = 7) -> None:
        rect, colour = rect.move(self._origin), self.theme[colour] if isinstance(colour, str) else colour
        self._add(Box(rect, colour, max(0, min(self.px(radius), rect.width / 2, rect.height / 2))), rect)

    def fill(self, rect: Rect, colour: Colour) -> None:
        self.box(rect, colour, 0)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        centre = Vector2(centre) + self._origin
        self._add(Disc(centre, radius, colour), Rect(centre, (0, 0)).inflate(2 * radius, 2 * radius))

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        self.curve(points, colour, 0)

    def polyline(self, points: Sequence[Point], colour: Colour, width: int) -> None:
        self.curve(points, colour, width)

    def curve(self, points: Sequence[Point], colour: Colour, width: int) -> None:
        moved = [Vector2(point) + self._origin for point in points]
        xs, ys = [point.x for point in moved], [point.y for point in moved]
        extent = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        self._add(Line(moved, colour, width), extent.inflate(width, width))

    def glyphs(self, text: str, face: str, pixels: int, colour: Colour, topleft: Point) -> None:
        if not text:
            return
        font, corner = self.fonts.font(face, pixels), Vector2(topleft) + self._origin
        rect = Rect(corner, (self.fonts.width(text, face, pixels), font.get_height()))
        middle = Vector2(rect.left + rect.width / 2, rect.top + font.get_ascent())
        self._add(Words(printable(text), face, pixels, colour, middle, rect.width), rect)

    def picture(self, image: Surface, topleft: tuple[int, int]) -> None:
        rect = image.get_rect(topleft=topleft)
        self._add(Bitmap(image.copy(), rect), rect)

    def stamp(self, placed: Iterable[tuple[Stamp, Point]]) -> None:
        outer = self._origin
        for stamp, (x, y) in placed:
            self._origin = outer[0] + round(x), outer[1] + round(y)
            stamp.draw(self.scaled(stamp.scale), Rect((0, 0), stamp.size))
        self._origin = outer

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        """An export shows all of its subject, so nothing needs cutting off."""
        yield

    def _add(self, shape: Shape, extent: Rect) -> None:
        self.drawing.shapes.append(shape)
        self.drawing.bounds = extent if self.drawing.bounds is None else self.drawing.bounds.union(extent)
