"""Estimates of the cost that remains.

Every heuristic here has one shape: the least, over some anchor cells, of the distance to the anchor plus
what is thought to remain from there. An end is an anchor with nothing left; a pad is one with the rest
of the way through its twin.
"""

import math
from array import array
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maze_viz.core.distances import Floats
from maze_viz.worlds.maze.moves import MoveGraph
from maze_viz.worlds.maze.problem import Heuristic

Anchors = dict[int, float]
_MOST_AT_ONCE = 500_000  # Distances worked out in one go. It bounds the memory and the pause.
_FEW_ANCHORS = 250  # With more, working out h for every cell takes longer than most plain searches.

DISTANCES: dict[str, Callable[[NDArray[Any], NDArray[Any]], NDArray[Any]]] = {
    "manhattan": lambda dx, dy: dx + dy,
    "euclidean": lambda dx, dy: np.sqrt(dx * dx + dy * dy),
    "octile": lambda dx, dy: abs(dx - dy) + math.sqrt(2) * np.minimum(dx, dy),
    "chebyshev": np.maximum,
    "zero": lambda dx, dy: 0 * (dx + dy),
}


class Estimate:
    """h for any cell. `targets` and `pads` are its anchors, each with what is thought to remain from there."""

    def __init__(self, graph: MoveGraph, distance: str, targets: Anchors, pads: Anchors | None = None) -> None:
        self.targets, self.pads = targets, pads or {}
        anchors = targets | {pad: min(rest, targets.get(pad, math.inf)) for pad, rest in self.pads.items()}
        self._width, self._height = graph.width, graph.height
        self._distance = DISTANCES[distance]
        self._ys, self._xs = np.divmod(np.array(list(anchors), np.int64), graph.width)
        self._remaining = np.array(list(anchors.values()), np.float64)

    def at(self, cell: int) -> float:
        return float(self.of(np.array([cell]))[0])

    def distances(self, cell: int, others: Iterable[int]) -> list[float]:
        """The plain distance from a cell to each of some others."""
        (y, x), (ys, xs) = divmod(cell, self._width), np.divmod(np.fromiter(others, np.int64), self._width)
        distances: list[float] = self._distance(abs(xs - x), abs(ys - y)).tolist()
        return distances

    def lookup(self) -> Heuristic:
        """`at`, made fast for a search: a table of every cell, or where that is slow to make, of each row met."""
        width, xs = self._width, np.arange(self._width)
        if width * self._height * len(self._xs) <= _MOST_AT_ONCE:
            return array("d", self.table().tobytes()).__getitem__
        rows: dict[int, array[float]] = {}

        def by_rows(cell: int) -> float:
            y = cell // width
            if y not in rows:
                rows[y] = array("d", self._of(xs, np.array(y)).tobytes())
            return rows[y][cell % width]

        return by_rows

    @property
    def has_quick_table(self) -> bool:
        return len(self._xs) <= _FEW_ANCHORS

    def table(self) -> Floats:
        """h for every cell."""
        return self._of(np.arange(self._width), np.arange(self._height)[:, None]).ravel()

    def of(self, cells: NDArray[Any]) -> Floats:
        """h for an array of cells, of any shape."""
        ys, xs = np.divmod(cells, self._width)
        return self._of(xs, ys)

    def _of(self, xs: NDArray[Any], ys: NDArray[Any]) -> Floats:
        if len(self._xs) == 1:
            return np.asarray(self._distance(abs(xs - self._xs[0]), abs(ys - self._ys[0])) + self._remaining[0])
        least = np.full(np.broadcast_shapes(xs.shape, ys.shape), math.inf)
        batch = max(1, _MOST_AT_ONCE // max(1, least.size))
        for first in range(0, len(self._xs), batch):
            some = (slice(first, first + batch), *[None] * least.ndim)  # The anchors lie along a new first axis.
            through = self._distance(abs(xs - self._xs[some]), abs(ys - self._ys[some])) + self._remaining[some]
            np.minimum(least, through.min(axis=0) if len(through) > 1 else through[0], out=least)
        return least


class TableEstimate(Estimate):
    """h given cell by cell, as a student's heuristic is."""

    def __init__(self, values: Sequence[float]) -> None:
        self._values = np.array(values, np.float64)

    has_quick_table = True

    def lookup(self) -> Heuristic:
        return array("d", self._values.tobytes()).__getitem__

    def table(self) -> Floats:
        return self._values

    def of(self, cells: NDArray[Any]) -> Floats:
        return np.take(self._values, cells)


def estimate(graph: MoveGraph, distance: str, teleports: str, targets: Anchors, *, backward: bool = False) -> Estimate:
    """h to the nearest of `targets`, each with a sum added. `backward` estimates the way from them."""
    direct = Estimate(graph, distance, targets)
    jumps = {twin: pad for pad, twin in graph.jumps.items()} if backward else graph.jumps
    if not jumps or teleports == "ignore":
        return direct
    pads = np.array(list(jumps))
    twins = np.array(list(jumps.values()))
    if teleports == "one-jump":
        through = np.minimum(direct.of(pads), direct.of(twins))
    else:
        through = _chained(graph, distance, pads, twins, direct.of(twins))
    return Estimate(graph, distance, targets, dict(zip(jumps, through.tolist(), strict=True)))


def _chained(graph: MoveGraph, distance: str, pads: NDArray[Any], twins: NDArray[Any], onward: Floats) -> Floats:
    """What remains on taking each pad's jump, when any number of further jumps may follow."""
    (pad_y, pad_x), (twin_y, twin_x) = np.divmod(pads, graph.width), np.divmod(twins, graph.width)
    twin_to_pad = DISTANCES[distance](abs(twin_x[:, None] - pad_x), abs(twin_y[:, None] - pad_y))
    through: Floats = graph.jump_cost + onward
    while True:
        shorter = np.minimum(through, graph.jump_cost + (twin_to_pad + through).min(axis=1))
        if np.array_equal(shorter, through):
            return through
        through = shorter
