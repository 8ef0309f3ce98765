"""A maze's moves as flat arrays, which is the form that a compiled loop can read."""

import itertools
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numba.types import Tuple, f8, i8, u1, u2
from numpy.typing import NDArray

from maze_viz.worlds.maze.moves import MoveGraph

MASKS = 256  # The first rows, one for each mask of exits. Each cell that a teleport affects has a later row to itself.

MOVES = Tuple((u2[::1], i8[::1], i8[::1], f8[::1], u1[::1]))  # The type of a `MoveArrays` as a plain tuple.


class MoveArrays(NamedTuple):
    rows: NDArray[np.uint16]  # Per cell.
    firsts: NDArray[np.int64]  # Per row, the index of its first move. The next row's is where its moves stop.
    offsets: NDArray[np.int64]  # Per move, what it adds to the cell's index.
    lengths: NDArray[np.float64]  # Per move. In a later row this is the whole cost, terrain included.
    costs: NDArray[np.uint8]  # Per cell, the cost of entering it.


@lru_cache(maxsize=2)  # A proof or a run in legs asks again and again.
def move_arrays(graph: MoveGraph, *, backward: bool) -> tuple[NDArray[Any], ...]:
    """`backward` gives the moves into each cell."""
    special = set(graph.irregular)
    if backward:
        special |= {cell + step for cell in graph.irregular for step, _ in graph.walks_by_mask[graph.exits[cell]]}
        special |= {target for moves in graph.irregular.values() for target, _ in moves}
    moves_of = graph.predecessors if backward else graph.successors
    table = [*graph.walks_by_mask, *([(other - cell, cost) for other, cost in moves_of(cell)] for cell in special)]
    rows = np.frombuffer(graph.exits, np.uint8).astype(np.uint16)
    rows[list(special)] = range(MASKS, len(table))
    moves = np.fromiter(itertools.chain.from_iterable(itertools.chain.from_iterable(table)), np.float64)
    firsts = np.cumsum([0, *map(len, table)], dtype=np.int64)
    costs = np.frombuffer(graph.costs, np.uint8).copy()  # To Numba, a read-only array is another type.
    return tuple(MoveArrays(rows, firsts, moves[::2].astype(np.int64), moves[1::2].copy(), costs))
