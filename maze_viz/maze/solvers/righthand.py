"""The wall follower: keep the right hand on the wall."""

from maze_viz.maze.solvers.walking import EASTWARD, ways_out
from maze_viz.search.problem import GaveUp, Problem, Search


def righthand(problem: Problem) -> Search:
    cell, heading, g = problem.start, EASTWARD, 0.0
    trail = [cell]
    seen: set[int] = set()

    while cell not in problem.goals:
        way = next(ways_out(problem.graph, cell, heading), None)
        if way is None:
            yield cell, []
            raise GaveUp(f"the walker is boxed in at {problem.graph.cell(cell)}")
        if 4 * cell + heading in seen:  # The same place and heading: all that follows would repeat.
            yield cell, []
            raise GaveUp("the walker goes round in a loop")
        seen.add(4 * cell + heading)
        heading, (onward, cost) = way
        g += cost
        yield cell, [(onward, g, 0)]
        cell = onward
        trail.append(cell)

    yield cell, []
    return trail
