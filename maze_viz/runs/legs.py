"""Joining searches into one route. The plan picks each leg's targets and the algorithm searches the leg."""

import itertools
from collections.abc import Generator
from dataclasses import dataclass

from maze_viz.algorithms import Algorithm
from maze_viz.maze import Cell
from maze_viz.maze.heuristics import Anchors, Estimate, estimate
from maze_viz.maze.pricing import price
from maze_viz.maze.task import RouteTask
from maze_viz.optimum.distances import Dijkstra
from maze_viz.runs.method import StudentCode
from maze_viz.search.problem import Event, GaveUp, Pending, Problem, Search

# An algorithm that repeats itself is watched for this many steps before anyone asks if there is a route.
PATIENCE = 5000


@dataclass
class Leg:
    start: int
    targets: frozenset[int]
    estimate: Estimate
    estimate_from_start: Estimate
    cost_before: float
    # Filled in on arrival.
    route: list[int] | None = None
    cost_after: float = 0


@dataclass(frozen=True)
class Outcome:
    """A route with its cost, or no route and perhaps the method's reason for stopping."""

    route: list[int]
    cost: float | None = None
    reason: str = ""
    kind: str = GaveUp.kind
    stranded_at: Cell | None = None  # Where a leg after the first found no way on.


LegEvents = Generator[Event | Leg | Outcome, None, None]


def solve_in_legs(
    task: RouteTask, algorithm: Algorithm, order: list[int] | None, plugin: StudentCode | None = None
) -> LegEvents:
    """Visit the stops in `order`, or by the greedy plan if it is None.

    Yields each `Leg` followed by its steps, and last the `Outcome`.
    """
    graph = task.graph
    route = [task.start]
    stops = {*task.waypoints, *task.bonuses} - {task.start}
    cost: float = task.bonuses.get(task.start, 0)

    for number in itertools.count():
        here = route[-1]
        try:
            targets = yield from _next_targets(task, stops, order, plugin)
            if number and here in task.ends and targets.keys() == task.ends:
                break
            forward = yield from _estimate(task, targets, plugin)
            backward = yield from _estimate(task, {here: 0}, plugin if algorithm.two_sided else None, backward=True)
            yield (leg := Leg(here, frozenset(targets), forward, backward, cost))
            to_targets = forward.lookup() if algorithm.uses_h or plugin else forward.at
            from_start = backward.lookup() if algorithm.uses_h and algorithm.two_sided else backward.at
            problem = Problem(graph, here, leg.targets, to_targets, from_start, task.maze.settings.weight)
            search = algorithm.search(problem)
            found = yield from (_unless_hopeless(search, problem) if algorithm.repeats else search)
        except GaveUp as failure:
            yield Outcome([], reason=str(failure), kind=failure.kind)
            return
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
    students = (yield from plugin.estimate(task.graph, targets)) if plugin else None
    settings = task.maze.settings
    return students or estimate(task.graph, settings.distance, settings.teleport_heuristic, targets, backward=backward)


def _unless_hopeless(search: Search, problem: Problem) -> Search:
    """Iterative deepening would need a round per distance to learn that there is no route."""
    try:
        for _ in range(PATIENCE):
            yield next(search)
    except StopIteration as stop:
        found: list[int] | None = stop.value
        return found
    if Dijkstra(problem.graph, [problem.start]).nearest(problem.goals) is None:
        raise GaveUp(f"stopped after about {PATIENCE:,} steps, since no bound would reach the target")
    return (yield from search)
