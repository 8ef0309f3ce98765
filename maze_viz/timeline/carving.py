"""A generator's steps, and the state of its lattice at any of them."""

import itertools

import numpy as np

from maze_viz.errors import MazeError
from maze_viz.maze import Maze
from maze_viz.maze.generators import MazeBuilder, Recipe
from maze_viz.maze.generators.lattice import DONE
from maze_viz.timeline.base import Column, Timeline


class CarvingTimeline(Timeline):
    """Each step is the rooms that it changed, with their walls, costs and marks afterwards."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.builder = MazeBuilder(recipe)
        lattice = self.builder.lattice
        self.first = np.array([lattice.walls, lattice.costs, lattice.marks], np.uint8)
        self.maze: Maze | None = None
        self.failure = ""
        self.focus = Column(np.int32)
        self.changes_after = Column(np.int32, [0])  # By position, not by step.
        self.room = Column(np.int32)
        self.values = [Column(np.uint8) for _ in self.first]

    @property
    def nbytes(self) -> int:
        return sum(column.nbytes for column in (self.focus, self.changes_after, self.room, *self.values))

    def _record(self, most: int) -> None:
        lattice = self.builder.lattice
        touched = lattice.touched
        focus, ends = [], []
        values: tuple[list[int], ...] = [], [], []
        for room in itertools.islice(self.builder.steps, most):
            fresh = touched[len(values[0]) :]
            for column, array in zip(values, (lattice.walls, lattice.costs, lattice.marks), strict=True):
                column += map(array.__getitem__, fresh)
            focus.append(room)
            ends.append(len(self.room.data) + len(touched))
        self.room.extend(touched[: len(values[0])])
        touched.clear()
        for stored, column in zip(self.values, values, strict=True):
            stored.extend(column)
        self.changes_after.extend(ends)
        self.focus.extend(focus)
        self.length += len(focus)
        if len(focus) < most:
            self._finish()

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
        self._state = timeline.first.copy()
        lattice = timeline.builder.lattice
        self.walls, self.costs, self.marks = self._state.reshape(3, lattice.height, lattice.width)

    @property
    def at_end(self) -> bool:
        return self.timeline.finished and self.position == self.timeline.length

    @property
    def focus(self) -> int | None:
        return int(self.timeline.focus.data[self.position - 1]) if self.position and not self.at_end else None

    def seek(self, position: int) -> None:
        timeline = self.timeline
        position = max(0, min(position, timeline.length))
        if position < self.position:
            self._state[:], self.position = timeline.first, 0
        changes = slice(*timeline.changes_after.data[[self.position, position]])
        for state, values in zip(self._state, timeline.values, strict=True):
            state[timeline.room.data[changes]] = values.data[changes]
        self.position = position
        if self.at_end and timeline.maze:
            self.marks.fill(DONE)
