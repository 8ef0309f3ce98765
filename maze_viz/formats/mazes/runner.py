"""McMaster's Maze Runner: # is wall, with one gap in the first column and one in the last."""

import re
from collections import Counter

from maze_viz.errors import MazeError
from maze_viz.formats import grids
from maze_viz.formats.mazes.chars import CharGrid, draw, looks_like_words, text_of
from maze_viz.formats.source import Source
from maze_viz.text import some
from maze_viz.worlds.maze.grid import Cell, Grid
from maze_viz.worlds.maze.model import Maze


def resembles(source: Source) -> bool:
    """A drawing with dots and without the two gaps is a sketch that lacks its start. So is one with marks."""
    first, stop = _extent(source)
    rows = [line.text for line in source.lines[first:stop]]
    marks = [each for each, count in Counter("".join(rows)).items() if count == 1 and each not in "#. "]
    if (
        not rows
        or marks
        or re.search("[SEAB]", "".join(rows))
        or not grids.is_drawn_as(source, walls="#", others=" .0")
    ):
        return False
    if not any("." in row for row in rows):
        return True
    width = max(map(len, rows))
    return sum(row[:1] != "#" for row in rows) == 1 == sum(row[width - 1 :] != "#" for row in rows)


def read(source: Source) -> Maze:
    first, stop = _extent(source)
    if first == stop:
        raise MazeError("there are no # walls" if source.lines else "the file is empty")
    marks = CharGrid(source.after_title(first)[: stop - first])
    marks.refuse_tabs()
    source.skip(source.lines[stop:], "note")
    grid = Grid(~marks.mask("#"))
    start, end = _gap(grid, 0, "first"), _gap(grid, grid.width - 1, "last")
    return Maze(grid, start, (end,) if end else ())


def write(maze: Maze) -> bytes:
    return text_of(draw(maze.grid, "#", " "))


def _extent(source: Source) -> tuple[int, int]:
    walled = [index for index, line in enumerate(source.lines) if "#" in line.text]
    has_letters = [any(map(str.isalnum, source.lines[index].text[:500])) for index in walled[:12]]
    heading = len(walled) > 1 and has_letters[0] and not any(has_letters[1:])
    walled = walled[heading and source.lines[walled[0]].text.count("#") < source.lines[walled[1]].text.count("#") :]
    while walled and looks_like_words(source.lines[walled[0]].text):
        walled.pop(0)
    return (walled[0], walled[-1] + 1) if walled else (0, 0)


def _gap(grid: Grid, x: int, column: str) -> Cell | None:
    gaps = [(x, y) for y in range(grid.height) if grid.cost((x, y))]
    if len(gaps) > 1:
        raise MazeError(f"the {column} column has gaps at {some(gaps, 3)}; leave one, or mark S and E")
    return gaps[0] if gaps else None
