"""Figures for print: a board, a graph or a search tree alone, in greys, by the code that draws the window."""

from functools import cache

from pygame import Rect, Surface

from maze_viz.draw.canvas import SMALL, Canvas
from maze_viz.draw.fonts import Fonts
from maze_viz.draw.pane import PanePainter
from maze_viz.draw.scene import Pane
from maze_viz.draw.theme import Theme, find_theme
from maze_viz.draw.vector import Drawing, VectorCanvas
from maze_viz.draw.view import View

SCALE = 2  # Pixels for a layout unit. Places are rounded to whole pixels, which would show at 1.
MARGIN = 4 * SCALE
_TREE_ROOM = 2000, 1300
_FOOTNOTE = 44 * SCALE  # Its height, with the gap above it.
_GREYS = {
    0: "ink route cheapest end bad_move target text",
    95: "wall",
    50: "tree muted terrain_tag bonus waypoint teleport",
    170: "frontier frontier_back overestimate start scale_high",
    195: "grid uncarved",
    220: "shade_first expanded shade_last current",
    205: "cut_off",
    238: "terrain faded_bonus faded_waypoint faded_teleport",
    255: "floor stage on_item scale_low",
}


@cache
def print_theme() -> Theme:
    greys = {role: (grey, grey, grey) for grey, roles in _GREYS.items() for role in roles.split()}
    return Theme("print", find_theme("light").colours | greys)


def as_drawing(pane: Pane, fonts: Fonts | None = None) -> Drawing:
    """Its search tree if it has one, and otherwise its board."""
    _draw(canvas := VectorCanvas(print_theme(), SCALE, fonts or Fonts()), pane)
    bounds = (canvas.drawing.bounds or Rect()).inflate(2 * MARGIN, 2 * MARGIN)
    return Drawing(canvas.drawing.shapes, bounds, print_theme()["stage"], SCALE)


def as_pixels(pane: Pane) -> Surface:
    surface = Surface(_room(pane).inflate(4 * MARGIN, 4 * MARGIN + _FOOTNOTE).size, depth=32)
    surface.fill("white")
    _draw(Canvas(surface, print_theme(), SCALE, Fonts(), is_figure=True), pane)
    surface.set_colorkey("white")
    inked = surface.get_bounding_rect().inflate(2 * MARGIN, 2 * MARGIN)
    surface.set_colorkey(None)
    return surface.subsurface(inked.clip(surface.get_rect()))


def before_the_search(pane: Pane) -> Pane:
    return Pane("", pane.painter().before_the_search(pane.board), pane.painter)


def _draw(canvas: Canvas, pane: Pane) -> None:
    painter, room = PanePainter(), _room(pane)
    if pane.tree:
        bottom = max((node.rect.bottom for node in painter.draw_tree(canvas, pane, room)), default=room.top)
    else:
        picture, taken, _ = painter.lay_out(canvas, pane, room, View(), with_rulers=True)
        painter.draw_board(canvas, pane, picture, None, with_rulers=True)
        bottom = taken.bottom
    if pane.footnote:
        style = canvas.fitted(pane.footnote, SMALL, room.width)
        canvas.text(pane.footnote, style, "text", (room.centerx, bottom + _FOOTNOTE // 2), "centre", room.width)


def _room(pane: Pane) -> Rect:
    canvas = VectorCanvas(print_theme(), SCALE, Fonts())
    width, height = _TREE_ROOM if pane.tree else pane.painter().figure_size(canvas, pane.board)
    return Rect(2 * MARGIN, 2 * MARGIN, width * SCALE, height * SCALE)
