"""Iterative deepening: depth-first search within a bound that grows until an end fits inside it.

The textbook versions remember only the current path, and so try every path across an open field,
which never finishes. These also remember the best way to each cell and refuse a worse one.
"""

import math

from maze_viz.maze.moves import TOLERANCE
from maze_viz.search.problem import Entry, Problem, Round, Search, route_to


def iddfs(problem: Problem) -> Search:
    """The bound is on the number of moves."""
    return deepen(problem, count_moves=True)


def idastar(problem: Problem) -> Search:
    """The bound is on g + h."""
    return deepen(problem, count_moves=False)


def deepen(problem: Problem, count_moves: bool) -> Search:
    start = problem.start
    heuristic = (lambda cell: 0.0) if count_moves else problem.heuristic
    best: dict[int, float] = {start: 0}
    bound = heuristic(start)

    while bound < math.inf:
        yield Round([(start, 0, heuristic(start))], bound)
        frontier: list[tuple[int, float, float]] = [(start, 0, 0)]
        came_from: dict[int, int] = {}
        reached: dict[int, float] = {start: 0}
        cut_off: dict[int, float] = {}

        while frontier:
            cell, distance, g = frontier.pop()
            if distance > reached[cell]:  # A better way has moved it to the top.
                continue
            if cell in problem.goals:
                yield cell, []
                return route_to(cell, came_from, start)

            added: list[Entry] = []
            for neighbour, cost in reversed(problem.graph.successors(cell)):
                onward = distance + (1 if count_moves else cost)
                worse = onward > best.get(neighbour, math.inf) + TOLERANCE
                if worse or onward > reached.get(neighbour, math.inf) - TOLERANCE:
                    continue
                best[neighbour] = onward
                h = heuristic(neighbour)
                if onward + h > bound + TOLERANCE:
                    cut_off[neighbour] = onward + h
                    continue
                cut_off.pop(neighbour, None)
                reached[neighbour] = onward
                came_from[neighbour] = cell
                frontier.append((neighbour, onward, g + cost))
                added.append((neighbour, g + cost, h))
            yield cell, added

        bound = min(cut_off.values(), default=math.inf)  # With nothing cut off, all has been seen.
    return None
