"""The arguments of a function such as `f(grid, start, goal)`, whose grid notes each cell that is read."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from maze_viz.students.child.errors import Runaway
from maze_viz.students.child.states import Cells, as_cell


class GridTask:
    def __init__(self, request: dict[str, Any], steps: list[int], seen: dict[str, Any]) -> None:
        """Each floor cell that is read goes into `steps`, and whether any cell was into `seen`."""
        self._request, self._steps, self._seen, self._cells = request, steps, seen, Cells(request)
        self._layout = request["layout"]
        self._read: set[int] = set()
        self._reads, self._most_reads = 0, request.get("most_reads", math.inf)

    def values(self) -> dict[str, Any]:
        """By role."""
        request, cell = self._request, self._cell
        return {
            "world": self._grid(),
            "start": cell(request["start"]),
            "goal": cell(request["goals"][0]),
            "bonuses": [(*cell(index), value) for index, value in request["bonuses"].items()],
            "waypoints": list(map(cell, request["waypoints"])),
            "teleports": [(cell(pad), cell(twin)) for pad, twin in request["jumps"].items()],
        }

    def as_text(self) -> str:
        """As CS50's mazes are written."""
        request, width = self._request, self._cells.width
        marks = {request["start"]: "A", request["goals"][0]: "B"}
        symbols = "".join(marks.get(index, " " if cost else "#") for index, cost in enumerate(request["costs"]))
        return "".join(f"{symbols[first : first + width]}\n" for first in range(0, len(symbols), width))

    def name(self, value: Any) -> str:
        """Of one of the student's cells, as (x, y)."""
        return str(as_cell(value)[:: -1 if self._layout["rows_first"] else 1])

    def _cell(self, index: int) -> Any:
        return self._cells.state(index)[:: -1 if self._layout["rows_first"] else 1]

    def _note(self, x: int | None, y: int) -> None:
        """An x of None is the whole row."""
        self._seen["read_the_grid"] = True
        if x is None:
            return
        self._reads += 1
        if self._reads > self._most_reads:
            raise Runaway(f"it was still going after reading cells {self._most_reads:,} times")
        index = y % self._cells.height * self._cells.width + x % self._cells.width
        if index not in self._read and self._request["costs"][index]:
            self._read.add(index)
            self._steps.append(index)

    def _grid(self) -> Any:
        width, costs = self._cells.width, self._request["costs"]
        values = [self._layout["floor" if cost else "wall"] for cost in costs]
        rows = [values[first : first + width] for first in range(0, len(values), width)]
        if self._layout["numpy"]:
            return _array(rows, self._note)
        return [_Row(row, y, self._note) for y, row in enumerate(rows)]


class _Row(list[Any]):
    def __init__(self, values: list[Any], y: int, note: Callable[[int | None, int], None]) -> None:
        super().__init__(values)
        self._y, self._note = y, note

    def __getitem__(self, x: Any) -> Any:
        value = super().__getitem__(x)
        self._note(None if isinstance(x, slice) else int(x), self._y)
        return value

    def __iter__(self) -> Iterator[Any]:
        self._note(None, self._y)
        return super().__iter__()

    def __reduce_ex__(self, protocol: Any) -> Any:
        """A copy is a plain list."""
        return list, (list(self),)


def _array(rows: list[list[Any]], note: Callable[[int, int], None]) -> Any:
    import numpy as np  # Only for code that needs it.

    class Watched(np.ndarray[Any, Any]):
        def __getitem__(self, key: Any) -> Any:
            value = super().__getitem__(key)
            if self is grid and isinstance(key, tuple) and np.ndim(value) == 0:
                note(int(key[1]), int(key[0]))
            return value

    grid = np.array(rows).view(Watched)
    return grid
