"""The plan `states`: a whole route from one search over (cell, items left)."""

import numpy as np

from maze_viz.core.algorithms import Algorithm
from maze_viz.core.limits import search_with_limits
from maze_viz.core.timeline.notes import Leg, Outcome
from maze_viz.core.timeline.recorder import Reports
from maze_viz.search.rules import Rules
from maze_viz.worlds.maze.optimum.distances import Dijkstra
from maze_viz.worlds.maze.pricing import price
from maze_viz.worlds.maze.runs.item_heuristics import make_heuristic
from maze_viz.worlds.maze.runs.item_problem import ItemProblem
from maze_viz.worlds.maze.runs.states import ItemStates
from maze_viz.worlds.maze.task import RouteTask


def solve_in_one_search(task: RouteTask, states: ItemStates, algorithm: Algorithm, rules: Rules) -> Reports:
    """To the timeline it is a run with a single leg."""
    leg = Leg(task.start, task.ends, frozenset(states.items) - {task.start})
    yield leg
    name = task.maze.settings.item_heuristic if algorithm.reads_h(rules) else "zero"
    heuristic = yield from make_heuristic(name, task, states)
    problem = ItemProblem(task, states, heuristic)
    found = yield from search_with_limits(algorithm, problem, rules, lambda: _out_of_reach(task))
    if found is None:
        yield Outcome([])
        return
    leg.route = task.graph.with_pads(states.path_cells(np.array(found)).tolist())
    leg.cost_after = price(task.graph, leg.route, task.bonuses)
    yield Outcome(leg.route, leg.cost_after)


def _out_of_reach(task: RouteTask) -> bool:
    from_start = Dijkstra(task.graph, [task.start])
    return any(from_start.nearest(targets) is None for targets in [task.ends, *([cell] for cell in task.waypoints)])
