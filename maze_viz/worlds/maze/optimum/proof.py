"""The proven cheapest route through a maze and its items."""

import math
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np

from maze_viz.core.proof import Proof
from maze_viz.errors import CancelCheck, never_cancel
from maze_viz.text import some
from maze_viz.worlds.maze.compiled.loader import loader
from maze_viz.worlds.maze.optimum.distances import Dijkstra
from maze_viz.worlds.maze.optimum.held_karp import held_karp
from maze_viz.worlds.maze.optimum.tour import Best, Tour, first_order, improve
from maze_viz.worlds.maze.pricing import price
from maze_viz.worlds.maze.task import RouteTask

HELD_KARP_MOST = 13
THREADS_FROM, _MOST_THREADS = 50_000, 4  # In cells. Each thread has tables for the whole maze.


def prove(task: RouteTask, check_cancel: CancelCheck = never_cancel, from_start: Dijkstra | None = None) -> Proof:
    """The time limit applies to ordering stops. A maze without any is always proven.

    `from_start` may hold the distances of an earlier proof with the same start and moves.
    """
    if items := len(task.waypoints) + len(task.bonuses):
        loader.is_worth_it(task.graph, passes=items)  # Now, so that loading does not use up the time limit.
    deadline = time.monotonic() + task.maze.settings.time_limit

    def timed() -> None:
        check_cancel()
        if time.monotonic() >= deadline:
            raise TimeoutError

    graph = task.graph
    from_start = from_start or Dijkstra(graph, [task.start])
    from_start.check_cancel = check_cancel
    lost = [graph.cell(stop) for stop in task.waypoints if from_start.nearest([stop]) is None]
    if lost:
        nouns = "waypoints" if len(lost) > 1 else "waypoint"
        return Proof(True, obstacle=f"the {nouns} {some(lost, 3)} cannot be reached")
    end = from_start.nearest(task.ends)
    if end is None:
        one_way = graph.jumps and (graph.forced or task.maze.settings.teleport_one_way)
        return Proof(True, obstacle="the end cannot be reached" if one_way else "the end is walled off")

    stops = [stop for stop in dict.fromkeys([*task.waypoints, *task.bonuses]) if from_start.nearest([stop]) is not None]
    if not stops:
        route = graph.with_pads(from_start.route_to(end))
        return Proof(True, price(graph, route, {}), route, [])
    try:
        tour = _measure(task, stops, from_start, timed)
    except TimeoutError:
        furthest = max(from_start.distance[cell] for cell in [end, *task.waypoints])
        return Proof(False, lower_bound=furthest + sum(task.bonuses.get(stop, 0) for stop in stops))
    best = _best_order(tour, deadline, timed)
    if best is None:
        return Proof(True, obstacle="the teleports allow no order that visits every waypoint and finishes")
    order = [stops[point - 1] for point in best.order]
    route = _walk(task, order, check_cancel)
    assert set(task.waypoints).issubset(route), "an order holds every waypoint"
    cost = price(graph, route, task.bonuses)
    proven = cost <= best.lower_bound + 1e-6
    return Proof(proven, cost, route, order, None if proven else best.lower_bound)


def _measure(task: RouteTask, stops: list[int], from_start: Dijkstra, check_cancel: CancelCheck) -> Tour:
    def distances(dijkstra: Dijkstra) -> list[float]:
        return [*(dijkstra.distance_to([stop]) for stop in stops), dijkstra.distance_to(task.ends)]

    def distances_from(stop: int) -> list[float]:
        check_cancel()
        return distances(Dijkstra(task.graph, [stop], check_cancel))

    distance = np.full((len(stops) + 2, len(stops) + 2), math.inf)
    distance[0, 1:] = distances(from_start)
    if loader.is_loaded and task.graph.size >= THREADS_FROM:  # Only compiled loops can run side by side.
        with ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1)) as threads:
            distance[1:-1, 1:] = list(threads.map(distances_from, stops))
    else:
        distance[1:-1, 1:] = list(map(distances_from, stops))
    value = np.array([0, *(task.bonuses.get(stop, 0) for stop in stops), 0], np.float64)
    return Tour(distance, value, np.array([False, *np.isin(stops, task.waypoints), False]))


def _best_order(tour: Tour, deadline: float, check_cancel: CancelCheck) -> Best | None:
    order = first_order(tour)
    if order is None:
        return None
    if tour.end - 1 <= HELD_KARP_MOST:
        order = held_karp(tour)
        return Best(order, tour.cost(order), tour.cost(order))

    from maze_viz.worlds.maze.optimum.cutting import solve_exactly  # HiGHS is slow to load.

    best = Best(order, tour.cost(order), tour.simple_bound())
    with suppress(TimeoutError):
        improve(tour, best, order, check_cancel)
        solve_exactly(tour, best, deadline, check_cancel)
    return best


def _walk(task: RouteTask, order: list[int], check_cancel: CancelCheck) -> list[int]:
    route = [task.start]
    for targets in [*({stop} for stop in order), task.ends]:
        dijkstra = Dijkstra(task.graph, route[-1:], check_cancel)
        target = dijkstra.nearest(targets)
        assert target is not None, "the order was made from finite distances"
        route += dijkstra.route_to(target)[1:]
    return task.graph.with_pads(route)
