"""The lessons, with thumbnails."""

import math
from collections.abc import Callable
from functools import cache, partial

from pygame import Rect

from maze_viz.app.controls import Controls, split
from maze_viz.app.dialogs.dialog import Dialog
from maze_viz.files import bundled
from maze_viz.formats import read_file
from maze_viz.maze import Maze
from maze_viz.render.animation import StillMaze
from maze_viz.render.board import BoardPainter
from maze_viz.render.canvas import BODY, SMALL
from maze_viz.render.scene import Display
from maze_viz.render.view import Projection, View

_COLUMNS, _TILE, _NOTE = 5, 168, 54


@cache
def lessons() -> list[Maze]:
    return [read_file(path)[0] for path in sorted(bundled("maps", "lessons").glob("*.maze"))]


class Gallery(Dialog):
    title = "Lessons"

    def __init__(self, open_lesson: Callable[[Maze], None]) -> None:
        self._open_lesson, self.index = open_lesson, 0
        self._painters = [BoardPainter() for _ in lessons()]

    def press(self, key: str) -> bool:
        moves = {"→": 1, "Tab": 1, "←": -1, "Shift+Tab": -1, "↓": _COLUMNS, "↑": -_COLUMNS}
        self.index = (self.index + moves.get(key, 0)) % len(lessons())
        if key in ("Enter", "Space"):
            self._open(lessons()[self.index])
        return True

    def draw(self, controls: Controls) -> None:
        canvas, px = controls.canvas, controls.canvas.px
        rows = math.ceil(len(lessons()) / _COLUMNS)
        body = self.card(controls, 1060, rows * _TILE + _NOTE)
        pitch = (body.height - px(_NOTE)) // rows
        lines = (Rect(body.left, body.top + px(4) + row * pitch, body.width, pitch - px(12)) for row in range(rows))
        tiles = [tile for line in lines for tile in split(line, _COLUMNS, px(12))]
        described = lessons()[self.index]
        for index, (maze, tile, painter) in enumerate(zip(lessons(), tiles, self._painters, strict=False)):
            hovered = controls.add(maze.title, tile, partial(self._open, maze))
            described = maze if hovered else described
            if index == self.index:
                controls.focus_ring(tile)
            canvas.box(tile, "hover" if hovered else "control", 8)
            room = Rect(tile.left + px(8), tile.top + px(8), tile.width - px(16), tile.height - px(42))
            board = StillMaze(maze).scene(0, Display()).panes[0].board
            painter.draw(canvas, board, Projection.of(maze.grid, room, View(), px(22)))
            style = canvas.fitted(maze.title, SMALL, room.width)
            canvas.text(maze.title, style, "text", (tile.centerx, tile.bottom - px(17)), "centre", room.width)
        canvas.paragraph(
            described.note, BODY, "text", Rect(body.left, body.bottom - px(_NOTE - 6), body.width, px(_NOTE))
        )

    def _open(self, maze: Maze) -> None:
        self.close()
        self._open_lesson(maze)
