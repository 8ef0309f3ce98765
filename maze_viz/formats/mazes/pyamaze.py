"""pyamaze's CSV: a line for each cell, as (row, column) from 1, with a 1 for each side that is open."""

import re

import numpy as np

from maze_viz.errors import MazeError
from maze_viz.formats.source import Source
from maze_viz.worlds.maze.grid import EAST, SOUTH, Grid
from maze_viz.worlds.maze.limits import check_size
from maze_viz.worlds.maze.model import Maze

_HEADER = r"\W*cell(\W+[EWNS]){4}\W*"
_ROW = re.compile(r"\W*([0-9]{1,6})\W+([0-9]{1,6})" + r"\W+?([01])(?:\.0)?" * 4 + r"\W*")


def declares(source: Source) -> bool:
    return source.find(_HEADER) is not None


def read(source: Source) -> Maze:
    """As in pyamaze, the route goes from the last cell to the first."""
    first = source.expect(_HEADER, "the first line should be 'cell,E,W,N,S'")
    header, *lines = (line for line in source.after_title(first) if line.text.strip(",;\t"))
    sides = re.findall(r"\b[EWNS]\b", header.text.upper())
    if len(set(sides)) < 4 or not lines:
        raise header.error("there should be columns E, W, N and S, and then a line for each cell")
    cells = {}
    for line in lines:
        found = _ROW.fullmatch(line.text[:100])
        if not found or not (int(found[1]) and int(found[2])):
            raise line.error('this should be a cell from (1, 1) and its four sides, as in "(2, 1)",1,0,0,1')
        row, column, *flags = map(int, found.groups())
        if (row, column) in cells:
            raise line.error(f"the cell ({row}, {column}) comes twice; keep one")
        cells[row, column] = flags
    height, width = map(max, zip(*cells, strict=True))
    check_size(width, height)
    table = np.full((height, width, 4), -1, np.int8)
    for (row, column), flags in cells.items():
        table[row - 1, column - 1] = flags
    for row, column in np.argwhere(table[..., 0] < 0)[:1].tolist():
        raise MazeError(f"the cell ({row + 1}, {column + 1}) is missing; the file may be cut short")
    east, west, north, south = (table[..., sides.index(side)] for side in "EWNS")
    for clashes, side in ((east[:, :-1] != west[:, 1:], "east"), (south[:-1] != north[1:], "south")):
        for row, column in np.argwhere(clashes)[:1].tolist():
            raise MazeError(
                f"the cell ({row + 1}, {column + 1}) and its neighbour to the {side} disagree about their wall"
            )
    walls = (east == 0) * EAST | (south == 0) * SOUTH
    return Maze(Grid(np.ones((height, width)), walls), (width - 1, height - 1), ((0, 0),))
