"""Testing a run's heuristic against true distances, on every cell and every move."""

import math
import time
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from maze_viz.core.algorithms import Family
from maze_viz.core.audit import SLACK, Audit, Inconsistency, Overestimate, audit_problem
from maze_viz.core.distances import Floats
from maze_viz.core.run import Run
from maze_viz.core.timeline.notes import Leg, wait_for
from maze_viz.core.timeline.search import Ints
from maze_viz.errors import CancelCheck
from maze_viz.search.facts import GaveUp
from maze_viz.worlds.maze.grid import DIRECTIONS
from maze_viz.worlds.maze.moves import MoveGraph
from maze_viz.worlds.maze.optimum.distances import Dijkstra
from maze_viz.worlds.maze.runs.item_heuristics import make_heuristic
from maze_viz.worlds.maze.runs.item_problem import ItemProblem
from maze_viz.worlds.maze.runs.states import FINISHED, ItemStates
from maze_viz.worlds.maze.task import RouteTask


def audit_states(run: Run, task: RouteTask, check_cancel: CancelCheck) -> Audit:
    """Under the plan `states`. What the general audit finds is marked on each layer's board."""
    states = ItemStates(task)  # Its own, since the run's may be in use on another thread.
    two_sided = run.algorithm.family is Family.BIDIRECTIONAL
    try:
        estimate = wait_for(make_heuristic(task.maze.settings.item_heuristic, task, states), check_cancel)
        problem = ItemProblem(task, states, estimate)
        result = audit_problem(problem, states.pairs, states.name, check_cancel, two_sided=two_sided)
    except GaveUp:
        return Audit(checked=False)
    too_high = defaultdict[int, list[int]](list)
    for cell, left in map(states.pairs.__getitem__, result.too_high):
        too_high[left].append(cell)
    for left, cells in too_high.items():
        result.mark_overestimated(left, np.isin(np.arange(task.graph.size), cells))
    for move in result.too_steep:
        (cell, left), (onward, left_after) = map(states.pairs.__getitem__, move)
        if left_after != FINISHED:
            result.bad_moves.setdefault(left, []).append((cell, onward))
    return result


def audit_cells(run: Run, task: RouteTask, check_cancel: CancelCheck) -> Audit:
    timeline, graph, result = run.timeline, task.graph, Audit()
    while not timeline.finished and (run.has_legs or not timeline.legs):
        check_cancel()
        timeline.pull(math.inf if run.has_legs else 0, time.monotonic() + 0.01)
    for number, leg in enumerate(timeline.legs):
        _audit_leg(result, run, task, number, check_cancel)
        if run.algorithm.family is Family.BIDIRECTIONAL:
            h = leg.estimates[1].table()
            true = Dijkstra(graph, [leg.start], check_cancel).everywhere()
            result.backward_admissible &= bool((h <= true + SLACK).all())
    return result


def _audit_leg(result: Audit, run: Run, task: RouteTask, number: int, check_cancel: CancelCheck) -> None:
    graph, leg, which = task.graph, run.timeline.legs[number], number if run.has_legs else None
    h = leg.estimates[0].table()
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
    # For most of a maze, it is quicker to work out h once for every cell.
    h = leg.estimates[0].table().take if 4 * len(cells) > graph.size else leg.estimates[0].of

    def failing(sources: Ints, targets: Ints, move_costs: Floats) -> tuple[Ints, Ints, Floats]:
        fails = h(sources) - h(targets) > move_costs + SLACK
        return sources[fails], targets[fails], move_costs[fails]

    for bit, dx, dy in DIRECTIONS.values():
        sources = cells[~is_irregular & (exits[cells] & bit > 0)]
        targets = sources + dy * graph.width + dx
        yield failing(sources, targets, costs[targets] * math.hypot(dx, dy))
    if moves := [(cell, *move) for cell in cells[is_irregular].tolist() for move in graph.irregular[cell]]:
        yield failing(*map(np.array, zip(*moves, strict=True)))
