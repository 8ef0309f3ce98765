"""The arcs between teleport pads, and the jumps that routes make along them."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from pygame import Rect, Vector2

from maze_viz.draw.canvas import Canvas
from maze_viz.draw.curves import arrowhead, head_rect
from maze_viz.draw.motion import Token
from maze_viz.draw.view import Array
from maze_viz.worlds.maze.grid import Cell, Grid
from maze_viz.worlds.maze.view import routes
from maze_viz.worlds.maze.view.board import MazeBoard
from maze_viz.worlds.maze.view.projection import Projection

Jump = tuple[Cell, Cell]
_HEAD_PLACES = (0.56, 0.6, 0.64, 0.68, 0.72, 0.76, 0.8)  # Past the middle, so that two ways' heads do not meet.


class _Arc(NamedTuple):
    start: Vector2
    end: Vector2
    bend: Vector2

    def at(self, share: float) -> Vector2:
        return self.start.lerp(self.end, share) + self.bend * 2 * share * (1 - share)

    def along(self, share: float) -> Vector2:
        return (self.end - self.start + self.bend * (2 - 4 * share)).normalize()

    def reversed(self) -> "_Arc":
        return _Arc(self.end, self.start, self.bend)


def draw_arcs(canvas: Canvas, board: MazeBoard, projection: Projection, covered: Sequence[Rect]) -> None:
    """A dotted arc between each two pads. One that the route takes has its colour, and an arrow."""
    if board.maze is None:
        return
    pairs, area = board.maze.active_teleports, Rect(projection.area)
    jumps = _jumps(board.grid, board.routes)
    cheapest = _jumps(board.grid, [] if board.cheapest is None else [board.cheapest])
    for pair in pairs:
        arc = _arc(projection, pair)
        ways = {pair: arc, (pair[1], pair[0]): arc.reversed()}
        if dashed := [ways[way] for way in ways if way in cheapest]:
            _draw_dashed(canvas, projection, dashed, covered)
        taken = [ways[way] for way in ways if way in jumps]
        role = "route" if taken else "teleport"
        radius = min(max(1.2, projection.size / 17), canvas.px(3)) * (1.4 if taken else 1)
        dots = min(600 // math.isqrt(len(pairs)), max(2, round(arc.start.distance_to(arc.end) / radius / 4.2)))
        for dot in range(1, dots):
            point = arc.at(dot / dots)
            # A dot beside a number would read as a decimal point.
            if (
                area.collidepoint(point)
                and Rect(point, (0, 0)).inflate(2 * radius, 2 * radius).collidelist(covered) < 0
            ):
                canvas.disc(point, radius, canvas.theme[role])
        for way in taken or ([arc] if board.maze.settings.teleport_one_way else []):
            _draw_head(canvas, way, role, max(8, radius * 5), covered)


def place_of_token(board: MazeBoard, token: Token, projection: Projection) -> Vector2:
    """It flies along the arc of a jump."""
    ends = np.array([token.source, token.target])
    for jump in _jumps(board.grid, [ends]) if board.maze else ():
        is_forward = board.maze is not None and jump in board.maze.teleports
        return (_arc(projection, jump) if is_forward else _arc(projection, (jump[1], jump[0])).reversed()).at(
            token.share
        )
    start, end = projection.centres(ends).tolist()
    return Vector2(start).lerp(end, token.share)


def _arc(projection: Projection, pair: Jump) -> _Arc:
    start, end = (Vector2(projection.centre(pad)) for pad in pair)
    bend = (end - start).rotate(-90 if start.x <= end.x else 90) * 0.2
    fills_the_area = projection.rect.size == projection.area[2:]
    if not fills_the_area and not projection.rect.collidepoint((start + end + bend) / 2):
        bend = -bend  # Keep it over the board.
    return _Arc(start, end, bend)


def _draw_dashed(canvas: Canvas, projection: Projection, ways: list[_Arc], covered: Sequence[Rect]) -> None:
    """The cheapest route's jump runs inside the dotted arc, and is edged so that it shows over walls."""
    length, width = routes.dash_size(projection)
    flatter = [_Arc(way.start, way.end, way.bend * 0.4) for way in ways]
    arc, area = flatter[0], Rect(projection.area).inflate(2 * length, 2 * length)
    count = min(2000, max(2, round(arc.start.distance_to(arc.end) / length / 1.5)))
    for index in range(count):
        start, end = arc.at(index / count), arc.at((index + 0.62) / count)
        if area.collidepoint(start):
            routes.stroke(canvas, canvas.theme["floor"], start, end, width + 2)
            routes.stroke(canvas, canvas.theme["cheapest"], start, end, width)
    for way in flatter:
        _draw_head(canvas, way, "cheapest", max(8, width * 3), covered)


def _draw_head(canvas: Canvas, arc: _Arc, role: str, length: float, covered: Sequence[Rect]) -> None:
    """Where nothing will cover it, if there is such a place."""
    clear = (share for share in _HEAD_PLACES if head_rect(arc.at(share), length).collidelist(covered) < 0)
    share = next(clear, _HEAD_PLACES[0])
    if role == "cheapest":
        arrowhead(canvas, canvas.theme["floor"], arc.at(share), arc.along(share), length + 3)
    arrowhead(canvas, canvas.theme[role], arc.at(share), arc.along(share), length)


def _jumps(grid: Grid, some_routes: Iterable[Array]) -> set[Jump]:
    jumps = set()
    for route in some_routes:
        for index in np.flatnonzero(~routes.walks(grid, route)).tolist() if len(route) > 1 else ():
            start, end = int(route[index]), int(route[index + 1])
            jumps.add(((start % grid.width, start // grid.width), (end % grid.width, end // grid.width)))
    return jumps
