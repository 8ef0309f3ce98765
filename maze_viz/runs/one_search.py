"""The plan `states`: a whole route from one search over (cell, items left)."""

import numpy as np

from maze_viz.algorithms import Algorithm
from maze_viz.maze.heuristics import Estimate
from maze_viz.maze.item_problem import ItemProblem
from maze_viz.maze.pricing import price
from maze_viz.maze.states import ItemStates
from maze_viz.maze.task import RouteTask
from maze_viz.optimum.distances import Dijkstra
from maze_viz.runs.item_heuristics import make_heuristic
from maze_viz.runs.searching import search_with_limits
from maze_viz.search.facts import GaveUp
from maze_viz.search.rules import Rules
from maze_viz.timeline.notes import Leg, Outcome
from maze_viz.timeline.recorder import Reports


def solve_in_one_search(task: RouteTask, states: ItemStates, algorithm: Algorithm, rules: Rules) -> Reports:
    """To the timeline it is a run with a single leg."""
    no_estimate = Estimate(task.graph, "zero", {task.start: 0})  # Here h belongs to states, not to cells.
    leg = Leg(task.start, task.ends, frozenset(states.items) - {task.start}, no_estimate, no_estimate, 0)
    yield leg
    try:
        name = task.maze.settings.item_heuristic if algorithm.reads_h(rules) else "zero"
        heuristic = yield from make_heuristic(name, task, states)
        problem = ItemProblem(task, states, heuristic)
        found = yield from search_with_limits(algorithm, problem, rules, lambda: _out_of_reach(task))
    except GaveUp as failure:
        yield Outcome([], reason=str(failure), kind=failure.kind)
        return
    if found is None:
        yield Outcome([])
        return
    leg.route = task.graph.with_pads(states.path_cells(np.array(found)).tolist())
    leg.cost_after = price(task.graph, leg.route, task.bonuses)
    yield Outcome(leg.route, leg.cost_after)


def _out_of_reach(task: RouteTask) -> bool:
    from_start = Dijkstra(task.graph, [task.start])
    return any(from_start.nearest(targets) is None for targets in [task.ends, *([cell] for cell in task.waypoints)])
