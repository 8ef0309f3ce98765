"""Routes as lines: with arrows, side by side where they double back, and dashed for the cheapest."""

import itertools
import math
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from pygame import Rect, Vector2

from maze_viz.draw.canvas import Canvas
from maze_viz.draw.curves import arrowhead, head_rect
from maze_viz.draw.theme import Colour
from maze_viz.draw.view import Array
from maze_viz.worlds.maze.grid import Grid, walk_lengths
from maze_viz.worlds.maze.view.projection import Projection

DETAIL_FROM = 11  # The cell size from which lines get lanes, arrows and round corners.
MOST_DETAILED = 4000  # Moves; a longer route in view is drawn as a plain line.


def walks(grid: Grid, route: Array) -> Array:
    """For each move of a route, whether it is a walk. The others are jumps."""
    ys, xs = np.divmod(route, grid.width)
    slants = (np.diff(xs) * np.diff(ys)).any()
    return walk_lengths(grid.diagonal_exits if slants else grid.exits, route) > 0


def stretches(grid: Grid, projection: Projection, route: Array) -> list[Array]:
    """The unbroken walks of a route that are in view."""
    if len(route) < 2:
        return []
    ys, xs = np.divmod(route, grid.width)
    columns, rows = projection.across[0], projection.down[0]
    seen = (xs >= columns[0] - 1) & (xs <= columns[-1] + 1) & (ys >= rows[0] - 1) & (ys <= rows[-1] + 1)
    drawn = walks(grid, route) & seen[:-1] & seen[1:]
    edges = np.flatnonzero(np.diff(drawn, prepend=False, append=False))
    return [route[first : last + 1] for first, last in edges.reshape(-1, 2)]


