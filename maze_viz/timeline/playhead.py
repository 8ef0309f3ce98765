"""The state of a search at any step."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from maze_viz.algorithms import Frontier
from maze_viz.maze.solvers.walking import without_dead_ends
from maze_viz.runs.legs import Leg
from maze_viz.runs.run import Run
from maze_viz.timeline.search import Stretch

Ints = NDArray[Any]
UNSEEN, WAITING, EXPANDED = 0, 1, 2
NO_CELLS: Ints = np.zeros(0, np.int32)


class Playhead:
    """Arrays are indexed by cell; a bidirectional search's backward half follows from `graph.size` on.

    Any number of steps is applied at once with array operations, in which the last write to a cell wins.
    Going back replays from the start of the stretch, so no snapshots are kept.
    """

    def __init__(self, run: Run) -> None:
        self.run, self.timeline = run, run.timeline
        size = run.graph.size * (2 if run.algorithm.two_sided else 1)
        self.state = np.zeros(size, np.uint8)
        self.entry = np.full(size, -1, np.int32)  # Each cell's newest entry.
        self.parent = np.full(size, -1, np.int32)
        self.position = 0
        self.stretch: Stretch | None = None
        self.frontier = NO_CELLS  # Entries, oldest first.
        # About the step just taken.
        self.current: int | None = None
        self.frontier_before = NO_CELLS
        self.taken = -1
        self.added = NO_CELLS
        self.state_before = NO_CELLS
        self.entry_before = NO_CELLS
        self._branch = NO_CELLS
        self._place_in_branch = np.zeros(size, np.int32)

    @property
    def leg(self) -> Leg | None:
        return self.timeline.legs[self.stretch.leg] if self.stretch else None

    @property
    def at_end(self) -> bool:
        return self.timeline.finished and self.position == self.timeline.length

    @property
    def following(self) -> Stretch | None:
        """The stretch that begins with the next step, if one does."""
        ahead = self.timeline.stretch_at(self.position + 1)
        return None if ahead is self.stretch or self.at_end else ahead

    @property
    def arrived(self) -> bool:
        """Whether the step just taken completed a leg."""
        over = self.at_end or (self.following and self.stretch and self.following.leg != self.stretch.leg)
        return bool(over and self.leg and self.leg.route)

    def seek(self, position: int) -> None:
        position = max(0, min(position, self.timeline.length))
        stretch = self.timeline.stretch_at(position)
        if stretch is None or (stretch is self.stretch and position == self.position):
            return
        if stretch is not self.stretch or position < self.position:
            self._rewind(stretch)
        if position > self.position:
            self._advance(position - 1)
            self.current = int(self.timeline.expanded.data[position - 1])
            self.taken, self.frontier_before = int(self.entry[self.current]), self.frontier
            self.added = np.arange(self._entries_at(position - 1), self._entries_at(position))
            cells = self.timeline.cell.data[self.added]
            self.state_before, self.entry_before = self.state[cells], self.entry[cells]
            self._advance(position)

    def legs_done(self) -> list[Leg]:
        return self.timeline.legs[: self.stretch.leg + self.arrived] if self.stretch else []

    def trail(self) -> Ints:
        """The cells expanded in this stretch, in order."""
        return self.timeline.expanded.data[self.stretch.first_step if self.stretch else 0 : self.position]

    def route_so_far(self) -> Ints:
        """The way to the current cell within its leg; on the backward half, from the end to it."""
        kind = self.run.algorithm.frontier
        if self.current is None or kind is Frontier.POPULATION:
            return NO_CELLS
        if kind is Frontier.WALKER:
            cells = (
                np.array(without_dead_ends(self.trail().tolist()))
                if self.run.algorithm.marks_passages
                else self.trail()
            )
        else:
            cells = self._branch_to(self.current) % self.run.graph.size
        if self.run.graph.forced:
            along = -1 if self.current >= self.run.graph.size else 1
            return np.array(self.run.graph.with_pads(cells[::along].tolist())[::along])
        return cells

    def cost_so_far(self) -> float:
        if self.leg is None:
            return 0
        if self.arrived:
            return self.leg.cost_after
        if self.timeline.generations and self.position:
            return self.leg.cost_before + self.timeline.generations[self.position - 1].cost
        return self.leg.cost_before + (float(self.timeline.g.data[self.taken]) if self.taken >= 0 else 0)

    def step_that_expanded(self, cell: int) -> int | None:
        """The position just after the latest expansion of a cell on show."""
        steps = np.flatnonzero(self.trail() % self.run.graph.size == cell)
        return self.stretch.first_step + int(steps[-1]) + 1 if self.stretch and len(steps) else None

    def _rewind(self, stretch: Stretch) -> None:
        self.state.fill(UNSEEN)
        self.entry.fill(-1)
        self.stretch, self.position = stretch, stretch.first_step
        self.frontier = self.frontier_before = self.added = self._branch = NO_CELLS
        self.state_before = self.entry_before = NO_CELLS
        self.current, self.taken = None, -1
        self._add(stretch.roots.start, stretch.roots.stop)

    def _advance(self, position: int) -> None:
        if position == self.position:
            return
        first = self._entries_at(self.position)
        after = self.timeline.entries_after.data[self.position : position]
        self._add(first, int(after[-1]))
        cells = self.timeline.expanded.data[self.position : position]
        # A cell that was added again after its expansion is waiting once more.
        self.state[cells[self.entry[cells] < np.concatenate([[first], after[:-1]])]] = EXPANDED
        cells = self.timeline.cell.data.take(self.frontier)
        self.frontier = self.frontier[(self.entry.take(cells) == self.frontier) & (self.state.take(cells) == WAITING)]
        self.position = position

    def _add(self, first: int, stop: int) -> None:
        entries, cells = np.arange(first, stop, dtype=np.int32), self.timeline.cell.data[first:stop]
        self.entry[cells] = entries
        self.parent[cells] = self.timeline.parent.data[first:stop]
        self.state[cells] = WAITING
        self.frontier = np.concatenate([self.frontier, entries])

    def _entries_at(self, position: int) -> int:
        assert self.stretch is not None
        if position == self.stretch.first_step:
            return self.stretch.roots.stop
        return int(self.timeline.entries_after.data[position - 1])

    def _branch_to(self, cell: int) -> Ints:
        """Follow parents only as far as the last branch drawn, which on a big maze is most of the way."""
        old = self._branch
        changed = np.flatnonzero(self.parent.take(old[1:]) != old[:-1])
        kept = int(changed[0]) + 1 if len(changed) else len(old)
        parent, place, old_cells = self.parent.data, self._place_in_branch.data, old.data
        if self.entry[cell] < 0:  # A student's search may expand a cell that it never reached.
            return np.array([cell])
        new = []
        while cell >= 0 and not (place[cell] < kept and old_cells[place[cell]] == cell):
            new.append(cell)
            cell = parent[cell]
        shared = place[cell] + 1 if cell >= 0 else 0
        self._branch = np.concatenate([old[:shared], np.array(new[::-1], np.int32)])
        self._place_in_branch[self._branch[shared:]] = np.arange(shared, len(self._branch))
        return self._branch
