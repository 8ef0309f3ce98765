"""What graphs and search trees are drawn with: a light sheet, and lines through points."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from maze_viz.draw.canvas import Canvas
from maze_viz.draw.paths import length_of, point_along
from maze_viz.draw.theme import Colour


def draw_sheet(canvas: Canvas, area: Rect) -> None:
    if not canvas.has_sheets:
        return
    if canvas.theme["stage"] == canvas.theme["on_item"]:  # On a white stage it needs an edge.
        canvas.box(area, "grid", 10)
    canvas.box(area.inflate(-2, -2), "floor", 9)


def draw_dashes(canvas: Canvas, colour: Colour, points: Sequence[Vector2], width: int, dash: int) -> None:
    count = min(300, max(1, round(length_of(points) / (2 * max(1, dash)))))
    for index in range(count):
        ends = [point_along(points, (index + share) / count)[0] for share in (0.28, 0.72)]
        canvas.curve(ends, colour, width)


def draw_edge(canvas: Canvas, colour: Colour, path: list[Vector2], width: int, head: float) -> None:
    """`head` is the length of an arrowhead at its end, or 0."""
    way = point_along(path, 1)[1]
    body = [point for point in path[:-1] if not head or point.distance_to(path[-1]) > head * 0.8] or path[:1]
    canvas.curve([*body, path[-1] - way * head * 0.8], colour, width)
    if head:
        arrowhead(canvas, colour, path[-1] - way * head * 0.6, way, head)


def smallest_type(canvas: Canvas) -> float:
    """In pixels: the least that can be read, which is more on a larger screen."""
    return 8.5 if canvas.is_figure else max(8.5, canvas.size[1] / 105)


def arrowhead(canvas: Canvas, colour: Colour, middle: Vector2, along: Vector2, length: float) -> None:
    back, side = middle - along * length * 0.5, Vector2(-along.y, along.x) * length * 0.55
    corners = [middle + along * length * 0.6, back + side, back - side]
    canvas.polygon(corners, colour)


def head_rect(middle: Vector2, length: float) -> Rect:
    """What an arrowhead may cover, whichever way it points."""
    return Rect(middle, (0, 0)).inflate(length * 1.2 + 2, length * 1.2 + 2)
