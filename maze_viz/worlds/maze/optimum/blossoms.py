"""Finding where a fractional solution breaks parity, as it does round the forks of a maze.

A route crosses the edge of any group of points an even number of times, or an odd number if the group holds
just one of the start and the end. A solution that is close to crossing it the wrong number of times can be cut off.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maze_viz.core.distances import Floats
from maze_viz.worlds.maze.optimum.min_cut import SLACK
from maze_viz.worlds.maze.regions import components

Ints = NDArray[Any]
# Groups are joined by fractional links: those further than a threshold from both 0 and 1. The search is made with
# two thresholds, because the higher one gives smaller groups and so finds other cuts.
_LEAST_DOUBTS = SLACK, 0.3
_MOST_DOUBT_ACROSS = 0.95  # At 1 the cut would hold already.


def blossoms(points: int, tails: Ints, heads: Ints, used: Floats) -> Iterator[tuple[Ints, Ints]]:
    """Groups, each with some of the links across its edge. No route crosses by exactly those."""
    doubt = np.minimum(used, 1 - used)
    seen: set[bytes] = set()
    for least in _LEAST_DOUBTS:
        labels = components(points, tails[doubt > least], heads[doubt > least])
        for label in np.unique(labels[tails[doubt > least]]):
            inside = labels == label
            across = np.flatnonzero(inside[tails] != inside[heads])
            taken = used[across] > 0.5
            wrong_parity = (taken.sum() + inside[[0, -1]].sum()) % 2
            if wrong_parity and doubt[across].sum() < _MOST_DOUBT_ACROSS and across.tobytes() not in seen:
                seen.add(across.tobytes())
                yield np.flatnonzero(inside), across[taken]
