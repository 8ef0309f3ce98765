"""A generator's steps, and the state of its lattice at any of them."""

import itertools
from typing import NamedTuple

import numpy as np

from maze_viz.core.timeline.base import Column, Timeline
from maze_viz.errors import MazeError
from maze_viz.worlds.maze.generators import MazeBuilder, Recipe
from maze_viz.worlds.maze.generators.lattice import DONE, NOWHERE, Step
from maze_viz.worlds.maze.model import Maze


class Facts(NamedTuple):
    """What the generator reported about one step."""

    action: str
    room: int
    other: int
    numbers: tuple[int, ...]


class CarvingTimeline(Timeline):
    """Each step is its facts, and the rooms that it changed with their walls, costs, marks and labels afterwards."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.builder = MazeBuilder(recipe)
        lattice = self.builder.lattice
        self._layers = lattice.walls, lattice.costs, lattice.marks, lattice.labels
        self.first = [np.array(layer) for layer in self._layers]
        self.maze: Maze | None = None
        self.failure = ""

        self.changes_after = Column(np.int32, [0])  # Entry k is the number of changes in the first k steps.
        self.room = Column(np.int32)
        self.values = [Column(layer.dtype) for layer in self.first]

        self._focus = Column(np.int32)
        # An action and the offset to its neighbour come in few combinations, so one byte a step holds both.
        self._codes: dict[tuple[str, int], int] = {}
        self._code = Column(np.uint8)
        # Most steps have no further numbers, so each number is stored with the step that it belongs to.
        self._number = Column(np.int32)
        self._number_step = Column(np.int32)

    @property
    def nbytes(self) -> int:
        facts = self._focus, self._code, self._number, self._number_step
        return sum(column.nbytes for column in (self.changes_after, self.room, *self.values, *facts))

    def facts(self, step: int) -> Facts:
        """Steps count from 0, so step k leads to position k + 1."""
        action, offset = list(self._codes)[self._code.data[step]]
        room = int(self._focus.data[step])
        # With any other type than the column's, NumPy would convert the whole column.
        first, last = self._number_step.data.searchsorted(np.array([step, step + 1], np.int32))
        return Facts(action, room, room + offset, tuple(self._number.data[first:last].tolist()))

    def _record(self, most: int) -> None:
        touched = self.builder.lattice.touched
        steps, ends = [], []
        rooms: list[int] = []
        values: list[int] = []  # Four for each room.
        walls, costs, marks, labels = self._layers
        for step in itertools.islice(self.builder.steps, most):
            for room in set(touched):
                rooms.append(room)
                values += walls[room], costs[room], marks[room], labels[room]
            touched.clear()
            steps.append(step)
            ends.append(len(rooms))
        self.changes_after.extend(np.add(ends, len(self.room.data)))
        self.room.extend(rooms)
        for index, column in enumerate(self.values):
            column.extend(values[index :: len(self.values)])
        self._record_facts(steps)
        self.length += len(steps)
        if len(steps) < most:
            self._finish()

    def _record_facts(self, steps: list[Step]) -> None:
        codes = self._codes
        self._focus.extend([step[1] for step in steps])
        self._code.extend([codes.setdefault((step[0], step[2] - step[1]), len(codes)) for step in steps])
        if len(codes) > 256:
            raise ValueError("too many kinds of step; the second room of a step must be beside the first")
        longer = [(index, step[3:]) for index, step in enumerate(steps, self.length) if len(step) > 3]
        self._number.extend([number for _, numbers in longer for number in numbers])
        self._number_step.extend([index for index, numbers in longer for _ in numbers])

    def _stop(self, reason: str) -> None:
        self.builder.steps = iter(())
        self.failure, self.finished = f"The generator {reason}; use a smaller maze or another generator", True

    def _finish(self) -> None:
        try:
            self.maze = self.builder.maze()
        except MazeError as error:
            self.failure = str(error)
        self.finished = True


class CarvingPlayhead:
    def __init__(self, timeline: CarvingTimeline) -> None:
        self.timeline = timeline
        self.position = 0
        self.held = 0  # The size of the generator's working set.
        self._state = [layer.copy() for layer in timeline.first]
        lattice = timeline.builder.lattice
        shape = lattice.height, lattice.width
        self.walls, self.costs, self.marks, self.labels = (layer.reshape(shape) for layer in self._state)

    @property
    def at_end(self) -> bool:
        return self.timeline.finished and self.position == self.timeline.length

    @property
    def facts(self) -> Facts | None:
        """Those of the step that led here."""
        return self.timeline.facts(self.position - 1) if self.position else None

    @property
    def focus(self) -> int | None:
        facts = self.facts
        return facts.room if facts and facts.room != NOWHERE and not self.at_end else None

    def seek(self, position: int) -> None:
        timeline = self.timeline
        position = max(0, min(position, timeline.length))
        if position < self.position:
            for state, first in zip(self._state, timeline.first, strict=True):
                state[:] = first
            self.position = 0
        changes = slice(*timeline.changes_after.data[[self.position, position]])
        rooms = timeline.room.data[changes].astype(np.intp)  # Converted once, rather than for each layer.
        for state, values in zip(self._state, timeline.values, strict=True):
            state[rooms] = values.data[changes]
        self.position = position
        self.held = int(np.count_nonzero(self.labels > 0))
        if self.at_end and timeline.maze:
            self.marks.fill(DONE)