def draw_route(
    canvas: Canvas, grid: Grid, projection: Projection, route: Array, colour: Colour, covered: list[Rect] | None
) -> None:
    """Arrows keep clear of what is `covered`, and join that list. With None there are no arrows."""
    pieces, size = stretches(grid, projection, route), projection.size
    if size < DETAIL_FROM or sum(map(len, pieces)) > MOST_DETAILED:
        draw_plain(canvas, projection, pieces, colour, max(2, round(size / 3.5)))
        return
    passes = Counter(move for piece in pieces for move in itertools.pairwise(piece.tolist()))
    most = max((count + passes.get((b, a), 0) for (a, b), count in passes.items()), default=1)
    width = max(2, round(size * (max(0.14, min(0.22, 4 / size)) if most == 1 else 0.115)))
    gap = min(size * 0.3, size * 0.42 / (max(passes.values(), default=1) - 0.5))
    lanes_taken: dict[tuple[int, int], int] = {}
    for piece in pieces:
        points = _lane_points(projection, piece, passes, lanes_taken, gap)
        # A light edge parts it from the darker shades.
        for own, thickness in ((canvas.theme["on_item"], width + 2 * max(1, width // 5)), (colour, width)):
            for start, end in itertools.pairwise(points):
                stroke(canvas, own, start, end, thickness)
            for point in points:
                canvas.disc(_pixel(point, thickness), thickness / 2, own)
        # A route that passes no cell twice shows its direction by its ends.
        if covered is not None and (len(pieces) > 1 or len(np.unique(route)) < len(route)):
            _draw_arrows(canvas, colour, points, size, width, covered)


def draw_plain(canvas: Canvas, projection: Projection, pieces: Sequence[Array], colour: Colour, width: int) -> None:
    for piece in pieces:
        xs, ys = projection.centres(piece[_corners(piece)]).T.tolist()
        canvas.polyline(list(zip(xs, ys, strict=True)), colour, width)


def draw_dashed(canvas: Canvas, grid: Grid, projection: Projection, route: Array, colour: Colour) -> None:
    """A little to the left of the cells' middles, so that it shows beside a route that it shares."""
    size = projection.size
    dash, width = dash_size(projection)
    for piece in stretches(grid, projection, route):
        corners = projection.centres(piece[_corners(piece)]) - (size * 0.3 if size >= DETAIL_FROM else size * 0.2)
        for start, end in itertools.pairwise(map(Vector2, corners.tolist())):
            count = max(1, round(start.distance_to(end) / dash / 1.5))
            for index in range(count):  # Centred, so that the way back does not fill the gaps of the way there.
                first, last = (start.lerp(end, (index + share) / count) for share in (0.19, 0.81))
                stroke(canvas, colour, first, last, width)


def dash_size(projection: Projection) -> tuple[float, int]:
    return max(4, projection.size / 3), max(2, round(projection.size * 0.09))


def stroke(canvas: Canvas, colour: Colour, start: Vector2, end: Vector2, width: int) -> None:
    (x, y), (end_x, end_y) = _pixel(start, width), _pixel(end, width)
    if x == end_x:
        canvas.fill(Rect(x - width // 2, min(y, end_y), width, abs(end_y - y)), colour)
    elif y == end_y:
        canvas.fill(Rect(min(x, end_x), y - width // 2, abs(end_x - x), width), colour)
    else:
        canvas.curve([(x, y), (end_x, end_y)], colour, width)


def _pixel(point: Vector2, width: int) -> tuple[int, int]:
    return math.floor(point.x + 0.5 * (1 - width % 2)), math.floor(point.y + 0.5 * (1 - width % 2))


def _corners(piece: Array) -> Array:
    """The indices of a walk's two ends and of its turns."""
    return np.flatnonzero(np.concatenate([[True], np.diff(piece, 2) != 0, [True]]))


def _lane_points(
    projection: Projection,
    piece: Array,
    passes: dict[tuple[int, int], int],
    taken: dict[tuple[int, int], int],
    gap: float,
) -> list[Vector2]:
    """Where a passage is used more than once, each pass keeps to the right, in a lane of its own."""
    corners, cells = _corners(piece).tolist(), piece.tolist()
    centres = [Vector2(centre) for centre in projection.centres(piece[corners]).tolist()]
    shifts = []
    for (first, last), (start, end) in zip(itertools.pairwise(corners), itertools.pairwise(centres), strict=True):
        moves = list(itertools.pairwise(cells[first : last + 1]))
        lane = max(taken.get(move, 0) for move in moves)
        taken.update(dict.fromkeys(moves, lane + 1))
        shared = any(passes[a, b] > 1 or (b, a) in passes for a, b in moves)
        along = (end - start).normalize()
        shifts.append((Vector2(-along.y, along.x), gap * (lane + 0.5) if shared else 0))
    points = [centres[0] + shifts[0][0] * shifts[0][1]]
    for centre, (before, after) in zip(centres[1:], itertools.pairwise(shifts), strict=False):
        points += (centre + shift for shift in _join(*before, *after))
    return [*points, centres[-1] + shifts[-1][0] * shifts[-1][1]]


def _join(normal: Vector2, shift: float, next_normal: Vector2, next_shift: float) -> Iterator[Vector2]:
    """Where two shifted lines meet, from their corner; two points for a U-turn."""
    turn = normal.cross(next_normal)
    if abs(turn) < 0.1:
        yield from (normal * shift, next_normal * next_shift)
    else:
        yield (
            Vector2(shift * next_normal.y - next_shift * normal.y, next_shift * normal.x - shift * next_normal.x) / turn
        )


def _draw_arrows(
    canvas: Canvas, colour: Colour, points: list[Vector2], size: float, width: int, covered: list[Rect]
) -> None:
    """Between cells, about every third cell. One that would touch a piece or another arrow waits for the next move."""
    length, travelled = max(5, width * 2.4), 1
    for start, end in itertools.pairwise(points):
        moves = round(max(abs(end.x - start.x), abs(end.y - start.y)) / size)
        for move in range(moves):
            travelled += 1
            if travelled < 3:
                continue
            middle = Vector2(_pixel(start.lerp(end, (move + 0.5) / moves), width)) - Vector2(0.5) * (1 - width % 2)
            if (head := head_rect(middle, length)).collidelist(covered) < 0:
                arrowhead(canvas, colour, middle, (end - start).normalize(), length)
                covered.append(head)
                travelled = 0
