"""The simpler copies of a maze, for shrinking a counterexample."""

from collections.abc import Iterator

import numpy as np

from maze_viz.worlds.maze import edits
from maze_viz.worlds.maze.grid import Cell, Grid, cells_where
from maze_viz.worlds.maze.model import Maze


def simpler(maze: Maze) -> Iterator[Maze]:
    """Every maze that is one step simpler."""
    for axis, length in ((1, maze.width), (0, maze.height)):
        for line in range(length if length > 1 else 0):
            yield from _without_line(maze, axis, line)
    for kind, cell in maze.pieces():
        if kind not in ("start", "end"):
            yield edits.without_items(maze, [cell])
    for cell in cells_where(maze.grid.costs != 1):
        yield edits.paint(maze, [cell], 1)
        if maze.cost(cell) > 2:
            yield edits.paint(maze, [cell], maze.cost(cell) - 1)
    # Nudging pieces towards one corner lets rows go that could not otherwise.
    taken = {cell for _, cell in maze.pieces()}
    for kind, (x, y) in maze.pieces():
        for cell in ((x - 1, y), (x, y - 1), (x + 1, y - 1)):
            if maze.cost(cell) == 1 and cell not in taken:
                yield edits.move(maze, kind, (x, y), cell)


def _without_line(maze: Maze, axis: int, line: int) -> Iterator[Maze]:
    """What stands on the row or column steps off it to either side."""
    costs = np.delete(maze.grid.costs, line, axis)
    pieces = [cell for _, cell in maze.pieces()]
    on_line = any(cell[1 - axis] == line for cell in pieces)
    for landing in (line - 1, line) if on_line else (0,):
        places = {}
        for cell in pieces:
            along = cell[1 - axis]
            along = landing if along == line else along - (along > line)
            places[cell] = (along, cell[1]) if axis else (cell[0], along)
        if 0 <= landing < costs.shape[axis] and len(set(places.values())) == len(pieces):
            yield _rebuilt(maze, costs.copy(), places)


def _rebuilt(maze: Maze, costs: np.ndarray, places: dict[Cell, Cell]) -> Maze:
    for x, y in places.values():
        costs[y, x] = 1
    return edits.relocated(maze, Grid(costs), places.__getitem__)
