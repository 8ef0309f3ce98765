"""Berkeley's Pac-Man layouts: % wall, P start and . food. Ghosts and capsules are floor."""

import re

from maze_viz.errors import MazeError
from maze_viz.formats import grids
from maze_viz.formats.mazes.chars import CharGrid, draw, text_of
from maze_viz.formats.source import Source
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.model import Maze

_CHARS = "%. PpoOGg1234"
_ROW = rf"(?=.*%)[{re.escape(_CHARS)}]+"


def resembles(source: Source) -> bool:
    first = source.find(_ROW)
    if first is None or any("#" in line.text for line in source.lines[first:]):
        return False
    return grids.is_drawn_as(source, walls="%", others=_CHARS + "#")  # A banner may be drawn with #.


def read(source: Source) -> Maze:
    if not source.lines:
        raise MazeError("the file is empty")
    first = source.find(_ROW) or 0
    while first and _is_row(source.lines[first - 1].text):
        first -= 1
    marks = CharGrid([row for row in source.after_title(first) if row.text or row.padding])
    marks.allow(_CHARS, "a layout holds % . P o G and spaces")
    grid, start, dots = Grid(~marks.mask("%")), marks.only("Pp", "Pac-Man"), tuple(marks.stops("."))
    return Maze(grid, start, ends=dots) if len(dots) == 1 else Maze(grid, start, waypoints=dots)


def write(maze: Maze) -> bytes:
    dots = maze.waypoints or maze.ends[:1]
    return text_of(draw(maze.grid, "%", " ", [*((dot, ".") for dot in dots), (maze.start, "P")]))


def _is_row(text: str) -> bool:
    """Whether a line is a row of the layout and not a title. A row may have no walls, or a typing error."""
    return bool(text and not text.strip(". PoG")) or 2 * text.count("%") > len(text)
