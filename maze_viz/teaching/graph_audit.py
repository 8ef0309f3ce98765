"""Testing a heuristic on a graph, at every node and on every edge."""

import time
from collections.abc import Sequence

import numpy as np

from maze_viz.algorithms import Family
from maze_viz.graphs.task import GraphMoves, GraphTask
from maze_viz.optimum.distances import CancelCheck, Dijkstra
from maze_viz.runs.graph_run import GraphRun
from maze_viz.teaching.findings import SLACK, Audit, Inconsistency, Overestimate


def audit_graph(run: GraphRun, check_cancel: CancelCheck) -> Audit:
    timeline, moves, result = run.timeline, run.moves, Audit()
    while not (timeline.finished or timeline.legs):  # A plug-in may still be working out h.
        check_cancel()
        timeline.pull(0, time.monotonic() + 0.01)
    for leg in timeline.legs:
        every = np.arange(moves.size)
        h = leg.estimate.of(every).tolist()
        too_high, too_steep = overestimates(run.task, h), inconsistencies(moves, h)
        faults: list[Overestimate | Inconsistency] = [*too_high, *too_steep]
        for fault in faults:
            result.note(fault)
        index = run.graph.index
        result.mark_overestimated(0, np.isin(every, [index[each.state] for each in too_high]))
        result.bad_moves[0] = [(index[each.state], index[each.onward]) for each in too_steep]
        if run.algorithm.family is Family.BIDIRECTIONAL:
            from_start = Dijkstra(moves, [leg.start]).everywhere()
            result.backward_admissible = bool((leg.estimate_from_start.of(every) <= from_start + SLACK).all())
    return result


def overestimates(task: GraphTask, h: Sequence[float]) -> list[Overestimate]:
    true = Dijkstra(task.graph, task.ends, backward=True).everywhere().tolist()
    return [
        Overestimate(name, h[node], true[node])
        for node, name in enumerate(task.graph.names)
        if h[node] > true[node] + SLACK
    ]


def inconsistencies(moves: GraphMoves, h: Sequence[float]) -> list[Inconsistency]:
    return [
        Inconsistency(name, moves.name(child), h[node], cost, h[child])
        for node, name in enumerate(moves.names)
        for child, cost in moves.successors(node)
        if h[node] > cost + h[child] + SLACK
    ]
