"""Trémaux's method: mark each passage as it is walked, and never take one a third time."""

from collections import Counter

from maze_viz.search.facts import GaveUp, Round, Search
from maze_viz.search.problem import root
from maze_viz.search.rules import Rules
from maze_viz.worlds.maze.problem import MazeProblem
from maze_viz.worlds.maze.solvers.walking import EAST, HEADINGS, Way, walk, ways_out, without_dead_ends


def tremaux(problem: MazeProblem, rules: Rules) -> Search:
    graph, here, heading = problem.graph, root(problem), EAST
    marks: Counter[tuple[int, int]] = Counter()
    visited: set[int] = set()
    yield Round(None)
    yield "added", here, f"start, {HEADINGS[heading]}"
    if not graph.is_reversible:
        yield "expanded", here, "taken"
        yield "cut off", here, "cannot walk back"
        raise GaveUp("Trémaux must be able to walk back, which forced or one-way teleports prevent")

    def passage_to(cell: int) -> tuple[int, int]:
        return min(here.state, cell), max(here.state, cell)

    while not problem.is_goal(here.state):
        yield "expanded", here, "taken"
        ways = list(ways_out(graph, here.state, heading))
        if here.state in graph.jumps:
            ways.append(Way("teleport", heading, graph.jumps[here.state], graph.jump_cost))
        unmarked = [way for way in ways if marks[passage_to(way.cell)] == 0]
        marked_once = [way for way in ways if marks[passage_to(way.cell)] == 1]

        if here.parent and here.state in visited and marks[passage_to(here.parent.state)] == 1:
            choice, way = "old place", next(way for way in ways if way.cell == here.parent.state)
        elif unmarked:
            choice, way = "unmarked", unmarked[0]
        elif marked_once:
            choice, way = "marked once", marked_once[0]
        else:
            yield "cut off", here, "all marked twice"
            return None
        visited.add(here.state)
        marks[passage_to(way.cell)] += 1
        here, heading = walk(here, way), way.heading
        yield "added", here, f"{choice}, {'by the teleport' if way.turn == 'teleport' else HEADINGS[heading]}"

    yield "found", here, "taken"
    return without_dead_ends(here.path())
