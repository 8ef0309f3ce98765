"""Testing a run's heuristic against true distances, on every cell and every move."""

import math
import time
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from maze_viz.maze import Cell, MoveGraph
from maze_viz.maze.grid import DIRECTIONS
from maze_viz.maze.heuristics import Floats
from maze_viz.optimum.distances import CancelCheck, Dijkstra, never_cancel
from maze_viz.runs.legs import Leg
from maze_viz.runs.run import Run

SLACK = 1e-7  # Sums along a long route gather more error than one comparison in a search.


@dataclass(frozen=True)
class Overestimate:
    cell: Cell
    h: float
    true: float


@dataclass
class Audit:
    consistent: bool = True
    worst: Overestimate | None = None
    backward_admissible: bool = True
    _packed: dict[int, NDArray[np.uint8]] = field(default_factory=dict)

    @property
    def admissible(self) -> bool:
        return self.worst is None

    def overestimated(self, leg: int, size: int) -> NDArray[np.bool_]:
        """Per cell, whether h is above the true distance on a leg."""
        if leg not in self._packed:
            return np.zeros(size, bool)
        return np.unpackbits(self._packed[leg], count=size).view(bool)

    def add(self, graph: MoveGraph, number: int, leg: Leg, check_cancel: CancelCheck) -> None:
        h = leg.estimate.of(np.arange(graph.size))
        true = _distances(Dijkstra(graph, leg.targets, check_cancel, backward=True))
        standing = _can_stand(graph, leg.start)
        excess = np.where(standing, h - true, -math.inf)
        if excess.max() > SLACK:
            self._packed[number] = np.packbits(excess > SLACK)
            cell = int(excess.argmax())
            if self.worst is None or excess[cell] > self.worst.h - self.worst.true:
                self.worst = Overestimate(graph.cell(cell), float(h[cell]), float(true[cell]))
        self.consistent &= self.admissible and _is_consistent(graph, h, standing)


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
        if run.algorithm.two_sided:
            h = leg.estimate_from_start.of(np.arange(graph.size))
            result.backward_admissible &= bool(
                (h <= _distances(Dijkstra(graph, [leg.start], check_cancel)) + SLACK).all()
            )
    return result


def _distances(dijkstra: Dijkstra) -> Floats:
    dijkstra.nearest([])
    return np.frombuffer(dijkstra.distance, np.float64)


def _can_stand(graph: MoveGraph, start: int) -> NDArray[np.bool_]:
    standing = np.frombuffer(graph.costs, np.uint8) > 0
    if graph.forced:
        standing[list(graph.jumps.keys() - {start, *graph.jumps.values()})] = False
    return standing


def _is_consistent(graph: MoveGraph, h: Floats, standing: NDArray[np.bool_]) -> bool:
    """No move lowers h by more than it costs."""
    costs, exits = np.frombuffer(graph.costs, np.uint8), np.frombuffer(graph.exits, np.uint8)
    regular = standing.copy()
    regular[list(graph.irregular)] = False
    for bit, dx, dy in DIRECTIONS.values():
        cells = np.flatnonzero(regular & (exits & bit > 0))
        onward = cells + dy * graph.width + dx
        if (h[cells] - h[onward] > costs[onward] * math.hypot(dx, dy) + SLACK).any():
            return False
    moves = ((cell, *move) for cell, moves in graph.irregular.items() if standing[cell] for move in moves)
    return all(h[cell] - h[onward] <= cost + SLACK for cell, onward, cost in moves)
