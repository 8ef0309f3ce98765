"""The proven cheapest route, against which every run is judged."""

import math
import time
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np

from maze_viz.maze.pricing import price
from maze_viz.routes.distances import Sweep, Watch, unwatched
from maze_viz.routes.errand import Errand
from maze_viz.routes.held_karp import held_karp
from maze_viz.routes.tour import Best, Tour, first_order, improve
from maze_viz.text import some

HELD_KARP_MOST = 13


@dataclass(frozen=True)
class Proof:
    """If `proven`, either `cost` is the optimum or `obstacle` says why there is no route.

    Otherwise time ran out: `order`, `route` and `cost` are the best found, if any was.
    """

    proven: bool
    cost: float | None = None
    route: list[int] = field(default_factory=list)
    order: list[int] | None = None
    lower_bound: float | None = None
    obstacle: str = ""


def prove(errand: Errand, watch: Watch = unwatched, from_start: Sweep | None = None) -> Proof:
    """The time limit applies to ordering stops. A maze without any is always proven.

    `from_start` may be the sweep of an earlier proof with the same start and moves.
    """
    deadline = time.monotonic() + errand.maze.settings.time_limit

    def timed() -> None:
        watch()
        if time.monotonic() >= deadline:
            raise TimeoutError

    graph = errand.graph
    from_start = from_start or Sweep(graph, [errand.start])
    from_start.watch = watch
    lost = [graph.cell(stop) for stop in errand.waypoints if from_start.nearest([stop]) is None]
    if lost:
        nouns = "waypoints" if len(lost) > 1 else "waypoint"
        return Proof(True, obstacle=f"the {nouns} {some(lost, 3)} cannot be reached")
    end = from_start.nearest(errand.ends)
    if end is None:
        one_way = graph.jumps and (graph.forced or errand.maze.settings.teleport_one_way)
        return Proof(True, obstacle="the end cannot be reached" if one_way else "the end is walled off")

    stops = [
        stop for stop in dict.fromkeys([*errand.waypoints, *errand.bonuses]) if from_start.nearest([stop]) is not None
    ]
    if not stops:
        route = graph.with_pads(from_start.route_to(end))
        return Proof(True, price(graph, route, {}), route, [])
    try:
        tour = _measure(errand, stops, from_start, timed)
    except TimeoutError:
        furthest = max(from_start.distance[cell] for cell in [end, *errand.waypoints])
        return Proof(False, lower_bound=furthest + sum(errand.bonuses.get(stop, 0) for stop in stops))
    best = _best_order(tour, deadline, timed)
    if best is None:
        return Proof(True, obstacle="the teleports allow no order that visits every waypoint and finishes")
    order = [stops[point - 1] for point in best.order]
    route = _walk(errand, order, watch)
    assert set(errand.waypoints).issubset(route), "an order holds every waypoint"
    cost = price(graph, route, errand.bonuses)
    proven = cost <= best.lower_bound + 1e-6
    return Proof(proven, cost, route, order, None if proven else best.lower_bound)


def _measure(errand: Errand, stops: list[int], from_start: Sweep, watch: Watch) -> Tour:
    distance = np.full((len(stops) + 2, len(stops) + 2), math.inf)
    for row, source in enumerate([errand.start, *stops]):
        watch()
        sweep = Sweep(errand.graph, [source], watch) if row else from_start
        distance[row, 1:] = [*(sweep.distance_to([stop]) for stop in stops), sweep.distance_to(errand.ends)]
    value = np.array([0, *(errand.bonuses.get(stop, 0) for stop in stops), 0], np.float64)
    return Tour(distance, value, np.array([False, *np.isin(stops, errand.waypoints), False]))


def _best_order(tour: Tour, deadline: float, watch: Watch) -> Best | None:
    order = first_order(tour)
    if order is None:
        return None
    if tour.end - 1 <= HELD_KARP_MOST:
        order = held_karp(tour)
        return Best(order, tour.cost(order), tour.cost(order))

    from maze_viz.routes.cutting import solve_exactly  # HiGHS is slow to load.

    best = Best(order, tour.cost(order), tour.simple_bound())
    with suppress(TimeoutError):
        improve(tour, best, order, watch)
        solve_exactly(tour, best, deadline, watch)
    return best


def _walk(errand: Errand, order: list[int], watch: Watch) -> list[int]:
    route = [errand.start]
    for targets in [*({stop} for stop in order), errand.ends]:
        sweep = Sweep(errand.graph, route[-1:], watch)
        target = sweep.nearest(targets)
        assert target is not None, "the order was made from finite distances"
        route += sweep.route_to(target)[1:]
    return errand.graph.with_pads(route)
