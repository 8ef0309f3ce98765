"""The wall follower: keep the right hand on the wall."""

from maze_viz.search.facts import GaveUp, Round, Search
from maze_viz.search.problem import root
from maze_viz.search.rules import Rules
from maze_viz.worlds.maze.problem import MazeProblem
from maze_viz.worlds.maze.solvers.walking import EAST, HEADINGS, walk, ways_out


def righthand(problem: MazeProblem, rules: Rules) -> Search:
    here, heading = root(problem), EAST
    seen: set[tuple[int, int]] = set()
    yield Round(None)
    yield "added", here, f"start, {HEADINGS[heading]}"

    while not problem.is_goal(here.state):
        yield "expanded", here, "taken"
        if (here.state, heading) in seen:  # All that follows would repeat.
            yield "cut off", here, "loop"
            raise GaveUp("the walker goes round in a loop")
        seen.add((here.state, heading))
        way = next(ways_out(problem.graph, here.state, heading), None)
        if way is None:
            yield "cut off", here, "boxed in"
            raise GaveUp(f"the walker is boxed in at {problem.graph.cell(here.state)}")
        here, heading = walk(here, way), way.heading
        yield "added", here, f"{way.turn}, {HEADINGS[heading]}"

    yield "found", here, "taken"
    return here.path()
