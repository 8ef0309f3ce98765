"""The one place where a route gets its cost."""

import math
from collections.abc import Mapping, Sequence

from maze_viz.maze.moves import Graph


class IllegalRoute(Exception):
    """A route holds a move that the maze does not allow."""


def price(graph: Graph, route: Sequence[int], bonuses: Mapping[int, int]) -> float:
    """Walk a route, pads included: its moves' costs plus each bonus that it touches, counted once."""
    costs: list[float] = []
    position = 0
    while position + 1 < len(route):
        here, there = route[position], route[position + 1]
        forced = graph.forced and there in graph.jumps
        ways = [cost for cell, cost in (graph.walks(here) if graph.forced else graph.successors(here)) if cell == there]
        if not ways:
            raise IllegalRoute(f"there is no move from {graph.cell(here)} to {graph.cell(there)}")
        costs.append(ways[0])
        position += 1
        if forced:
            position += 1
            if position == len(route) or route[position] != graph.jumps[there]:
                raise IllegalRoute(f"the forced pad {graph.cell(there)} must carry on to its twin")
            costs.append(graph.jump_cost)
    total = math.fsum(costs) + sum(bonuses[cell] for cell in bonuses.keys() & route)
    return int(total) if total.is_integer() else total
