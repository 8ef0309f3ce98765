"""An overlay's values: as numbers in the cells, or as shades where numbers would be too small."""

import math
from collections.abc import Collection
from typing import NamedTuple

import numpy as np
from pygame import Rect

from maze_viz.draw import theme as cells
from maze_viz.draw.canvas import Canvas, Stamp
from maze_viz.draw.view import Array
from maze_viz.text import number
from maze_viz.worlds.maze.grid import Cell, Grid
from maze_viz.worlds.maze.view import ground, terrain
from maze_viz.worlds.maze.view.projection import Projection

NUMBERS_FROM = 19  # A cell's size in pixels.
_SMALLEST_TYPE, _MOST_KEPT = 8, 4000


class Numbers(NamedTuple):
    """The numbers in view. Their places are measured from a cell's top left corner."""

    texts: dict[Cell, str]
    pixels: int  # The size of the type.
    usual: Rect  # The strip that holds a number.
    lowered: Rect  # The same in a cell that has a piece.
    piece_room: Rect  # What that leaves for the piece.


def lay_out(canvas: Canvas, grid: Grid, values: Array, projection: Projection) -> Numbers | None:
    """None if the numbers would be too small to read."""
    size = int(projection.size)
    if size < NUMBERS_FROM:
        return None
    rows, columns = np.nonzero(~np.isnan(values))
    distinct, which = np.unique(values[rows, columns].round(1), return_inverse=True)
    texts = [_spelled(value) for value in distinct.tolist()]
    floor, longest = ground.floor_of_a_cell(grid, projection), max(map(len, texts), default=1)
    pixels = int(min(size * 0.44, min(size * 0.9, floor.width) / (0.6 * longest)))
    if pixels < _SMALLEST_TYPE:
        return None

    height = canvas.ink_of("0", "mono", pixels).height
    height += 2 * max(1, size // 20)
    lowered = Rect(floor.left, floor.bottom - height, floor.width, height)
    under_tags = terrain.tag_rect(grid, projection).bottom if grid.has_terrain else 0
    usual = lowered.move_to(top=min(lowered.top, max(under_tags, (size + 1 - height) // 2)))
    numbered = zip(projection.across[0][columns].tolist(), projection.down[0][rows].tolist(), strict=True)
    by_cell = dict(zip(numbered, (texts[index] for index in which.tolist()), strict=True))
    return Numbers(by_cell, pixels, usual, lowered, Rect(floor.topleft, (floor.width, floor.height - height)))


def plates(
    canvas: Canvas, numbers: Numbers, projection: Projection, colours: Array, with_pieces: Collection[Cell]
) -> list[tuple[Stamp, tuple[int, int]]]:
    """Each number on its cell's colour, so that a route passes behind it, and where it goes."""
    size, shades = int(projection.size), colours.tolist()
    first_column, first_row = int(projection.across[0][0]), int(projection.down[0][0])
    middle = projection.left + numbers.usual.centerx
    usual, lowered = projection.top + numbers.usual.top, projection.top + numbers.lowered.top
    images = canvas.fonts.kept((canvas.theme, numbers.pixels, numbers.usual.size))
    if len(images) > _MOST_KEPT:
        images.clear()
    placed = []
    for cell, text in numbers.texts.items():
        x, y = cell
        key = text, shades[y - first_row][x - first_column]
        if key not in images:
            images[key] = _plate(canvas, numbers, *key)
        image = images[key]
        top = lowered if cell in with_pieces else usual
        placed.append((image, (middle + x * size - image.size[0] // 2, top + y * size)))
    if projection.rect == projection.whole:
        return placed
    # At the edge of a zoomed view, a part of 248 would read as 24.
    area = Rect(projection.area)
    return [(image, place) for image, place in placed if area.contains(place, image.size)]


def shade_by_value(colours: Array, values: Array, low: float, high: float) -> None:
    """Cells too small for numbers take a colour from a scale. The frontier keeps its own."""
    known = np.isfinite(values)
    with np.errstate(invalid="ignore"):
        shades = ((values - low) * ((cells.SCALE_STEPS - 0.01) / (high - low or 1))).astype(np.uint8) + cells.SCALE
    np.copyto(colours, shades, where=known & ((colours < cells.MARKS.start) | (colours >= cells.SHADE)))


def _spelled(value: float) -> str:
    return "−" * (value < 0) + ("∞" if math.isinf(value) else number(abs(value)))


def _plate(canvas: Canvas, numbers: Numbers, text: str, shade: int) -> Stamp:
    pixels = round(numbers.pixels * 1.5) if text == "∞" else numbers.pixels  # The font's sign is tiny.
    strip, ink = numbers.usual, canvas.ink_of(text, "mono", pixels)
    width = max(ink.width + max(4, pixels // 3), strip.width // 2)  # A route that came closer would look like a minus.

    def draw(canvas: Canvas, rect: Rect) -> None:
        canvas.fill(rect, canvas.theme.fills[shade])
        canvas.text_in(text, "mono", pixels, "ink", rect)

    return Stamp(canvas, (min(width, strip.width), strip.height), draw)
