"""Joining searches into one route. The plan picks each leg's targets and the algorithm searches the leg."""

import itertools
from collections.abc import Generator
from dataclasses import dataclass

from maze_viz.maze import Cell
from maze_viz.maze.pricing import price
from maze_viz.plugins import Plugin
from maze_viz.routes.distances import Sweep
from maze_viz.routes.errand import Errand
from maze_viz.search import Algorithm
from maze_viz.search.heuristics import Anchors, Estimate, estimate
from maze_viz.search.problem import Event, GaveUp, Problem, Search, Waiting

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


Journey = Generator[Event | Leg | Outcome, None, None]


def journey(errand: Errand, algorithm: Algorithm, order: list[int] | None, plugin: Plugin | None = None) -> Journey:
    """Visit the stops in `order`, or by the greedy plan if it is None.

    Yields each `Leg` followed by its steps, and last the `Outcome`.
    """
    graph = errand.graph
    route = [errand.start]
    stops = {*errand.waypoints, *errand.bonuses} - {errand.start}
    cost: float = errand.bonuses.get(errand.start, 0)

    for number in itertools.count():
        here = route[-1]
        try:
            targets = yield from _next_targets(errand, stops, order, plugin)
            if number and here in errand.ends and targets.keys() == errand.ends:
                break
            forward = yield from _estimate(errand, targets, plugin)
            backward = yield from _estimate(errand, {here: 0}, plugin if algorithm.two_sided else None, backward=True)
            yield (leg := Leg(here, frozenset(targets), forward, backward, cost))
            to_targets = forward.lookup() if algorithm.uses_h or plugin else forward.at
            from_start = backward.lookup() if algorithm.uses_h and algorithm.two_sided else backward.at
            problem = Problem(graph, here, leg.targets, to_targets, from_start, errand.maze.settings.weight)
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
        cost += price(graph, leg.route, {stop: errand.bonuses.get(stop, 0) for stop in stops})
        leg.cost_after = cost
        stops.difference_update(leg.route)
        if found[-1] in errand.ends and _may_finish(errand, stops, order):
            break
    yield Outcome(route, price(graph, route, errand.bonuses) if number else cost)


def _may_finish(errand: Errand, stops: set[int], order: list[int] | None) -> bool:
    return stops.isdisjoint(errand.waypoints if order is None else order)


def _next_targets(
    errand: Errand, stops: set[int], order: list[int] | None, plugin: Plugin | None
) -> Generator[Waiting, None, Anchors]:
    """The cells that may end the next leg, each with what the heuristic adds for it."""
    ends: Anchors = dict.fromkeys(errand.ends, 0)
    if order is not None:
        return next(({stop: 0} for stop in order if stop in stops), ends)
    if waypoints := stops.intersection(errand.waypoints):
        return dict.fromkeys(waypoints, 0)
    if not stops:
        return ends
    to_end = yield from _estimate(errand, ends, plugin)
    return ends | {bonus: errand.bonuses[bonus] + to_end.at(bonus) for bonus in stops}


def _estimate(
    errand: Errand, targets: Anchors, plugin: Plugin | None, *, backward: bool = False
) -> Generator[Waiting, None, Estimate]:
    students = (yield from plugin.estimate(errand.graph, targets)) if plugin else None
    settings = errand.maze.settings
    return students or estimate(
        errand.graph, settings.distance, settings.teleport_heuristic, targets, backward=backward
    )


def _unless_hopeless(search: Search, problem: Problem) -> Search:
    """Iterative deepening would need a round per distance to learn that there is no route."""
    try:
        for _ in range(PATIENCE):
            yield next(search)
    except StopIteration as stop:
        found: list[int] | None = stop.value
        return found
    if Sweep(problem.graph, [problem.start]).nearest(problem.goals) is None:
        raise GaveUp(f"stopped after about {PATIENCE:,} steps, since no bound would reach the target")
    return (yield from search)
