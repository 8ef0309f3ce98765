"""Testing a run's heuristic against true distances, on every cell and every move."""

import math
import time
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from maze_viz.algorithms import Family
from maze_viz.maze import MoveGraph
from maze_viz.maze.grid import DIRECTIONS
from maze_viz.maze.heuristics import Floats
from maze_viz.optimum.distances import CancelCheck, Dijkstra, never_cancel
from maze_viz.runs.graph_run import GraphRun
from maze_viz.runs.maze_run import MazeRun
from maze_viz.runs.run import Run
from maze_viz.teaching.findings import SLACK, Audit, Inconsistency, Overestimate
from maze_viz.teaching.graph_audit import audit_graph
from maze_viz.teaching.state_audit import audit_states
from maze_viz.timeline.notes import Leg
from maze_viz.timeline.search import Ints


def can_audit(run: Run) -> bool:
    """Among bonuses, the greedy plan's h counts their values and later legs, so it is no estimate of a distance."""
    return run.algorithm.uses_h and not (run.plan == "greedy" and run.task.bonuses)


def audit(run: Run, check_cancel: CancelCheck = never_cancel) -> Audit:
    if isinstance(run, GraphRun):
        return audit_graph(run, check_cancel)
    assert isinstance(run, MazeRun)
    if run.plan == "states":
        return audit_states(run, check_cancel)
    timeline, graph, result = run.timeline, run.graph, Audit()
    while not timeline.finished and (run.has_legs or not timeline.legs):
        check_cancel()
        timeline.pull(math.inf if run.has_legs else 0, time.monotonic() + 0.01)
    for number, leg in enumerate(timeline.legs):
        _audit_leg(result, run, number, check_cancel)
        if run.algorithm.family is Family.BIDIRECTIONAL:
            h = leg.estimate_from_start.of(np.arange(graph.size))
            true = Dijkstra(graph, [leg.start], check_cancel).everywhere()
            result.backward_admissible &= bool((h <= true + SLACK).all())
    return result


def _audit_leg(result: Audit, run: MazeRun, number: int, check_cancel: CancelCheck) -> None:
    graph, leg, which = run.graph, run.timeline.legs[number], number if run.has_legs else None
    h = leg.estimate.of(np.arange(graph.size))
    true = Dijkstra(graph, leg.targets, check_cancel, backward=True).everywhere()
    standing = _can_stand(graph, leg.start, np.arange(graph.size))
    excess = np.where(standing, h - true, -math.inf)
    if excess.max() > SLACK:
        cell = int(excess.argmax())
        result.mark_overestimated(number, excess > SLACK)
        result.note(Overestimate(graph.name(cell), h.item(cell), true.item(cell), which))
    for sources, targets, costs in inconsistent_moves(graph, leg, np.flatnonzero(standing)):
        check_cancel()
        if len(sources):
            worst = (h[sources] - h[targets] - costs).argmax()
            source, target = sources[worst], targets[worst]
            numbers = h.item(source), costs.item(worst), h.item(target)
            result.note(Inconsistency(graph.name(source), graph.name(target), *numbers, which))


def _can_stand(graph: MoveGraph, start: int, cells: Ints) -> NDArray[np.bool_]:
    """No search stands on a wall, or on a forced pad that it neither starts nor lands on."""
    standing: NDArray[np.bool_] = np.frombuffer(graph.costs, np.uint8)[cells] > 0
    if graph.forced:
        standing &= ~np.isin(cells, list(graph.jumps.keys() - {start, *graph.jumps.values()}))
    return standing


def inconsistent_moves(graph: MoveGraph, leg: Leg, cells: Ints) -> Iterator[tuple[Ints, Ints, Floats]]:
    """Of the moves out of some cells, those that lower h by more than they cost: arrays of from, to and cost."""
    costs, exits = np.frombuffer(graph.costs, np.uint8), np.frombuffer(graph.exits, np.uint8)
    cells = cells[_can_stand(graph, leg.start, cells)]
    is_irregular = np.isin(cells, list(graph.irregular))
    h = _h_table(graph, leg, cells)

    def failing(sources: Ints, targets: Ints, move_costs: Floats) -> tuple[Ints, Ints, Floats]:
        fails = h(sources) - h(targets) > move_costs + SLACK
        return sources[fails], targets[fails], move_costs[fails]

    for bit, dx, dy in DIRECTIONS.values():
        sources = cells[~is_irregular & (exits[cells] & bit > 0)]
        targets = sources + dy * graph.width + dx
        yield failing(sources, targets, costs[targets] * math.hypot(dx, dy))
    if moves := [(cell, *move) for cell in cells[is_irregular].tolist() for move in graph.irregular[cell]]:
        yield failing(*map(np.array, zip(*moves, strict=True)))


def _h_table(graph: MoveGraph, leg: Leg, cells: Ints) -> Callable[[Ints], Floats]:
    """For most of a maze, it is quicker to work out h once for every cell."""
    return leg.estimate.of(np.arange(graph.size)).take if 4 * len(cells) > graph.size else leg.estimate.of
