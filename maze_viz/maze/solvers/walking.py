"""What the walkers share. A walker's step stands on one cell and 'adds' the cell that it walks to."""

from collections.abc import Iterable, Iterator

from maze_viz.maze import MoveGraph
from maze_viz.maze.moves import Move

EASTWARD = 0
RIGHT, AHEAD, LEFT, BACK = -1, 0, 1, 2


def ways_out(graph: MoveGraph, cell: int, heading: int) -> Iterator[tuple[int, Move]]:
    """Each open way as (new heading, move), in the order right, ahead, left, back."""
    for turn in (RIGHT, AHEAD, LEFT, BACK):
        if move := graph.ahead(cell, (heading + turn) % 4):
            yield (heading + turn) % 4, move


def without_dead_ends(trail: Iterable[int]) -> list[int]:
    """A walk without the passages that it went back along. Of Trémaux's, those marked once remain."""
    route: list[int] = []
    for cell in trail:
        if route[-2:-1] == [cell]:
            route.pop()
        else:
            route.append(cell)
    return route
