"""Exact distances. This shares no code with the searches, so that it can check them."""

import math
from array import array
from collections.abc import Collection, Iterable
from functools import cached_property
from heapq import heappop, heappush

import numpy as np
from numpy.typing import NDArray

from maze_viz.errors import CancelCheck, never_cancel
from maze_viz.search.rules import TOLERANCE
from maze_viz.worlds.maze.compiled.loader import loader
from maze_viz.worlds.maze.moves import MoveGraph

CELLS_A_CHECK = 100_000  # What the compiled loop takes between two checks for a cancel.


class Dijkstra:
    """Dijkstra's algorithm from some cells, taken as far as each question needs."""

    def __init__(
        self,
        graph: MoveGraph,
        sources: Iterable[int],
        check_cancel: CancelCheck = never_cancel,
        *,
        backward: bool = False,
    ):
        self._graph, self._backward = graph, backward
        self.check_cancel = check_cancel
        self.distance = array("d", [math.inf]) * graph.size
        self._came_from = array("i", [-1]) * graph.size
        # Cells wait in one list per distance, so the heap stays tiny when costs are whole numbers.
        self._waiting: dict[float, list[int]] = {0: list(sources)}
        self._levels: list[float] = [0]
        for source in self._waiting[0]:
            self.distance[source] = 0
        self._waiting_rows: NDArray[np.float64] | None = None  # The waiting cells, as the compiled loop keeps them.

    def nearest(self, targets: Collection[int]) -> int | None:
        """The closest target, or None if none can be reached. With no targets it measures every cell."""
        found = min(sorted(targets), key=self.distance.__getitem__, default=-1)
        limit = math.inf if found < 0 else self.distance[found]
        go_on = self._go_on_compiled if self._is_compiled else self._go_on
        found, limit = go_on(set(targets), found, limit)
        return found if limit < math.inf else None

    def everywhere(self) -> NDArray[np.float64]:
        self.nearest([])
        return np.frombuffer(self.distance, np.float64)

    def distance_to(self, targets: Collection[int]) -> float:
        target = self.nearest(targets)
        return math.inf if target is None else self.distance[target]

    def route_to(self, cell: int) -> list[int]:
        route = [cell]
        while (cell := self._came_from[cell]) >= 0:
            route.append(cell)
        return route[::-1]

    def _go_on(self, wanted: set[int], found: int, limit: float) -> tuple[int, float]:
        """Take the cells that are nearer than `limit`, the distance of the nearest target `found` so far."""
        distance, came_from, waiting, levels = self.distance, self._came_from, self._waiting, self._levels
        moves = self._graph.moves_back if self._backward else self._graph.moves
        until_check = 0
        while levels and levels[0] < limit:
            level = heappop(levels)
            cells = waiting.pop(level)
            until_check -= len(cells)
            if until_check < 0:
                until_check = 300
                self.check_cancel()
            for cell in cells:
                if distance[cell] < level:
                    continue
                for offset, cost in moves[cell]:
                    neighbour, onward = cell + offset, level + cost
                    if onward < distance[neighbour] - TOLERANCE:
                        distance[neighbour] = onward
                        came_from[neighbour] = cell
                        if onward in waiting:
                            waiting[onward].append(neighbour)
                        else:
                            waiting[onward] = [neighbour]
                            heappush(levels, onward)
                        if neighbour in wanted and onward < limit:
                            found, limit = neighbour, onward
        return found, limit

    @cached_property
    def _is_compiled(self) -> bool:
        return loader.is_worth_it(self._graph)

    def _go_on_compiled(self, wanted: set[int], found: int, limit: float) -> tuple[int, float]:
        from maze_viz.worlds.maze.compiled import distances, move_arrays

        moves = move_arrays.move_arrays(self._graph, backward=self._backward)
        distance, came_from = np.frombuffer(self.distance, np.float64), np.frombuffer(self._came_from, np.int32)
        is_wanted = np.zeros(self._graph.size, bool)
        is_wanted[list(wanted)] = True
        waiting = self._waiting_rows
        if waiting is None:
            waiting = np.array([(0, source) for source in self._waiting[0]], np.float64).reshape(-1, 2)
        while len(waiting) and waiting[0, 0] < limit:
            self.check_cancel()
            waiting, found, limit = distances.settle(
                moves, self._backward, distance, came_from, waiting, is_wanted, found, limit, TOLERANCE, CELLS_A_CHECK
            )
            self._waiting_rows = waiting
        return found, limit
