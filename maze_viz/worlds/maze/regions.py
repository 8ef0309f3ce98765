"""Which cells are connected by walking."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from maze_viz.worlds.maze.grid import EAST, SOUTH, Grid


def regions(grid: Grid) -> NDArray[Any]:
    """For each cell, the lowest flat index in its region. A solid cell is a region by itself."""
    east, south = np.flatnonzero(grid.exits & EAST), np.flatnonzero(grid.exits & SOUTH)
    first = np.concatenate([east, south]).astype(np.int32)
    second = np.concatenate([east + 1, south + grid.width]).astype(np.int32)
    return components(grid.width * grid.height, first, second).reshape(grid.height, grid.width)


def components(count: int, first: NDArray[Any], second: NDArray[Any]) -> NDArray[Any]:
    """For each of `count` points, the lowest one that the links from `first` to `second` join it to."""
    label = np.arange(count, dtype=np.int32)
    while len(first):
        # Hook each label onto the lowest beside it, then shorten every chain of hooks.
        np.minimum.at(label, np.maximum(first, second), np.minimum(first, second))
        while not np.array_equal(label, shorter := label[label]):
            label = shorter
        first, second = label[first], label[second]
        apart = first != second
        first, second = first[apart], second[apart]
    return label


def count_loops(grid: Grid, region_count: int) -> int:
    """Independent loops: the passages beyond those of a spanning forest."""
    passages = np.count_nonzero(grid.exits & EAST) + np.count_nonzero(grid.exits & SOUTH)
    return int(passages - np.count_nonzero(grid.costs) + region_count)
