"""The loop of `optimum.distances.Dijkstra`, compiled. Like that, it shares no code with the searches."""

from heapq import heappop, heappush
from typing import Any

import numpy as np
from numba import njit
from numba.types import b1, f8, i4, i8
from numpy.typing import NDArray

from maze_viz.worlds.maze.compiled.move_arrays import MOVES

Array = NDArray[Any]

_MOST_MOVES = 9  # Eight neighbours and a teleport.


@njit((MOVES, b1, f8[::1], i4[::1], f8[:, ::1], b1[::1], i8, f8, f8, i8), cache=True, nogil=True)
def settle(
    moves: tuple[Array, ...],
    backward: bool,
    distance: Array,
    came_from: Array,
    waiting: Array,
    is_wanted: Array,
    found: int,
    limit: float,
    tolerance: float,
    most: int,
) -> tuple[Array, int, float]:
    """Take up to `most` cells that are nearer than `limit`, which is the distance of `found`.

    `waiting` has a row (distance, cell) for each waiting cell, in order. Returns that, `found` and `limit` anew.
    """
    rows, firsts, offsets, lengths, costs = moves
    # Cells wait in one linked list per distance. `levels` is a heap of the distances, each with its list's first entry.
    room = len(waiting) + _MOST_MOVES * most
    cells, following, last_of = np.empty(room, np.int32), np.empty(room, np.int32), np.empty(room, np.int32)
    levels, first_at = [(0.0, 0)][:0], {-1.0: -1}
    count, latest_level, latest_first = 0, -1.0, -1

    def add(cell: int, level: float) -> None:
        nonlocal count, latest_level, latest_first
        if level != latest_level:  # Often it is the same, which saves looking it up.
            latest_level, latest_first = level, first_at.setdefault(level, count)
        if latest_first == count:
            heappush(levels, (level, count))
        else:
            following[last_of[latest_first]] = count
        cells[count], following[count], last_of[latest_first] = cell, -1, count
        count += 1

    for index in range(len(waiting)):
        add(int(waiting[index, 1]), waiting[index, 0])
    while most and levels and levels[0][0] < limit:
        level, entry = heappop(levels)
        while most and entry >= 0:
            cell, most = cells[entry], most - 1
            row = rows[cell]
            for move in range(firsts[row], firsts[row + 1] if level <= distance[cell] else 0):
                neighbour = cell + offsets[move]
                onward = level + lengths[move] * (costs[cell if backward else neighbour] if row < 256 else 1)
                if onward < distance[neighbour] - tolerance:
                    distance[neighbour], came_from[neighbour] = onward, cell
                    add(neighbour, onward)
                    if is_wanted[neighbour] and onward < limit:
                        found, limit = neighbour, onward
            entry = following[entry]
        del first_at[level]
        if entry >= 0:
            heappush(levels, (level, entry))

    waiting, count = np.empty((count, 2)), 0
    for level, entry in sorted(levels):
        while entry >= 0:
            waiting[count, 0], waiting[count, 1] = level, cells[entry]
            entry, count = following[entry], count + 1
    return waiting[:count], found, limit
