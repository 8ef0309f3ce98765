"""Figures for print: a board, a graph or a search tree alone, in greys, by the code that draws the window."""

import math
from dataclasses import replace
from functools import cache

import numpy as np
from pygame import Rect, Surface

from maze_viz.errors import MazeError
from maze_viz.render.canvas import SMALL, Canvas
from maze_viz.render.fonts import Fonts
from maze_viz.render.graph_picture import GraphPicture
from maze_viz.render.pane import PanePainter
from maze_viz.render.scene import Board, GraphBoard, Pane
from maze_viz.render.theme import FLOOR, Theme, find_theme
from maze_viz.render.vector import Drawing, VectorCanvas
from maze_viz.render.view import View

SCALE = 2  # Pixels for a layout unit. Places are rounded to whole pixels, which would show at 1.
MOST_CELLS_ACROSS = 256
MARGIN = 4 * SCALE
_TREE_ROOM = 2000, 1300
_FOOTNOTE = 44 * SCALE  # Its height, with the gap above it.
_WIDER = 1.85  # A graph's room, against its height.
_GREYS = {
    0: "ink route cheapest end bad_move target text",
    95: "wall",
    50: "tree muted terrain_tag bonus waypoint teleport",
    170: "frontier frontier_back overestimate start scale_high",
    195: "frontier_again grid",
    220: "expanded expanded_back current",
    238: "terrain cut_off faded_bonus faded_waypoint faded_teleport",
    255: "floor stage on_item scale_low",
}


@cache
def print_theme() -> Theme:
    greys = {role: (grey, grey, grey) for grey, roles in _GREYS.items() for role in roles.split()}
    return Theme("print", find_theme("light").colours | greys)


def as_drawing(pane: Pane, fonts: Fonts | None = None) -> Drawing:
    """Its search tree if it has one, and otherwise its board."""
    _draw(canvas := VectorCanvas(print_theme(), SCALE, fonts or Fonts()), pane)
    return Drawing(canvas.drawing.shapes, (canvas.drawing.bounds or Rect()).inflate(2 * MARGIN, 2 * MARGIN))


def as_pixels(pane: Pane) -> Surface:
    surface = Surface(_room(pane).inflate(4 * MARGIN, 4 * MARGIN + _FOOTNOTE).size, depth=32)
    surface.fill("white")
    _draw(Canvas(surface, print_theme(), SCALE, Fonts(), is_figure=True), pane)
    surface.set_colorkey("white")
    inked = surface.get_bounding_rect().inflate(2 * MARGIN, 2 * MARGIN)
    surface.set_colorkey(None)
    return surface.subsurface(inked.clip(surface.get_rect()))


def before_the_search(pane: Pane) -> Pane:
    """The problem as a question shows it: with its h, and with no frontier."""
    board = pane.board
    if isinstance(board, GraphBoard):
        return Pane("", replace(board, colours=np.full_like(board.colours, FLOOR), route=()))
    return Pane("", replace(board, paint=lambda view: view.sample(board.grid.costs).copy(), routes=(), current=None))


def _draw(canvas: Canvas, pane: Pane) -> None:
    painter, room = PanePainter(), _room(pane)
    if pane.tree:
        bottom = max((node.rect.bottom for node in painter.draw_tree(canvas, pane, room)), default=room.top)
    else:
        if isinstance(pane.board, Board):
            pane = replace(pane, board=replace(pane.board, dims_idle_items=False))
        picture, taken, _ = painter.lay_out(canvas, pane, room, View(), with_rulers=True)
        painter.draw_board(canvas, pane, picture, None, with_rulers=True)
        bottom = taken.bottom
    if pane.footnote:
        style = canvas.fitted(pane.footnote, SMALL, room.width)
        canvas.text(pane.footnote, style, "text", (room.centerx, bottom + _FOOTNOTE // 2), "centre", room.width)


def _room(pane: Pane) -> Rect:
    width: float
    height: float
    if pane.tree:
        width, height = _TREE_ROOM
    elif isinstance(pane.board, GraphBoard):
        side = min(1500, max(330, 125 * math.sqrt(len(pane.board.graph.nodes))))
        side = next((side * times for times in (1, 1.4) if _has_every_label(pane, side * times)), 2 * side)
        width, height = _WIDER * side, side
    else:
        columns, rows = pane.board.grid.width, pane.board.grid.height
        if max(columns, rows) > MOST_CELLS_ACROSS:
            raise MazeError(f"a figure has at most {MOST_CELLS_ACROSS} cells across; export a plain PNG of this maze")
        cell = min(46, max(7, 900 // max(columns, rows)))
        width, height = columns * cell + 40, rows * cell + 30
    return Rect(2 * MARGIN, 2 * MARGIN, width * SCALE, height * SCALE)


def _has_every_label(pane: Pane, side: float) -> bool:
    canvas, room = VectorCanvas(print_theme(), SCALE, Fonts()), Rect(0, 0, _WIDER * side * SCALE, side * SCALE)
    picture = PanePainter().lay_out(canvas, pane, room, View(), with_rulers=False)[0]
    return isinstance(picture, GraphPicture) and picture.has_every_label
