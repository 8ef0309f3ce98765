"""Berkeley's Pac-Man layouts: % wall, P start and . food. Ghosts and capsules are floor."""

import re

from maze_viz.errors import MazeError
from maze_viz.formats.chars import CharGrid, draw, text_of
from maze_viz.formats.source import Source
from maze_viz.maze import Grid, Maze

_CHARS = "%. PpoOGg1234"
_ROW = rf"(?=.*%)[{re.escape(_CHARS)}]+"


def recognise(source: Source) -> bool:
    percents, hashes = (sum(line.text.count(char) for line in source.lines) for char in "%#")
    return percents > hashes and source.find(_ROW) is not None


def read(source: Source) -> Maze:
    if not source.lines:
        raise MazeError("the file is empty")
    first = source.find(_ROW) or 0
    while first and 2 * source.lines[first - 1].text.count("%") > len(source.lines[first - 1].text):
        first -= 1  # A row with a slip in it, not a title.
    marks = CharGrid(source.after_title(first))
    marks.allow(_CHARS, "a layout holds % . P o G and spaces")
    grid, start, dots = Grid(~marks.mask("%")), marks.only("Pp", "Pac-Man"), tuple(marks.stops("."))
    return Maze(grid, start, ends=dots) if len(dots) == 1 else Maze(grid, start, waypoints=dots)


def write(maze: Maze) -> bytes:
    dots = maze.waypoints or maze.ends[:1]
    return text_of(draw(maze.grid, "%", " ", [*((dot, ".") for dot in dots), (maze.start, "P")]))
