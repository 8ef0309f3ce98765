"""Trémaux's method: mark each passage as it is walked, and never take one a third time."""

from collections import Counter

from maze_viz.maze.solvers.walking import EASTWARD, ways_out, without_dead_ends
from maze_viz.search.problem import GaveUp, Problem, Search


def tremaux(problem: Problem) -> Search:
    graph = problem.graph
    if any(graph.forced or twin not in graph.jumps for twin in graph.jumps.values()):
        yield problem.start, []
        raise GaveUp("Trémaux must be able to walk back, which forced or one-way teleports prevent")

    cell, heading, g = problem.start, EASTWARD, 0.0
    trail = [cell]
    marks: Counter[tuple[int, int]] = Counter()
    visited: set[int] = set()

    def passage(other: int) -> tuple[int, int]:
        return min(cell, other), max(cell, other)

    while cell not in problem.goals:
        ways = list(ways_out(graph, cell, heading))
        if cell in graph.jumps:
            ways.append((heading, (graph.jumps[cell], graph.jump_cost)))
        if cell in visited and marks[passage(trail[-2])] == 1:  # A new passage led to an old place.
            ways = [way for way in ways if way[1][0] == trail[-2]]
        visited.add(cell)
        way = min(ways, key=lambda way: marks[passage(way[1][0])], default=None)
        if way is None or marks[passage(way[1][0])] == 2:
            yield cell, []
            return None
        heading, (onward, cost) = way
        marks[passage(onward)] += 1
        g += cost
        yield cell, [(onward, g, 0)]
        cell = onward
        trail.append(cell)

    yield cell, []
    return without_dead_ends(trail)
