"""Lines of equal g or f across the cells, by marching squares."""

from collections.abc import Sequence

import numpy as np
from pygame import Rect, Vector2

from maze_viz.draw.canvas import Canvas
from maze_viz.draw.contours import draw_label, label_rect
from maze_viz.draw.view import Array
from maze_viz.worlds.maze.grid import EAST, SOUTH, Grid
from maze_viz.worlds.maze.view.projection import Projection

CONTOURS_FROM = 2  # A cell's size in pixels.
_MIDDLES = np.array([(0, -0.5), (0, 0.5), (-0.5, 0), (0.5, 0)])  # Of the four walls that may meet at a corner.


def segments(values: Array, exits: Array, level: float) -> Array:
    """Pairs of points, in cells. They part the cells of at most this value from their open neighbours of more."""
    inside, outside = values <= level + 1e-9, values > level + 1e-9
    upright = ((inside[:, :-1] & outside[:, 1:]) | (outside[:, :-1] & inside[:, 1:])) & (exits[:, :-1] & EAST > 0)
    flat = ((inside[:-1] & outside[1:]) | (outside[:-1] & inside[1:])) & (exits[:-1] & SOUTH > 0)
    upright, flat = np.pad(upright, 1), np.pad(flat, 1)
    crossed = np.stack([upright[:-1], upright[1:], flat[:, :-1], flat[:, 1:]], axis=-1)  # Per corner.
    counts = crossed.sum(axis=-1)
    ys, xs, sides = np.nonzero(crossed)
    corners, is_paired = np.column_stack([xs, ys]), counts[ys, xs] == 2
    middles = corners + _MIDDLES[sides]
    # Two crossings at a corner are joined. Any other runs on to the corner, where it meets a wall or the others.
    to_corners = np.stack([middles[~is_paired], corners[~is_paired]], axis=1)
    return np.concatenate([middles[is_paired].reshape(-1, 2, 2), to_corners])


def draw_contours(
    canvas: Canvas, grid: Grid, projection: Projection, values: Array, levels: Sequence[float], covered: list[Rect]
) -> None:
    """A label keeps clear of what is `covered`, and of the other labels."""
    if projection.size < CONTOURS_FROM:
        return
    first = projection.across[0][0], projection.down[0][0]
    width, labels = max(2, min(canvas.px(2.5), round(projection.size / 9))), []
    for level in levels:
        ends = (segments(values, projection.sample(grid.exits), level) + first) * projection.size
        ends += (projection.left, projection.top)
        for pair in ends.tolist():
            canvas.curve(pair, canvas.theme["start"], width)  # A dark line would pass for a thin wall.
        middles = ends.mean(axis=1)
        by_distance = np.argsort(np.abs(middles[:, 1] - np.quantile(middles[:, 1], 0.3))) if len(ends) else ()
        places = (label_rect(canvas, level, Vector2(middles[index].tolist())) for index in by_distance[:200])
        free = (
            rect for rect in places if projection.rect.contains(rect) and rect.inflate(6, 6).collidelist(covered) < 0
        )
        if rect := next(free, None):
            covered.append(rect)
            labels.append((level, rect))
    for level, rect in labels:
        draw_label(canvas, level, rect)
