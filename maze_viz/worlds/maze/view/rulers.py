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
    edge, gap = projection.extent.clip(projection.area), canvas.px(_GAP)
    left, top = _widest(canvas, projection.rows) + gap, canvas.px(style_of(canvas).size + _GAP)
    overhang = _widest(canvas, projection.columns) // 2
    above = Rect(projection.rect.left, edge.top - top, projection.rect.width, top).inflate(2 * overhang, 0)
    canvas.remembering(_draw_columns, projection)(above)
    canvas.remembering(_draw_rows, projection)(
        Rect(edge.left - left, projection.rect.top, left, projection.rect.height)
    )


def _draw_columns(canvas: Canvas, projection: Projection, area: Rect) -> None:
    px, rect, style, width = canvas.px, projection.rect, style_of(canvas), _widest(canvas, projection.columns)
    step = _step(projection.size, width + px(_GAP))
    for column, x in _marks(projection.left, projection.size, step, range(rect.left, rect.right)):
        across = x - rect.left + area.left + width // 2
        if x + width // 2 <= Rect(projection.area).right + px(_GAP):  # The next pane may begin there.
            canvas.text(str(column), style, "muted", (across, area.bottom - px(_GAP + style.size / 2)), "centre")
        if step > 1:
            canvas.fill(Rect(across, area.bottom - px(_TICK), 1, px(_TICK)), canvas.theme["muted"])


def _draw_rows(canvas: Canvas, projection: Projection, area: Rect) -> None:
    px, rect, style = canvas.px, projection.rect, style_of(canvas)
    step = _step(projection.size, px(style.size + 2))
    for row, y in _marks(projection.top, projection.size, step, range(rect.top, rect.bottom)):
        down = y - rect.top + area.top
        canvas.text(str(row), style, "muted", (area.right - px(_GAP), down), "right")
        if step > 1:
            canvas.fill(Rect(area.right - px(_TICK), down, px(_TICK), 1), canvas.theme["muted"])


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
