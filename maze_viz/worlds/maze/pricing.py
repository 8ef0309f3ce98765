"""The one place where a route gets its cost."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from maze_viz.worlds.maze.grid import walk_lengths
from maze_viz.worlds.maze.moves import MoveGraph


class IllegalRoute(Exception):
    """A route holds a move that the maze does not allow."""


def price(graph: MoveGraph, route: Sequence[int], bonuses: Mapping[int, int]) -> float:
    """Walk a route, pads included: its moves' costs plus each bonus that it touches, counted once."""
    costs = _move_costs(graph, route)
    total = math.fsum(costs) + sum(bonuses[cell] for cell in bonuses.keys() & route)
    if total == math.inf:
        here, there = graph.cells(route[costs.index(math.inf) :][:2])
        raise IllegalRoute(f"there is no move from {here} to {there}")
    return int(total) if total.is_integer() else total


def running_costs(graph: MoveGraph, route: Sequence[int], bonuses: Mapping[int, int]) -> list[float]:
    """What a legal route has cost by each of its cells."""
    left = dict(bonuses)
    changes = (cost + left.pop(cell, 0) for cell, cost in zip(route, [0, *_move_costs(graph, route)], strict=True))
    return list(itertools.accumulate(changes))


def _move_costs(graph: MoveGraph, route: Sequence[int]) -> list[float]:
    cells = np.array(route, np.int64)
    exits = np.frombuffer(graph.exits, np.uint8).reshape(graph.height, graph.width)
    lengths = walk_lengths(exits, cells)
    entered = np.frombuffer(graph.costs, np.uint8)[cells[1:]]
    costs: list[float] = np.where(lengths > 0, entered * lengths, math.inf).tolist()
    for position in _jumps_taken(graph, route):
        costs[position] = graph.jump_cost if graph.forced else min(graph.jump_cost, costs[position])
    return costs


def _jumps_taken(graph: MoveGraph, route: Sequence[int]) -> Iterator[int]:
    """The positions in a route at which it may go from a pad to its twin."""
    landed = 0  # Starting or landing on a pad forces nothing.
    for position, cell in enumerate(route if graph.jumps else ()):
        if cell not in graph.jumps or (graph.forced and position == landed):
            continue
        if position + 1 < len(route) and route[position + 1] == graph.jumps[cell]:
            landed = position + 1
            yield position
        elif graph.forced:
            raise IllegalRoute(f"the forced pad {graph.cell(cell)} must carry on to its twin")
