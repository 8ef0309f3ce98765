"""A still picture of a world inside a dialog."""

from pygame import Rect

from maze_viz.animations.animation import still_pane
from maze_viz.core.world import World
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.pane import PanePainter
from maze_viz.draw.view import View


class Preview:
    def __init__(self) -> None:
        self._painter = PanePainter()

    def draw(self, canvas: Canvas, world: World, area: Rect) -> None:
        pane = still_pane(world)
        placed = self._painter.lay_out(canvas, pane, area, View(), with_rulers=False)[0]
        self._painter.draw_board(canvas, pane, placed, None, with_rulers=False)
