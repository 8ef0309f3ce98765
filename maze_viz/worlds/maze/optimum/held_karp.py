"""The Held-Karp dynamic program: exact, and the quickest way for a few stops."""

import numpy as np

from maze_viz.worlds.maze.optimum.tour import Tour


def held_karp(tour: Tour) -> list[int]:
    """The cheapest order. There must be one."""
    count = tour.end - 1
    between = tour.distance[1:-1, 1:-1] + tour.value[1:-1]
    subsets = np.arange(1 << count)
    sizes = np.bitwise_count(subsets)
    # cost[subset, last]: the cheapest way from the start through the subset that finishes on `last`.
    cost = np.full((1 << count, count), np.inf)
    cost[1 << np.arange(count), np.arange(count)] = tour.distance[0, 1:-1] + tour.value[1:-1]
    for size in range(2, count + 1):
        layer = subsets[sizes == size]
        for last in range(count):
            holding = layer[layer >> last & 1 == 1]
            cost[holding, last] = (cost[holding ^ 1 << last] + between[:, last]).min(axis=1)

    required = sum(1 << stop for stop in range(count) if tour.required[stop + 1])
    totals = cost + tour.distance[1:-1, tour.end]
    totals[subsets & required != required] = np.inf
    if not required and tour.distance[0, tour.end] <= totals.min(initial=np.inf):
        return []
    subset, last = divmod(int(totals.argmin()), count)
    order = [last]
    while subset := subset ^ 1 << last:
        last = int((cost[subset] + between[:, last]).argmin())
        order.append(last)
    return [stop + 1 for stop in reversed(order)]
