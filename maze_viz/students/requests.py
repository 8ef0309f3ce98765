"""What the child process is told of a problem, and checking the route that comes back."""

import itertools
from typing import Any

import numpy as np

from maze_viz.graphs.task import GraphMoves, GraphProblem
from maze_viz.maze import MoveGraph
from maze_viz.maze.problem import MazeProblem
from maze_viz.maze.task import Task
from maze_viz.students.process import PluginFailure

AnyProblem = MazeProblem | GraphProblem

MAX_STEPS = 1_000_000


def described(graph: MoveGraph | GraphMoves) -> dict[str, Any]:
    """What the child needs, to give the student's code its states and moves."""
    if isinstance(graph, GraphMoves):
        return {"names": graph.names, "irregular": {node: graph.successors(node) for node in range(graph.size)}}
    walks = {mask: graph.walks_by_mask[mask] for mask in set(graph.exits)}
    return {
        "width": graph.width,
        "costs": graph.costs,
        "exits": graph.exits,
        "walks": walks,
        "irregular": graph.irregular,
        "jumps": graph.jumps,
    }


def search_request(problem: AnyProblem, items: Task | None) -> dict[str, Any]:
    """`items` has the bonuses and waypoints, for a function that is given the whole maze."""
    graph = problem.graph
    return {
        "task": "search",
        **described(graph),
        "start": problem.start,
        "goals": problem.goals,
        "bonuses": items.bonuses if items else {},
        "waypoints": items.waypoints if items else [],
        "h": np.fromiter(map(problem.heuristic, range(graph.size)), np.float64).tobytes(),
        "most_steps": min(MAX_STEPS, 20_000 + 200 * graph.size),
    }


def legal_route(problem: AnyProblem, states: list[str], items: Task | None) -> list[int]:
    """The student's states come by their names, since they need not be states of the problem at all."""
    name = problem.graph.name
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
        goal = "a goal" if isinstance(problem, GraphProblem) else "an end"
        raise PluginFailure("illegal move", f"the route stops at {states[-1]}, which is not {goal}")
    if missed := set(items.waypoints if items else ()).difference(route):
        raise PluginFailure("illegal move", f"the route leaves out the waypoint {name(min(missed))}")
    return route
