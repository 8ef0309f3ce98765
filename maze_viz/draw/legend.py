"""The legend under the board."""

from pygame import Rect, Vector2

from maze_viz.draw import theme as cells
from maze_viz.draw.board import Drawn
from maze_viz.draw.canvas import SMALL, Canvas
from maze_viz.draw.curves import arrowhead
from maze_viz.draw.fonts import Style
from maze_viz.draw.scene import LegendEntry, Scene
from maze_viz.draw.shapes import ring_stamp, shape
from maze_viz.text import number

LINE_HEIGHT = 24
_SWATCH, _GAP, _SPACE, _SCALE_STEP = 14, 6, 16, 4
_OVERLAY_ROOM = 215


def legend_height(canvas: Canvas, scene: Scene, width: int) -> int:
    """The height is the same at every step, so that the board never changes size during a run."""
    return canvas.px(LINE_HEIGHT) * (1 if _width_in_one_line(canvas, scene) <= width else 2)


def draw_legend(canvas: Canvas, scene: Scene, drawn: Drawn, area: Rect) -> None:
    line = canvas.px(LINE_HEIGHT)
    style = SMALL if _width_in_one_line(canvas, scene) < 1.85 * area.width else Style(SMALL.size * 0.85)
    x, y = area.left, area.top + line // 2
    for key in scene.legend:
        if x + _width(canvas, key, style) - canvas.px(_SPACE) > area.right and y + line < area.bottom:
            x, y = area.left, y + line
        if key.shown:
            _draw_key(canvas, key, style, x, y)
        x += _width(canvas, key, style)

    last = area.bottom - line // 2
    right, room = area.right, area.right - (x if y >= last - 1 else area.left)
    if drawn.scale:
        right = canvas.text(number(round(drawn.scale[1], 1)), style, "muted", (right, last), "right").left - canvas.px(
            5
        )
        for step in reversed(range(cells.SCALE_STEPS)):
            right -= canvas.px(_SCALE_STEP)
            bar = Rect(right, last - canvas.px(6), canvas.px(_SCALE_STEP), canvas.px(12))
            canvas.surface.fill(canvas.theme.cell_colours[cells.SCALE + step], bar)
        low = f"{scene.overlay_label.split()[0]}: {number(round(drawn.scale[0], 1))}"
        canvas.text(low, style, "muted", (right - canvas.px(5), last), "right")
    elif note := drawn.hidden or scene.overlay_label:
        canvas.text(note, style, "muted", (right, last), "right", room=room)


def _width_in_one_line(canvas: Canvas, scene: Scene) -> int:
    reserved = bool(scene.overlay_label) * canvas.px(_OVERLAY_ROOM)
    return sum(_width(canvas, key, SMALL) for key in scene.legend) + reserved


def _width(canvas: Canvas, key: LegendEntry, style: Style) -> int:
    return canvas.px(_SWATCH + _GAP + _SPACE) + canvas.width(key.label, style)


def _draw_key(canvas: Canvas, key: LegendEntry, style: Style, x: int, y: int) -> None:
    side = canvas.px(_SWATCH)
    swatch = Rect(x, y - side // 2, side, side)
    colour = canvas.theme.cell_colours[key.colour] if isinstance(key.colour, int) else canvas.theme[key.colour]
    if key.shape == "cell":
        canvas.box(swatch, colour, 4)
    else:  # On a piece of floor, as on the board.
        canvas.box(swatch.inflate(canvas.px(3), canvas.px(3)), "floor", 4)
    if key.shape in ("line", "dashes"):
        stroke = Rect(x, y - canvas.px(1.5), side, canvas.px(3.5))
        canvas.surface.fill(colour, stroke)
        if key.shape == "dashes":
            canvas.surface.fill(canvas.theme["floor"], stroke.inflate(-side * 3 // 4, 0))
    elif key.shape == "arrow":
        arrowhead(canvas, colour, Vector2(swatch.center), Vector2(1, 0), side * 0.7)
    elif key.shape == "ring":
        canvas.stamp([(ring_stamp(side, canvas.px(2.5), canvas.theme), swatch.topleft)])
    elif key.shape != "cell":
        canvas.surface.blit(shape(key.shape, side, canvas.theme), swatch)
    canvas.text(key.label, style, "muted", (x + canvas.px(_SWATCH + _GAP), y))
