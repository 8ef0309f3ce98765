"""What a generator works on: rooms, the walls between them, and marks and labels that show its state.

A room is a number, `y * width + x`. Its mark is its colour on the board. A label above 0 puts it in the
generator's working set, which the inspector lists from the highest label down.

A generator is a coroutine. It changes the lattice, then yields the facts of that step:

    yield "push", room, other

The first is what it did, in one or more words. Each word has a sentence and lines of pseudocode in
`carving/scripts.py`. Then come the room that it is working at, the neighbour that is involved
(or the same room again), and any further numbers that the sentence needs.
"""

import random
from array import array
from collections.abc import Collection, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maze_viz.worlds.maze.grid import ALL_SIDES, EAST, NORTH, SOUTH, WEST, Grid

Step = tuple[str, int, int, *tuple[int, ...]]
Carving = Iterator[Step]

NOWHERE = -1  # Stands for the room in a step that concerns no single room.

# Marks. From FIRST_SET up they name a set of rooms, each with its own colour.
UNTOUCHED, DONE, ACTIVE, FRONTIER, ERASED, FIRST_SET = range(6)
SET_COLOURS = 12


class Lattice:
    def __init__(self, inside: NDArray[Any], reserved: Collection[int] = ()) -> None:
        self.reserved = reserved  # The entry and exit, which must stay floor.
        self.height: int = inside.shape[0]
        self.width: int = inside.shape[1]
        self.costs = bytearray(inside.astype(np.uint8).tobytes())  # 0 outside the shape.
        self.walls = bytearray([ALL_SIDES]) * len(self.costs)
        self.marks = bytearray(len(self.costs))
        self.labels = packed(np.zeros(len(self.costs)))
        self.rooms = packed(np.flatnonzero(inside))
        self.is_rectangle = len(self.rooms) == len(self.costs)  # No mask or pattern has left rooms out.
        self.touched: list[int] = []  # The rooms changed in this step. The caller empties it after each.
        self._beside = Grid(inside).exits.tobytes()
        steps = {NORTH: -self.width, EAST: 1, SOUTH: self.width, WEST: -1}
        self._steps = [[step for side, step in steps.items() if mask & side] for mask in range(16)]
        # When the width is 1 the keys clash. North and south come last so that they win.
        self._sides = {1: (EAST, WEST), -1: (WEST, EAST), self.width: (SOUTH, NORTH), -self.width: (NORTH, SOUTH)}

    def neighbours(self, room: int) -> list[int]:
        return [room + step for step in self._steps[self._beside[room]]]

    def untouched_neighbours(self, room: int) -> list[int]:
        marks, found = self.marks, []
        for step in self._steps[self._beside[room]]:  # A comprehension would slow the backtracker by a fifth.
            if not marks[room + step]:
                found.append(room + step)
        return found

    def passages(self, room: int) -> list[int]:
        """The neighbours with no wall between."""
        return [room + step for step in self._steps[self._beside[room] & ~self.walls[room]]]

    def has(self, room: int, side: int) -> bool:
        """Whether there is a room on that side."""
        return bool(self._beside[room] & side)

    def pairs(self) -> Iterator[tuple[int, int]]:
        """Every two rooms that are side by side."""
        return ((room, other) for room in self.rooms for other in self.neighbours(room) if other > room)

    def rows(self) -> Iterator[list[int]]:
        for first in range(0, len(self.costs), self.width):
            yield [room for room in range(first, first + self.width) if self.costs[room]]

    def carve(self, room: int, other: int) -> None:
        side, facing = self._sides[other - room]
        self.walls[room] &= ~side
        self.walls[other] &= ~facing
        self.touched += room, other

    def build(self, room: int, other: int) -> None:
        side, facing = self._sides[other - room]
        self.walls[room] |= side
        self.walls[other] |= facing
        self.touched += room, other

    def mark(self, room: int, mark: int, label: int = 0) -> None:
        self.marks[room] = mark
        self.labels[room] = label
        self.touched.append(room)

    def label(self, room: int, label: int) -> None:
        self.labels[room] = label
        self.touched.append(room)

    def clear_labels(self) -> None:
        for room in np.flatnonzero(self.labels).tolist():
            self.label(room, 0)

    def set_cost(self, room: int, cost: int) -> None:
        self.costs[room] = cost
        self.mark(room, DONE)

    def open_up(self) -> None:
        """Take down every inner wall, for the generators that begin with an open field."""
        self.walls[:] = bytes(ALL_SIDES & ~beside for beside in self._beside)

    def shaped(self, values: bytearray) -> NDArray[np.uint8]:
        return np.frombuffer(values, np.uint8).reshape(self.height, self.width)


def packed(numbers: NDArray[Any]) -> "array[int]":
    """The numbers as an array of C ints, which takes a tenth of the memory of a list."""
    return array("i", numbers.astype(np.intc).tobytes())


def take_any(items: list[int], rng: random.Random) -> int:
    """Remove a random item in constant time."""
    index = rng.randrange(len(items))
    items[index], items[-1] = items[-1], items[index]
    return items.pop()
