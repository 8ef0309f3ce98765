"""A search's steps, stored as columns."""

import bisect
import itertools
from dataclasses import dataclass

import numpy as np

from maze_viz.maze.limits import MAX_TIMELINE_BYTES
from maze_viz.routes.journey import Journey, Leg, Outcome
from maze_viz.search.problem import Entry, Generation, Round
from maze_viz.timeline.recording import Column, Recording


@dataclass(frozen=True)
class Stretch:
    """The steps that share one frontier: a leg, or one round of iterative deepening within it."""

    first_step: int
    roots: range  # Its first entries.
    leg: int
    bound: float | None


class SearchTimeline(Recording):
    """Entries are numbered in the order in which they joined the frontier."""

    def __init__(self, journey: Journey) -> None:
        super().__init__()
        self._journey = journey
        self._waiting: set[int] = set()
        self._trail_bytes = 0
        self.outcome: Outcome | None = None
        self.legs: list[Leg] = []
        self.stretches: list[Stretch] = []
        self.generations: list[Generation] = []
        # Per step.
        self.expanded = Column(np.int32)
        self.entries_after = Column(np.int32)
        self.frontier_size = Column(np.int32)
        # Per entry.
        self.cell = Column(np.int32)
        self.parent = Column(np.int32)
        self.g = Column(np.float64)
        self.h = Column(np.float64)

    @property
    def nbytes(self) -> int:
        columns = (self.expanded, self.entries_after, self.frontier_size, self.cell, self.parent, self.g, self.h)
        return self._trail_bytes + sum(column.nbytes for column in columns)

    @property
    def largest_frontier(self) -> int:
        roots = max((len(stretch.roots) for stretch in self.stretches), default=0)
        return int(self.frontier_size.data.max(initial=roots))

    def stretch_at(self, position: int) -> Stretch | None:
        """The stretch that holds the step just taken, or the first one at position 0."""
        index = bisect.bisect_right(self.stretches, max(0, position - 1), key=lambda stretch: stretch.first_step)
        return self.stretches[index - 1] if index else None

    def _record(self, most: int) -> None:
        cells: list[int] = []
        counts: list[int] = []
        sizes: list[int] = []
        entries: list[Entry] = []
        waiting, journey = self._waiting, self._journey
        event = outcome = None
        try:
            for _ in range(most):
                event = next(journey)
                if type(event) is not tuple:
                    break
                cell, added = event
                waiting.discard(cell)
                for entry in added:
                    waiting.add(entry[0])
                entries += added
                cells.append(cell)
                counts.append(len(added))
                sizes.append(len(waiting))
        except StopIteration as stop:
            outcome = stop.value
        self._add_steps(cells, counts, sizes, entries)
        self._note(event)
        if outcome is None and self.nbytes > MAX_TIMELINE_BYTES:
            journey.close()
            reason = f"stopped after {self.length:,} steps, at the limit of {MAX_TIMELINE_BYTES >> 20} MB for a run"
            outcome = Outcome([], reason=reason)
        if outcome:
            self.outcome, self.finished = outcome, True
            waiting.clear()

    def _note(self, event: object) -> None:
        if isinstance(event, Leg):
            self.legs.append(event)
            self._begin(Round([(event.start, 0, event.estimate.at(event.start))]))
        elif isinstance(event, Round):
            self._begin(event)
        elif isinstance(event, Generation):
            survivors = {id(trail) for earlier in self.generations[-1:] for trail in earlier.trails}
            self._trail_bytes += 500 + sum(4 * len(trail) for trail in event.trails if id(trail) not in survivors)
            self.generations.append(event)
            self._add_steps([event.trails[0][-1]], [0], [0], [])

    def _begin(self, start: Round) -> None:
        first = len(self.cell.data)
        self._add_entries(start.roots, np.full(len(start.roots), -1))
        self._waiting = {entry[0] for entry in start.roots}
        stretch = Stretch(self.length, range(first, first + len(start.roots)), len(self.legs) - 1, start.bound)
        if self.stretches and self.stretches[-1].first_step == self.length:
            self.stretches[-1] = stretch
        else:
            self.stretches.append(stretch)

    def _add_steps(self, cells: list[int], counts: list[int], sizes: list[int], entries: list[Entry]) -> None:
        if cells:
            expanded, added = np.array(cells), np.array(counts)
            self.entries_after.extend(len(self.cell.data) + added.cumsum())
            self._add_entries(entries, expanded.repeat(added))
            self.expanded.extend(expanded)
            self.frontier_size.extend(sizes)
            self.length += len(cells)  # Last, so that a reader never sees half a step.

    def _add_entries(self, entries: list[Entry], parents: np.ndarray) -> None:
        flat = np.fromiter(itertools.chain.from_iterable(entries), np.float64, 3 * len(entries))
        self.parent.extend(parents)
        self.g.extend(flat[1::3])
        self.h.extend(flat[2::3])
        self.cell.extend(flat[0::3])
