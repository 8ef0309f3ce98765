"""Joining searches into one route. The plan picks each leg's targets and the algorithm searches the leg."""

import itertools
from collections.abc import Generator

from maze_viz.core.algorithms import Algorithm, Family
from maze_viz.core.method import StudentCode
from maze_viz.core.timeline.notes import Leg, Outcome, Pending
from maze_viz.core.timeline.recorder import Reports
from maze_viz.search.rules import Rules
from maze_viz.worlds.maze.heuristics import Anchors, Estimate, TableEstimate, estimate
from maze_viz.worlds.maze.pricing import price
from maze_viz.worlds.maze.problem import MazeProblem
from maze_viz.worlds.maze.runs.searching import start_search
from maze_viz.worlds.maze.task import RouteTask


def solve_in_legs(
    task: RouteTask, algorithm: Algorithm, rules: Rules, order: list[int] | None, plugin: StudentCode | None = None
) -> Reports:
    """Visit the stops in `order`, or by the greedy plan if it is None. `plugin` may give the heuristic.

    Yields each `Leg` followed by the facts of its search, and last the `Outcome`, unless a search gives up.
    """
    two_sided = algorithm.family is Family.BIDIRECTIONAL
    graph = task.graph
    route = [task.start]
    stops = {*task.waypoints, *task.bonuses} - {task.start}
    cost: float = task.bonuses.get(task.start, 0)

    for number in itertools.count():
        here = route[-1]
        targets = yield from _next_targets(task, stops, order, plugin)
        if number and here in task.ends and targets.keys() == task.ends:
            break
        forward = yield from _estimate(task, targets, plugin)
        backward = yield from _estimate(task, {here: 0}, plugin if two_sided else None, backward=True)
        yield (leg := Leg(here, frozenset(targets), frozenset(stops), cost, (forward, backward)))
        problem = MazeProblem(graph, here, leg.targets)
        problem.task = task
        found = yield from start_search(algorithm, problem, rules, forward, backward)
        if found is None:
            yield Outcome([], stranded_at=graph.cell(here) if number else None)
            return

        leg.route = graph.with_pads(found)
        route += leg.route[1:]
        cost += price(graph, leg.route, {stop: task.bonuses.get(stop, 0) for stop in stops})
        leg.cost_after = cost
        stops.difference_update(leg.route)
        if found[-1] in task.ends and _may_finish(task, stops, order):
            break
    yield Outcome(route, price(graph, route, task.bonuses) if number else cost)


def _may_finish(task: RouteTask, stops: set[int], order: list[int] | None) -> bool:
    return stops.isdisjoint(task.waypoints if order is None else order)


def _next_targets(
    task: RouteTask, stops: set[int], order: list[int] | None, plugin: StudentCode | None
) -> Generator[Pending, None, Anchors]:
    """The cells that may end the next leg, each with what the heuristic adds for it."""
    ends: Anchors = dict.fromkeys(task.ends, 0)
    if order is not None:
        return next(({stop: 0} for stop in order if stop in stops), ends)
    if waypoints := stops.intersection(task.waypoints):
        return dict.fromkeys(waypoints, 0)
    if not stops:
        return ends
    to_end = yield from _estimate(task, ends, plugin)
    return ends | {bonus: task.bonuses[bonus] + to_end.at(bonus) for bonus in stops}


def _estimate(
    task: RouteTask, targets: Anchors, plugin: StudentCode | None, *, backward: bool = False
) -> Generator[Pending, None, Estimate]:
    if plugin:
        return TableEstimate((yield from plugin.estimate(task.graph, targets)))
    settings = task.maze.settings
    return estimate(task.graph, settings.distance, settings.teleport_heuristic, targets, backward=backward)
