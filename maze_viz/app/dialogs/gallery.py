"""The lessons, with thumbnails."""

import math
from collections.abc import Callable, Sequence
from functools import cache, partial

import pygame
from pygame import Rect
from pygame.event import Event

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
from maze_viz.teaching.titles import maze_name

_COLUMNS, _ROWS, _TILE, _NOTE = 5, 4, 168, 54
_PAGE = _COLUMNS * _ROWS


@cache
def lessons() -> list[Maze]:
    return [read_file(path)[0] for path in sorted(bundled("maps", "lessons").glob("*.maze"))]


class Gallery(Dialog):
    def __init__(
        self,
        title: str,
        mazes: Sequence[Maze],
        open_lesson: Callable[[Maze], None],
        choose_folder: Callable[[], None],
        show_bundled: Callable[[], None] | None = None,
    ) -> None:
        """`show_bundled` is None if these are the bundled ones."""
        self.title, self.mazes, self.index = title, mazes, 0
        self._open_lesson = open_lesson
        self._buttons = {"O": ("Open a folder…", choose_folder)}  # By key.
        if show_bundled:
            self._buttons["B"] = "Bundled lessons", show_bundled
        self._pages = math.ceil(len(mazes) / _PAGE)
        self._painters = [BoardPainter() for _ in mazes[:_PAGE]]

    def handle(self, event: Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._turn(-event.y)
        return super().handle(event)

    def press(self, key: str) -> bool:
        moves = {"→": 1, "Tab": 1, "←": -1, "Shift+Tab": -1, "↓": _COLUMNS, "↑": -_COLUMNS}
        self.index = (self.index + moves.get(key, 0)) % len(self.mazes)
        if key in ("Enter", "Space"):
            self._open(self.mazes[self.index])
        elif key in ("PgUp", "PgDn"):
            self._turn(1 if key == "PgDn" else -1)
        elif key in self._buttons:
            self._buttons[key][1]()
        return True

    def draw(self, controls: Controls) -> None:
        canvas, px = controls.canvas, controls.canvas.px
        rows = min(_ROWS, math.ceil(len(self.mazes) / _COLUMNS))
        body = self.card(controls, 1060, rows * _TILE + _NOTE)
        self._draw_buttons(controls, body.right - px(58), body.top - px(36))
        pitch = (body.height - px(_NOTE)) // rows
        lines = (Rect(body.left, body.top + px(4) + row * pitch, body.width, pitch - px(12)) for row in range(rows))
        tiles = [tile for line in lines for tile in split(line, _COLUMNS, px(12))]
        described, first = self.mazes[self.index], self.index - self.index % _PAGE
        shown = zip(self.mazes[first:], tiles, self._painters, strict=False)
        for index, (maze, tile, painter) in enumerate(shown, first):
            name = maze_name(maze)
            hovered = controls.add(name, tile, partial(self._open, maze))
            described = maze if hovered else described
            if index == self.index:
                controls.focus_ring(tile)
            canvas.box(tile, "hover" if hovered else "control", 8)
            room = Rect(tile.left + px(8), tile.top + px(8), tile.width - px(16), tile.height - px(42))
            board = StillMaze(maze).scene(0, Display()).panes[0].board
            painter.draw(canvas, board, Projection.of(maze.grid, room, View(), px(22)))
            style = canvas.fitted(name, SMALL, room.width)
            canvas.text(name, style, "text", (tile.centerx, tile.bottom - px(17)), "centre", room.width)
        canvas.paragraph(
            described.note, BODY, "text", Rect(body.left, body.bottom - px(_NOTE - 6), body.width, px(_NOTE))
        )

    def _draw_buttons(self, controls: Controls, right: int, top: int) -> None:
        """They share the title's line, which leaves the height to the thumbnails."""
        px = controls.canvas.px
        for key, (label, click) in self._buttons.items():
            controls.button(Rect(right - px(150), top, px(150), px(25)), label, click, key=key)
            right -= px(158)
        if self._pages > 1:
            before, middle, after = split(Rect(right - px(170), top, px(160), px(25)), (1, 3, 1), 0)
            controls.button(before, "◀", partial(self._turn, -1), name="previous page", tip="Previous page: PgUp")
            label = f"Page {self.index // _PAGE + 1} of {self._pages}"
            controls.canvas.text(label, SMALL, "text", middle.center, "centre")
            controls.button(after, "▶", partial(self._turn, 1), name="next page", tip="Next page: PgDn")

    def _turn(self, pages: int) -> None:
        page = max(0, min(self._pages - 1, self.index // _PAGE + pages))
        self.index = min(page * _PAGE + self.index % _PAGE, len(self.mazes) - 1)

    def _open(self, maze: Maze) -> None:
        self.close()
        self._open_lesson(maze)
