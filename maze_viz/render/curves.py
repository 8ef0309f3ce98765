"""What graphs and search trees are drawn with: a light sheet, and lines through points."""

import itertools
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface, Vector2

from maze_viz.render.canvas import Canvas
from maze_viz.render.routes import arrowhead
from maze_viz.render.theme import Colour


def draw_sheet(canvas: Canvas, area: Rect) -> None:
    canvas.box(area.inflate(-2, -2), "floor", 9)
    pygame.draw.rect(canvas.surface, canvas.theme["grid"], area, 1, canvas.px(10))  # It shows on a light stage.


def draw_curve(surface: Surface, colour: Colour, points: Sequence[Vector2], width: int) -> None:
    if len(points) == 2 or width < 2:
        for start, end in itertools.pairwise(points):
            pygame.draw.aaline(surface, colour, start, end, max(1, width))
        return
    # Many short, thick lines would leave notches, so a curve is drawn as its outline.
    outline = [*beside(points, (width - 1) / 2), *reversed(beside(points, (1 - width) / 2))]
    pygame.draw.lines(surface, colour, False, points, width - 1)
    pygame.draw.aalines(surface, colour, True, outline)


def draw_dashes(surface: Surface, colour: Colour, points: Sequence[Vector2], width: int, dash: int) -> None:
    count = min(300, max(1, round(length_of(points) / (2 * max(1, dash)))))
    for index in range(count):
        ends = [point_along(points, (index + share) / count)[0] for share in (0.28, 0.72)]
        draw_curve(surface, colour, ends, width)


def length_of(points: Sequence[Vector2]) -> float:
    return sum(start.distance_to(end) for start, end in itertools.pairwise(points))


def point_along(points: Sequence[Vector2], share: float) -> tuple[Vector2, Vector2]:
    """The point at a share of the way, and the direction there. The points must be about evenly spaced."""
    index = min(int(share * (len(points) - 1)), len(points) - 2)
    start, way = points[index], points[index + 1] - points[index]
    return start + way * (share * (len(points) - 1) - index), way.normalize() if way.length() > 1e-6 else Vector2(1, 0)


def beside(points: Sequence[Vector2], distance: float) -> list[Vector2]:
    """The same curve, moved to its right."""
    along = (point_along(points, index / (len(points) - 1)) for index in range(len(points)))
    return [point + way.rotate(90) * distance for point, way in along]


def draw_edge(surface: Surface, colour: Colour, path: list[Vector2], width: int, head: float) -> None:
    """`head` is the length of an arrowhead at its end, or 0."""
    way = point_along(path, 1)[1]
    body = [point for point in path[:-1] if not head or point.distance_to(path[-1]) > head * 0.8] or path[:1]
    draw_curve(surface, colour, [*body, path[-1] - way * head * 0.8], width)
    if head:
        arrowhead(surface, colour, path[-1] - way * head * 0.6, way, head)


def smallest_type(canvas: Canvas) -> float:
    """In pixels: the least that can be read, which is more on a larger screen."""
    return max(8.5, canvas.surface.height / 105)
