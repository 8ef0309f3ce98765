"""Exact costs in any problem. This shares no code with the searches, so that it can check them."""

import itertools
import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from heapq import heappop, heappush
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maze_viz.errors import CancelCheck, never_cancel

Floats = NDArray[np.float64]
Moves = Callable[[Any], Iterable[Sequence[Any]]]  # From a state to its moves, each as (state, cost, …).


class Wave:
    """Dijkstra's algorithm from some states, one state at a time."""

    def __init__(self, sources: Iterable[Hashable], moves: Moves) -> None:
        self.cost: dict[Any, float] = dict.fromkeys(sources, 0)  # Of the cheapest way found so far.
        self.came_from: dict[Any, tuple[Any, float]] = {}  # With the cost of that move.
        self._moves, self._ages = moves, itertools.count()
        self.waiting: list[tuple[float, int, Any]] = [(0, next(self._ages), source) for source in self.cost]

    @property
    def radius(self) -> float:
        """Every state that is nearer than this has its true cost."""
        return self.waiting[0][0] if self.waiting else math.inf

    def advance(self) -> list[Any]:
        """Go on from the nearest waiting state. Returns the states to which that is a cheaper way."""
        cost, _, state = heappop(self.waiting)
        improved = []
        for onward, step, *_ in self._moves(state) if cost == self.cost[state] else ():
            if cost + step < self.cost.get(onward, math.inf):
                self.cost[onward], self.came_from[onward] = cost + step, (state, step)
                heappush(self.waiting, (cost + step, next(self._ages), onward))
                improved.append(onward)
        return improved

    def way_back(self, state: Hashable) -> list[tuple[Any, float]]:
        """Each state on the way to a source, with the cost of the move between it and the one before."""
        way = []
        while state in self.came_from:
            way.append(self.came_from[state])
            state = way[-1][0]
        return way


def costs_from(sources: Iterable[Hashable], moves: Moves, check_cancel: CancelCheck = never_cancel) -> dict[Any, float]:
    """Of every state that can be reached."""
    wave = Wave(sources, moves)
    while wave.waiting:
        check_cancel()
        wave.advance()
    return wave.cost


def total(costs: Iterable[float]) -> float:
    """A route's cost, which is the same in whatever order its moves are added up."""
    cost = math.fsum(costs)
    return int(cost) if cost.is_integer() else cost
