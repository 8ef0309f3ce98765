"""Where the boards and the words go. The boards come first, and the words take the side that they leave free."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from maze_viz.draw.canvas import Canvas

Size = tuple[int, int]
Fit = Callable[[Size], tuple[Size, float]]  # From a room to the part of it that a pane fills, and its board's area.

_GAP, _BETWEEN_PANES = 18, 7  # In layout units.
_NARROWEST_PANE, _ROOMY_COLUMN = 190, 260
_COLUMNS = 166, 190, 215, 260, 320  # The first in which the words fit is taken. Bars need the third.


class Needs(NamedTuple):
    """The height of the words at a width, in pixels."""

    column: Callable[[int], int]
    strip: Callable[[int], int] | None  # None if they must be beside the boards.


class Arrangement(NamedTuple):
    panes: list[Rect]
    words: Rect
    is_strip: bool  # Whether the words are under the boards. Otherwise they are a column.
    board_area: float


def arrange(canvas: Canvas, count: int, fit: Fit, area: Rect, needs: Needs) -> Arrangement:
    px, choices = canvas.px, []
    widths = [px(width) for width in _COLUMNS[0 if count == 1 else 2 :]]
    column = next((width for width in widths if needs.column(width) <= area.height), widths[-1])
    for columns in sorted({math.ceil(count / rows) for rows in range(1, count + 1)}):
        choices.append(_beside(canvas, count, columns, fit, area, column, needs.column(column)))
        if needs.strip:
            choices.append(_under(canvas, count, columns, fit, area, needs.strip(area.width)))
        if count % columns and (among := _in_the_last_row(canvas, count, columns, fit, area, needs)):
            choices.insert(0, among)  # It wins a tie.
    wide_enough = [each for each in choices if count == 1 or each.panes[0].width >= px(_NARROWEST_PANE)]
    return max(wide_enough or choices, key=lambda each: each.board_area)


def alone(canvas: Canvas, count: int, fit: Fit, area: Rect) -> Arrangement:
    """With no words."""
    grids = (_grid(canvas, count, columns, fit, area) for columns in range(1, count + 1))
    panes, size = max(grids, key=lambda grid: grid[1])
    return Arrangement(panes, Rect(), False, size)


def _beside(canvas: Canvas, count: int, columns: int, fit: Fit, area: Rect, width: int, height: int) -> Arrangement:
    gap = canvas.px(_GAP)
    panes, size = _grid(canvas, count, columns, fit, area.move_to(width=max(0, area.width - width - gap)))
    boards = panes[0].unionall(panes)
    width = max(width, min(area.width - boards.width - gap, canvas.px(_ROOMY_COLUMN)))
    shift = area.centerx - (boards.width + gap + width) // 2 - boards.left
    span = boards if boards.height > max(height, 0.88 * area.height) else area
    words = Rect(boards.right + shift + gap, span.top, width, span.height)
    return Arrangement([pane.move(shift, 0) for pane in panes], words, False, size)


def _under(canvas: Canvas, count: int, columns: int, fit: Fit, area: Rect, height: int) -> Arrangement:
    gap = canvas.px(_GAP * 0.6)
    panes, size = _grid(canvas, count, columns, fit, area.move_to(height=max(0, area.height - height - gap)))
    boards = panes[0].unionall(panes)
    shift = area.centery - (boards.height + gap + height) // 2 - boards.top
    words = Rect(area.left, boards.bottom + shift + gap, area.width, height)
    return Arrangement([pane.move(0, shift) for pane in panes], words, True, size)


def _in_the_last_row(
    canvas: Canvas, count: int, columns: int, fit: Fit, area: Rect, needs: Needs
) -> Arrangement | None:
    """The words where one more pane would be. The panes give up some height if the words need more than theirs."""
    for percent in range(100, 70, -3):
        panes, size = _grid(canvas, count + 1, columns, fit, area.move_to(height=area.height * percent // 100))
        words = panes.pop().inflate(-canvas.px(8), 0)
        if percent < 100:
            words.height = area.bottom - words.top
        if words.width >= canvas.px(_NARROWEST_PANE) and needs.column(words.width) <= words.height:
            return Arrangement(panes, words, False, size)
    return None


def _grid(canvas: Canvas, count: int, columns: int, fit: Fit, area: Rect) -> tuple[list[Rect], float]:
    """On a slide the panes close up round their boards. In the window they keep the room, to zoom into."""
    rows, across, down = math.ceil(count / columns), canvas.px(_BETWEEN_PANES), canvas.px(2 * _BETWEEN_PANES)
    room = max(0, (area.width + across) // columns - across), max(0, (area.height + down) // rows - down)
    filled, size = fit(room)
    width, height = filled if canvas.is_slide else room
    whole = Rect(0, 0, columns * (width + across) - across, rows * (height + down) - down).move_to(center=area.center)
    places = (divmod(index, columns) for index in range(count))
    return [
        Rect(whole.left + column * (width + across), whole.top + row * (height + down), width, height)
        for row, column in places
    ], size
