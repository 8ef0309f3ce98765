"""The loop of `optimum.distances.Dijkstra`, compiled. Like that, it shares no code with the searches."""

from heapq import heappop, heappush
from typing import Any

import numpy as np
from numba import njit
from numba.types import b1, f8, i4, i8
from numpy.typing import NDArray

from maze_viz.worlds.maze.compiled.move_arrays import MOVES

Array = NDArray[Any]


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
    # An entry is (distance, age, cell). Those that come in order wait in a queue, which is quicker than the heap.
    queue = [(waiting[age, 0], age, int(waiting[age, 1])) for age in range(len(waiting))]
    heap, head, age = queue[:0], 0, len(queue)
    for _ in range(most):
        from_heap = len(heap) > 0 and (head == len(queue) or heap[0] < queue[head])
        if not from_heap and head == len(queue):
            break
        level, _, cell = heap[0] if from_heap else queue[head]
        if level >= limit:
            break
        if from_heap:
            heappop(heap)
        else:
            head += 1
        if distance[cell] < level:
            continue
        row = rows[cell]
        for move in range(firsts[row], firsts[row + 1]):
            neighbour = cell + offsets[move]
            onward = level + lengths[move] * (costs[cell if backward else neighbour] if row < 256 else 1)
            if onward < distance[neighbour] - tolerance:
                distance[neighbour], came_from[neighbour] = onward, cell
                if head == len(queue) or onward >= queue[-1][0]:
                    queue.append((onward, age, neighbour))
                else:
                    heappush(heap, (onward, age, neighbour))
                age += 1
                if is_wanted[neighbour] and onward < limit:
                    found, limit = neighbour, onward

    for entry in queue[head:]:
        heappush(heap, entry)
    waiting = np.empty((len(heap), 2))
    for index in range(len(waiting)):
        waiting[index, 0], _, waiting[index, 1] = heappop(heap)
    return waiting, found, limit
