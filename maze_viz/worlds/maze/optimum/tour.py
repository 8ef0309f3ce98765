"""Choosing and ordering stops, given the distances between them: the problem and a quick answer."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from maze_viz.core.distances import Floats
from maze_viz.errors import CancelCheck
from maze_viz.search.rules import TOLERANCE

SHAKES = 10


class Tour(NamedTuple):
    """Point 0 is the start, the last is the end, and those between are stops. Distances are directed."""

    distance: Floats
    value: Floats
    required: NDArray[np.bool_]

    @property
    def end(self) -> int:
        return len(self.value) - 1

    def cost(self, order: Sequence[int]) -> float:
        """Infinite for an order that cannot be walked or that skips a required stop."""
        points = [0, *order, self.end]
        if self.required[points].sum() < self.required.sum():
            return math.inf
        return float(self.distance[points[:-1], points[1:]].sum() + self.value[points].sum())

    def simple_bound(self) -> float:
        """No tour is shorter than the way through any one required stop, or gains more than every bonus."""
        through = (self.distance[0] + self.distance[:, self.end])[self.required]
        return float(max(self.distance[0, self.end], through.max(initial=0)) + self.value.sum())


@dataclass
class Best:
    """The best order so far and what is known of the optimum. Solvers improve it as they go."""

    order: list[int]
    cost: float
    lower_bound: float

    @property
    def proven(self) -> bool:
        return self.cost <= self.lower_bound + 1e-6

    def offer(self, tour: Tour, order: list[int]) -> None:
        cost = tour.cost(order)
        if cost < self.cost - TOLERANCE:
            self.order, self.cost = order, cost


def first_order(tour: Tour) -> list[int] | None:
    """Some order of the required stops, or None if one-way moves allow none.

    Reachability is transitive, so a stop that fits nowhere in this order fits in no other either.
    """
    order: list[int] = []
    for stop in np.flatnonzero(tour.required).tolist():
        place, extra = _cheapest_place(tour, order, stop)
        if extra == math.inf:
            return None
        order.insert(place, stop)
    return order


def improve(tour: Tour, best: Best, order: list[int], check_cancel: CancelCheck) -> None:
    """Local search from `order`: move, add or drop one stop, or reverse a stretch, while that helps."""
    cost = math.inf
    while tour.cost(order) < cost - TOLERANCE:
        cost = tour.cost(order)
        best.offer(tour, order)
        for stop in range(1, tour.end):
            check_cancel()
            order = [other for other in order if other != stop]
            place, extra = _cheapest_place(tour, order, stop)
            if tour.required[stop] or extra + tour.value[stop] < 0:
                order.insert(place, stop)
        for first in range(len(order) - 1):
            check_cancel()
            order = _best_reversal(tour, order, first)


def shake(tour: Tour, best: Best, rng: random.Random, check_cancel: CancelCheck) -> None:
    """Escape a local optimum: swap two stretches of the best order (a double-bridge move), then improve again."""
    for _ in range(SHAKES):
        order = best.order
        a, b, c = sorted(rng.randint(0, len(order)) for _ in range(3))
        improve(tour, best, order[:a] + order[b:c] + order[a:b] + order[c:], check_cancel)


def _cheapest_place(tour: Tour, order: list[int], stop: int) -> tuple[int, float]:
    before, after = [0, *order], [*order, tour.end]
    extra = tour.distance[before, stop] + tour.distance[stop, after] - tour.distance[before, after]
    return int(extra.argmin()), float(extra.min())


def _best_reversal(tour: Tour, order: list[int], first: int) -> list[int]:
    """Reverse the stretch beginning at `first` that saves most, if any does."""
    points = np.array([0, *order, tour.end][first:])
    before, head, tails, afters = points[0], points[1], points[2:-1], points[3:]
    distance = tour.distance
    inside = np.cumsum(distance[tails, points[1:-2]] - distance[points[1:-2], tails])
    change = (
        inside + distance[before, tails] + distance[head, afters] - distance[before, head] - distance[tails, afters]
    )
    if change.min() >= -TOLERANCE:
        return order
    last = first + int(change.argmin()) + 2
    return order[:first] + order[first:last][::-1] + order[last:]
