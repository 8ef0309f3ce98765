"""What the walkers share.

A walker reports the same facts as a search: it expands the cell that it stands on, and adds the one that it walks to.
The reason for adding is its choice and the direction, such as "right, south".
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from maze_viz.search.problem import Node
from maze_viz.worlds.maze.moves import MoveGraph

HEADINGS = ("east", "north", "west", "south")
EAST = 0
_TURNS = {"right": -1, "ahead": 0, "left": 1, "behind": 2}


class Way(NamedTuple):
    turn: str
    heading: int  # After the turn, as an index into HEADINGS.
    cell: int
    cost: float


def ways_out(graph: MoveGraph, cell: int, heading: int) -> Iterator[Way]:
    """Each open way, in the order right, ahead, left, behind."""
    for turn, quarters in _TURNS.items():
        if move := graph.ahead(cell, (heading + quarters) % 4):
            yield Way(turn, (heading + quarters) % 4, *move)


def walk(here: Node, way: Way) -> Node:
    return Node(way.cell, here, here.g + way.cost, 0, here.depth + 1)


def without_dead_ends(trail: Iterable[int]) -> list[int]:
    """A walk without the passages that it went back along. For Trémaux, that leaves those marked once."""
    route: list[int] = []
    for cell in trail:
        if route[-2:-1] == [cell]:
            route.pop()
        else:
            route.append(cell)
    return route
