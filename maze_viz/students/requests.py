"""What the child process is told of a problem, and checking the route that comes back."""

import itertools
from typing import Any

import numpy as np

from maze_viz.core.space import StateSpace
from maze_viz.core.task import Task
from maze_viz.students.process import PluginFailure
from maze_viz.worlds.maze.problem import MazeProblem

AnyProblem = MazeProblem | StateSpace
MAX_STEPS = 1_000_000


def search_request(problem: AnyProblem, items: Task | None) -> dict[str, Any]:
    """`items` has the bonuses and waypoints, for a function that is given the whole maze."""
    return {
        **problem.described(),  # First, since it meets every state.
        "task": "search",
        "start": problem.start,
        "goals": problem.goals,
        "bonuses": items.bonuses if items else {},
        "waypoints": items.waypoints if items else [],
        "h": np.fromiter(map(problem.heuristic, range(problem.size)), np.float64).tobytes(),
        "most_steps": min(MAX_STEPS, 20_000 + 200 * problem.size),
    }


def legal_route(problem: AnyProblem, states: list[str], items: Task | None) -> list[int]:
    """The student's states come by their names, since they need not be states of the problem at all."""
    name = problem.name
    if states[0] != name(problem.start):
        why = "it is backwards" if states[-1] == name(problem.start) else "a route includes both of its ends"
        raise PluginFailure(
            "illegal move", f"the route begins at {states[0]}, not at the start {name(problem.start)}; {why}"
        )
    route = [problem.start]
    for here, there in itertools.pairwise(states):
        onward = {name(state): state for state, _ in problem.successors(route[-1])}
        if there not in onward:
            raise PluginFailure("illegal move", f"the route goes from {here} to {there}, which is no legal move")
        route.append(onward[there])
    if not problem.is_goal(route[-1]):
        raise PluginFailure("illegal move", f"the route stops at {states[-1]}, which is not {problem.a_goal}")
    if missed := set(items.waypoints if items else ()).difference(route):
        raise PluginFailure("illegal move", f"the route leaves out the waypoint {name(min(missed))}")
    return route
