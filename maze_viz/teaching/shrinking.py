"""Making a maze or a graph as small and plain as it can be while it still shows a fault."""

from collections.abc import Callable, Iterator
from typing import TypeVar

import numpy as np

from maze_viz.graphs.model import Graph
from maze_viz.graphs.simpler import simpler_graphs
from maze_viz.maze import Cell, Grid, Maze, edits
from maze_viz.maze.grid import cells_where

Shrunk = TypeVar("Shrunk", Maze, Graph)


def shrink(
    world: Shrunk,
    still_fails: Callable[[Shrunk], bool],
    simpler_ones: Callable[[Shrunk], Iterator[Shrunk]] | None = None,
) -> Shrunk:
    """Take away parts and lower numbers until no single one more can go."""
    simpler_ones = simpler_ones or (simpler_graphs if isinstance(world, Graph) else simpler)
    while smaller := next(filter(still_fails, simpler_ones(world)), None):
        world = smaller
    return world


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
