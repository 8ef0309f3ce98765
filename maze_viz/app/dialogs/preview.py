"""A still picture of a maze or a graph inside a dialog."""

from pygame import Rect

from maze_viz.maze import Maze
from maze_viz.render.animation import still_maze
from maze_viz.render.canvas import Canvas
from maze_viz.render.graph_search_board import still_graph
from maze_viz.render.pane import PanePainter
from maze_viz.render.scene import Pane
from maze_viz.render.view import View
from maze_viz.world import World


class Preview:
    def __init__(self) -> None:
        self._painter = PanePainter()

    def draw(self, canvas: Canvas, world: World, area: Rect) -> None:
        pane = Pane("", still_maze(world) if isinstance(world, Maze) else still_graph(world))
        placed = self._painter.lay_out(canvas, pane, area, View(), with_rulers=False)[0]
        self._painter.draw_board(canvas, pane, placed, None, with_rulers=False)
