"""The column and row numbers along a board's top and left edges."""

import itertools
from collections.abc import Iterator

from pygame import Rect

from maze_viz.draw.canvas import BODY, Canvas
from maze_viz.draw.fonts import Style
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.view.projection import Projection

_GAP, _TICK = 6, 3


def style_of(canvas: Canvas) -> Style:
    return BODY if canvas.is_slide else Style(12)


def margins(canvas: Canvas, grid: Grid) -> tuple[int, int]:
    """The room to the left of a board and above it. It depends on no step and no zoom."""
    return _widest(canvas, grid.height) + canvas.px(_GAP), canvas.px(style_of(canvas).size + _GAP)


def draw_rulers(canvas: Canvas, projection: Projection) -> None:
    if not projection.rect:
        return
    px, size, rect = canvas.px, projection.size, projection.rect
    edge = rect.inflate(2 * projection.rim, 2 * projection.rim).clip(projection.area)
    muted, tick, width = canvas.theme["muted"], px(_TICK), _widest(canvas, projection.columns)

    step = _step(size, width + px(_GAP))
    for column, x in _marks(projection.left, size, step, range(rect.left, rect.right)):
        if x + width // 2 <= Rect(projection.area).right + px(_GAP):  # The next pane may begin there.
            canvas.text(
                str(column), style_of(canvas), "muted", (x, edge.top - px(_GAP + style_of(canvas).size / 2)), "centre"
            )
        if step > 1:
            canvas.fill(Rect(x, edge.top - tick, 1, tick), muted)

    step = _step(size, px(style_of(canvas).size + 2))
    for row, y in _marks(projection.top, size, step, range(rect.top, rect.bottom)):
        canvas.text(str(row), style_of(canvas), "muted", (edge.left - px(_GAP), y), "right")
        if step > 1:
            canvas.fill(Rect(edge.left - tick, y, tick, 1), muted)


def _widest(canvas: Canvas, count: int) -> int:
    return canvas.width("0" * len(str(count - 1)), style_of(canvas))


def _step(size: float, room: int) -> int:
    """Every cell has a number if there is room. Thinned numbers keep further apart, which looks calmer."""
    if size >= room:
        return 1
    steps = (digit * 10**power for power in itertools.count() for digit in (2, 5, 10))
    return int(next(step for step in steps if step * size >= 1.6 * room))


def _marks(origin: int, size: float, step: int, pixels: range) -> Iterator[tuple[int, int]]:
    """Each numbered column or row whose middle is in view, with that middle."""
    first, last = int((pixels.start - origin) / size), int((pixels.stop - origin) / size)
    for index in range(first - first % step, last + 1, step):
        if (middle := origin + int((index + 0.5) * size)) in pixels:
            yield index, middle
