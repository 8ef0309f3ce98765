"""The marks that boards and legends share, such as those of the start and the goal."""

from functools import lru_cache

from pygame import Rect, Surface, Vector2

from maze_viz.draw import theme as cells
from maze_viz.draw.canvas import Canvas, Stamp
from maze_viz.draw.theme import Theme

_OUTLINES = {
    "waypoint": [(0.5, -0.04), (1.04, 0.5), (0.5, 1.04), (-0.04, 0.5)],
    "bonus": [(0.22, 0.06), (0.78, 0.06), (1, 0.5), (0.78, 0.94), (0.22, 0.94), (0, 0.5)],
    "walker": [(0.98, 0.5), (0.1, 0.92), (0.32, 0.5), (0.1, 0.08)],
}


def shape(kind: str, side: int, theme: Theme, faded: bool = False, width: int | None = None) -> Surface:
    return shape_stamp(kind, side, theme, faded, width).image


@lru_cache(256)
def shape_stamp(
    kind: str, side: int, theme: Theme, faded: bool = False, width: int | None = None, heading: int = 0
) -> Stamp:
    """`heading` counts quarter turns to the left."""
    colour = theme[f"faded_{kind}" if faded else "ink" if kind == "walker" else kind]

    def draw(canvas: Canvas, rect: Rect) -> None:
        full, middle = rect.height, Vector2(rect.size) / 2
        if kind in _OUTLINES:
            corners = (Vector2(x * rect.width, y * full) - middle for x, y in _OUTLINES[kind])
            canvas.polygon([middle + corner.rotate(-90 * heading) for corner in corners], colour)
        elif kind == "end":
            canvas.box(rect.inflate(-full // 14, -full // 14), colour, full / 5 / canvas.scale)
        else:
            canvas.disc(middle, full / 2 - 0.5, colour)
        if kind == "teleport":
            canvas.disc(middle, full * 0.37, theme["on_item"])

    return Stamp(theme, (width or side, side), draw, colour)


@lru_cache(16)
def ring_stamp(side: int, thickness: int, theme: Theme) -> Stamp:
    """Its light edge parts it from a dark wall."""

    def draw(canvas: Canvas, rect: Rect) -> None:
        middle, radius = Vector2(rect.size) / 2, rect.width / 2 - canvas.scale * (thickness + 2) / 2
        points = [middle + Vector2(radius, 0).rotate(degrees) for degrees in range(0, 366, 5)]
        canvas.curve(points, theme["floor"], canvas.px(thickness + 2))
        canvas.curve(points, theme["target"], canvas.px(thickness))

    return Stamp(theme, (side, side), draw, theme["floor"])


@lru_cache(256)
def mark_stamp(mark: int, side: int, theme: Theme) -> Stamp:
    """One of `cells.MARKS`. The node being expanded is solid with a dark edge, which tells it apart in grey too."""
    outline = theme["ink"] if mark == cells.CURRENT else theme.cell_colours[mark]
    width = max(1, side / 11) if mark == cells.CURRENT else max(1.5, side / 8.5)

    def draw(canvas: Canvas, rect: Rect) -> None:
        radius = side / 2 if mark == cells.CUT_OFF else side / 4.5
        canvas.box(rect, outline, radius)
        canvas.box(rect.inflate(-2 * canvas.px(width), -2 * canvas.px(width)), theme.fills[mark], radius - width)

    return Stamp(theme, (side, side), draw, outline)


def write_in(canvas: Canvas, label: str, pixels: int, role: str, rect: Rect) -> None:
    canvas.text_in(label, "bold", pixels, role, rect)
