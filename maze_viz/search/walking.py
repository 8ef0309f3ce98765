"""What the walkers share. A walker's step stands on one cell and 'adds' the cell that it walks to."""

from collections.abc import Iterable, Iterator

from maze_viz.maze import Graph
from maze_viz.maze.moves import Move

EASTWARD = 0
RIGHT, AHEAD, LEFT, BACK = -1, 0, 1, 2


def ways_out(graph: Graph, cell: int, heading: int) -> Iterator[tuple[int, Move]]:
    """Each open way as (new heading, move), in the order right, ahead, left, back."""
    for turn in (RIGHT, AHEAD, LEFT, BACK):
        if move := graph.ahead(cell, (heading + turn) % 4):
            yield (heading + turn) % 4, move


def loop_erased(trail: Iterable[int]) -> list[int]:
    """A walk without its dead ends and loops."""
    route: dict[int, None] = {}
    for cell in trail:
        if cell in route:
            while next(reversed(route)) != cell:
                route.popitem()
        route[cell] = None
    return list(route)
