"""The one place where a route gets its cost."""

import math
from collections.abc import Mapping, Sequence

from maze_viz.maze.moves import Graph


class IllegalRoute(Exception):
    """A route holds a move that the maze does not allow."""


def price(graph: Graph, route: Sequence[int], bonuses: Mapping[int, int]) -> float:
    """Walk a route, pads included: its moves' costs plus each bonus that it touches, counted once."""
    costs: list[float] = []
    moves = graph.walks if graph.forced else graph.successors
    position = 0
    while position + 1 < len(route):
        here, there = route[position], route[position + 1]
        forced = graph.forced and there in graph.jumps
        for cell, cost in moves(here):
            if cell == there:
                costs.append(cost)
                break
        else:
            raise IllegalRoute(f"there is no move from {graph.cell(here)} to {graph.cell(there)}")
        position += 1
        if forced:
            position += 1
            if position == len(route) or route[position] != graph.jumps[there]:
                raise IllegalRoute(f"the forced pad {graph.cell(there)} must carry on to its twin")
            costs.append(graph.jump_cost)
    total = math.fsum(costs) + sum(bonuses[cell] for cell in bonuses.keys() & route)
    return int(total) if total.is_integer() else total
