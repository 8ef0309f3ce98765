"""The shapes on the cells: the frontier, the node being expanded, and terrain that has been expanded."""

from functools import lru_cache

import numpy as np
from pygame import Rect, Vector2

from maze_viz.draw import theme as cells
from maze_viz.draw.canvas import Canvas, Stamp
from maze_viz.draw.motion import draw_growing
from maze_viz.draw.shapes import mark_stamp
from maze_viz.draw.theme import Colour, Theme
from maze_viz.draw.view import Array
from maze_viz.worlds.maze.view import ground
from maze_viz.worlds.maze.view.board import MazeBoard
from maze_viz.worlds.maze.view.projection import Projection

MARKS_FROM = 8  # A cell's size in pixels. Smaller ones are filled with the mark's colour.


def under_marks(board: MazeBoard, projection: Projection, colours: Array) -> Array:
    """The colours of the cells themselves."""
    if projection.size < MARKS_FROM:
        return colours
    is_mark = (colours >= cells.MARKS.start) & (colours < cells.MARKS.stop)
    return np.where(is_mark, projection.sample(board.grid.costs), colours)


def draw_marks(canvas: Canvas, board: MazeBoard, projection: Projection, colours: Array, *, has_numbers: bool) -> None:
    if projection.size < MARKS_FROM:
        return
    size, theme, expansion = int(projection.size), canvas.theme, board.expansion
    inset = ground.wall_thickness(projection) + 1 if board.grid.thin else 0
    side = size - max(inset, 0 if has_numbers else 2 * round(size * 0.08))
    indices, costs = projection.indices(), projection.sample(board.grid.costs)

    def put(stamp: Stamp, places: Array) -> None:
        corners = np.floor(projection.centres(places) - stamp.size[0] / 2 + 0.5).astype(int)
        canvas.stamp((stamp, corner) for corner in corners.tolist())

    if board.grid.has_terrain and not has_numbers:  # With numbers, a tag gives the cost.
        is_shaded = (colours >= cells.SHADE) & (colours < cells.SCALE) & (costs > 1)
        for cost in sorted(set(costs[is_shaded].tolist())):
            put(
                _tile(size - 2 * round(size * 0.14), theme.cell_colours[cost], theme),
                indices[is_shaded & (costs == cost)],
            )
    is_new = np.isin(indices, expansion.new) if expansion else np.False_
    for mark in cells.MARKS:
        here, full = colours == mark, size - inset if mark == cells.CURRENT else side
        if expansion and mark == cells.CURRENT and expansion.taken < 1:
            put(mark_stamp(cells.FRONTIER, side, theme), indices[here])
            full = round(full * expansion.taken)
        if full > 2 and here.any():
            put(mark_stamp(mark, full, theme), indices[here & ~is_new])
        if expansion and (grown := round(side * expansion.grown)) > 2:
            put(mark_stamp(mark, grown, theme), indices[here & is_new])
    if expansion:
        for child in expansion.children:
            start, end = map(Vector2, projection.centres(np.array([expansion.source, child])).tolist())
            draw_growing(canvas, [start.lerp(end, share) for share in expansion.edge], max(2, round(size / 12)))


@lru_cache(64)
def _tile(side: int, colour: Colour, theme: Theme) -> Stamp:
    def draw(canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, colour, side / 6)

    return Stamp(theme, (side, side), draw, colour)
