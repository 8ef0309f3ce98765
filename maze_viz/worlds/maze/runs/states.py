"""What a run's states are: cells, or cells with the items that are left. Either way they are numbered from 0.

A layer is all the states with the same items left. The board shows one layer at a time.
"""

import itertools
import string
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maze_viz.search.facts import GaveUp
from maze_viz.text import counted, large_number
from maze_viz.worlds.maze.task import RouteTask

Array = NDArray[Any]
MOST_STATES = 1_000_000
FINISHED = -1  # In place of the items left, after the move that finishes a route among bonuses.
_MOST_LETTERS = 5  # Letters, or ranges of them, in a name.


class CellStates:
    """A state is a cell's index, and there is only one layer."""

    def __init__(self, task: RouteTask) -> None:
        self.graph = task.graph
        self.size = task.graph.size  # No state's number reaches this.

    def name(self, state: int) -> str:
        return self.graph.name(state)

    def cells(self, states: Array) -> Array:
        return states

    def path_cells(self, path: Array) -> Array:
        return path

    def by_cell(self, table: Array, layer: int, blank: float) -> Array:
        """From a table with a column for each state, one with a column for each cell of a layer."""
        return table


class ItemStates(CellStates):
    """A state is (cell, items left), and gets its number when it is first met. A set of items is a bit mask."""

    def __init__(self, task: RouteTask) -> None:
        super().__init__(task)
        self.items = sorted({*task.waypoints, *task.bonuses})
        self.bit = {cell: 1 << index for index, cell in enumerate(self.items)}
        self.waypoints = sum(self.bit[cell] for cell in task.waypoints)
        self.worth = [-task.bonuses.get(cell, 0) for cell in self.items]
        self.first_left = (1 << len(self.items)) - 1 - self.bit.get(task.start, 0)
        self.possible = (self.graph.floor_cells << len(self.items)) + len(task.ends)
        self.size = min(self.possible, MOST_STATES)
        self.pairs: list[tuple[int, int]] = []  # Each state's cell and items left.
        self.layers: list[int] = []  # Each layer's items left.
        self._numbers: dict[tuple[int, int], int] = {}
        self._layer_numbers: dict[int, int] = {}
        self._cell, self._layer = np.zeros((2, self.size), np.int32)  # They never move, so any thread may read them.

    def number(self, cell: int, left: int) -> int:
        state = self._numbers.get((cell, left))
        if state is None:
            state = len(self.pairs)
            if state == self.size:
                raise self.too_many(f"it passed {MOST_STATES:,} states")
            if left not in self._layer_numbers:
                self._layer_numbers[left] = len(self.layers)
                self.layers.append(left)
            self._cell[state], self._layer[state] = cell, self._layer_numbers[left]
            self._numbers[cell, left] = state
            self.pairs.append((cell, left))
        return state

    def too_many(self, what: str) -> GaveUp:
        space = f"{counted(self.graph.floor_cells, 'cell')} × 2^{len(self.items)} sets of items"
        return GaveUp(
            f"{what}; {space} make up to {large_number(self.graph.floor_cells << len(self.items))}. "
            "The solver (--plan optimal) orders the items without listing states"
        )

    def indices(self, left: int) -> list[int]:
        """The places in `items` of those in a set."""
        return [index for index in range(len(self.items)) if left >> index & 1]

    def worth_of(self, left: int) -> int:
        """What the bonuses in a set would take off a route's cost."""
        return sum(self.worth[index] for index in self.indices(left))

    def name(self, state: int) -> str:
        """'(3, 4) {a, c}'"""
        cell, left = self.pairs[state]
        name = self.graph.name(cell)
        return f"finish at {name}" if left == FINISHED else f"{name} {self.set_name(left)}"

    def set_name(self, left: int) -> str:
        """'{a, c–f}'"""
        parts = []
        for _, pairs in itertools.groupby(enumerate(self.indices(left)), lambda pair: pair[1] - pair[0]):
            letters = [item_letter(index) for _, index in pairs]
            parts += letters if len(letters) < 3 else [f"{letters[0]}–{letters[-1]}"]
        return f"{{{', '.join(parts if len(parts) <= _MOST_LETTERS else [*parts[: _MOST_LETTERS - 1], '…'])}}}"

    def cells(self, states: Array) -> Array:
        return self._cell.take(states)

    def layers_of(self, states: Array) -> Array:
        """As indices into `layers`."""
        return self._layer.take(states)

    def place_of(self, left: int) -> int:
        """A layer's index in `layers`. One that the search has not met comes after all others."""
        return self._layer_numbers.get(left, MOST_STATES)

    def path_cells(self, path: Array) -> Array:
        """Finishing is no step on the board."""
        return self.cells(path[self.layers_of(path) != self.place_of(FINISHED)])

    def by_cell(self, table: Array, layer: int, blank: float) -> Array:
        states = np.flatnonzero(self._layer[: len(self.pairs)] == self.place_of(layer))
        columns = np.full((len(table), self.graph.size), blank, table.dtype)
        columns[:, self.cells(states)] = table[:, states]
        return columns


def item_letter(index: int) -> str:
    """a to z, then a2 to z2, and so on."""
    rounds, letter = divmod(index, len(string.ascii_lowercase))
    return string.ascii_lowercase[letter] + (str(rounds + 1) if rounds else "")
