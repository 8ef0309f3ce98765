"""Testing a run's heuristic against true distances, on every cell and every move."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from maze_viz.algorithms import Family
from maze_viz.maze import Cell, MoveGraph
from maze_viz.maze.grid import DIRECTIONS
from maze_viz.maze.heuristics import Floats
from maze_viz.optimum.distances import CancelCheck, Dijkstra, never_cancel
from maze_viz.runs.run import Run
from maze_viz.timeline.notes import Leg
from maze_viz.timeline.search import Ints

SLACK = 1e-7  # Sums along a long route gather more error than one comparison in a search.


@dataclass(frozen=True)
class Overestimate:
    cell: Cell
    h: float
    true: float


@dataclass(frozen=True)
class Inconsistency:
    cell: Cell
    onward: Cell
    h: float
    cost: float
    h_onward: float

    @property
    def excess(self) -> float:
        return self.h - self.cost - self.h_onward


@dataclass
class Audit:
    worst: Overestimate | None = None
    worst_move: Inconsistency | None = None
    backward_admissible: bool = True
    _packed: dict[int, NDArray[np.uint8]] = field(default_factory=dict)

    @property
    def admissible(self) -> bool:
        return self.worst is None

    @property
    def consistent(self) -> bool:
        """That also asks for h = 0 at the goals, and the two together make h admissible."""
        return self.worst_move is None and self.admissible

    def overestimated(self, leg: int, size: int) -> NDArray[np.bool_]:
        """Per cell, whether h is above the true distance on a leg."""
        if leg not in self._packed:
            return np.zeros(size, bool)
        return np.unpackbits(self._packed[leg], count=size).view(bool)

    def add(self, graph: MoveGraph, number: int, leg: Leg, check_cancel: CancelCheck) -> None:
        h = leg.estimate.of(np.arange(graph.size))
        true = _distances(Dijkstra(graph, leg.targets, check_cancel, backward=True))
        standing = _can_stand(graph, leg.start, np.arange(graph.size))
        excess = np.where(standing, h - true, -math.inf)
        if excess.max() > SLACK:
            self._packed[number] = np.packbits(excess > SLACK)
            cell = int(excess.argmax())
            if self.worst is None or excess[cell] > self.worst.h - self.worst.true:
                self.worst = Overestimate(graph.cell(cell), float(h[cell]), float(true[cell]))
        for sources, targets, costs in inconsistent_moves(graph, leg, np.flatnonzero(standing)):
            check_cancel()
            if len(sources):
                index = (h[sources] - h[targets] - costs).argmax()
                source, target = sources[index], targets[index]
                move = Inconsistency(
                    graph.cell(source), graph.cell(target), h.item(source), costs.item(index), h.item(target)
                )
                if self.worst_move is None or move.excess > self.worst_move.excess:
                    self.worst_move = move


def can_audit(run: Run) -> bool:
    """The greedy plan's h counts bonuses and later legs, so it is no estimate of a distance."""
    return run.algorithm.uses_h and (run.order is not None or not run.maze.has_stops)


def audit(run: Run, check_cancel: CancelCheck = never_cancel) -> Audit:
    timeline, graph, result = run.timeline, run.graph, Audit()
    while not timeline.finished and (run.maze.has_stops or not timeline.legs):
        check_cancel()
        timeline.pull(math.inf if run.maze.has_stops else 0, time.monotonic() + 0.01)
    for number, leg in enumerate(timeline.legs):
        result.add(graph, number, leg, check_cancel)
        if run.algorithm.family is Family.BIDIRECTIONAL:
            h = leg.estimate_from_start.of(np.arange(graph.size))
            result.backward_admissible &= bool(
                (h <= _distances(Dijkstra(graph, [leg.start], check_cancel)) + SLACK).all()
            )
    return result


def _distances(dijkstra: Dijkstra) -> Floats:
    dijkstra.nearest([])
    return np.frombuffer(dijkstra.distance, np.float64)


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
