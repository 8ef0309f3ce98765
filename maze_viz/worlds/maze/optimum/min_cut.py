"""Finding the groups of stops that a solution of the integer program leaves cut off."""

from collections.abc import Iterator

import numpy as np

from maze_viz.core.distances import Floats
from maze_viz.errors import CancelCheck

SLACK = 1e-4
Capacities = list[dict[int, float]]


def weak_groups(flow: Floats, visits: Floats, check_cancel: CancelCheck) -> Iterator[list[int]]:
    """A visited stop needs a way in and a way out, so twice its visit must be able to flow to the start and end."""
    capacities = [{other: row[other] for other in np.flatnonzero(row > SLACK).tolist()} for row in flow]
    covered: set[int] = set()
    for stop in (1 + np.argsort(-visits[1:-1], kind="stable")).tolist():
        if visits[stop] > SLACK and stop not in covered:
            check_cancel()
            if group := _cut_off([each.copy() for each in capacities], stop, 2 * visits[stop]):
                covered.update(group)
                yield group


def _cut_off(spare: Capacities, stop: int, needed: float) -> list[int]:
    """Send flow along shortest paths. If too little gets through, give the points that it can still reach."""
    terminals = 0, len(spare) - 1
    while needed > 10 * SLACK:
        came_from, reached = {stop: stop}, [stop]
        for point in reached:
            if point in terminals:
                break
            for other, capacity in spare[point].items():
                if capacity > SLACK and other not in came_from:
                    came_from[other] = point
                    reached.append(other)
        else:
            return reached
        path = []
        while point != stop:
            path.append((came_from[point], point))
            point = came_from[point]
        sent = min(spare[tail][head] for tail, head in path)
        for tail, head in path:
            spare[tail][head] -= sent
            spare[head][tail] += sent
        needed -= sent
    return []
